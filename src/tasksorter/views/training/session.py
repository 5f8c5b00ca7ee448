"""A session of Training, at Practice's table."""

from tasksorter.language import tr
from tasksorter.rules.trainer import TRAINING
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.views.round.drill import DrillView
from tasksorter.views.training.summary import SummarySheet


class TrainingView(DrillView):
    waits_after_right = False

    def __init__(self, context: Context, route: routes.Training) -> None:
        training = context.core.start_training(route.focus)
        super().__init__(context, training, tr("TRAINING"), route, routes.HowISort())
        self.trainer = training.trainer

    def remember(self) -> None:
        for judged in self.run.take_judged():
            self.core.remember([judged], self.trainer.dealt[judged.hand.index].pack, TRAINING)

    def on_done(self) -> None:
        self.nav.open(SummarySheet(self.context, self.trainer, self.again()))
