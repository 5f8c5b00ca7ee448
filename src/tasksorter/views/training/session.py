"""A session of Training, at Practice's table."""

from tasksorter.language import tr
from tasksorter.rules.trainer import TRAINING
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.modes import Link
from tasksorter.views.round.drill import DrillView
from tasksorter.views.training.summary import SummarySheet


class TrainingView(DrillView):
    waits_after_right = False

    def __init__(self, context: Context, route: routes.Training | routes.PlayWork) -> None:
        if isinstance(route, routes.PlayWork):
            training = context.core.classroom.homework.start_training(route.work_id)
            self._out_link: Link = tr("Class"), routes.Classroom()
        else:
            training = context.core.start_training(route.focus)
            self._out_link = tr("How I sort"), routes.HowISort()
        super().__init__(context, training, tr("TRAINING"), route, self._out_link[1])
        self.trainer = training.trainer

    def remember(self) -> None:
        for judged in self.run.take_judged():
            self.core.remember([judged], self.trainer.dealt[judged.hand.index].pack, TRAINING)

    def on_done(self) -> None:
        self.nav.open(SummarySheet(self.context, self.trainer, self.again(), self._out_link))
