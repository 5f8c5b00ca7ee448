"""What a session of Training changed."""

from functools import partial

from tasksorter.engine.typesetting import Align
from tasksorter.language import tr, tr_n
from tasksorter.rules.cards import Trap
from tasksorter.rules.trainer import Trainer
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, column, grid, row, ruled, text
from tasksorter.ui.modes import Link
from tasksorter.ui.sheet import Sheet
from tasksorter.views.training.trap_row import trap_row

_MOST_TRAPS = 4


class SummarySheet(Sheet):
    colour = palette.DARK_GREEN
    width = 1240
    first_focus = "how-i-sort"

    def __init__(self, context: Context, trainer: Trainer, again: routes.Route, out: Link) -> None:
        super().__init__(context)
        self._trainer, self._again, self._out = trainer, again, out

    def heading(self) -> str:
        trainer = self._trainer
        return tr("{n} of {total} right", n=trainer.rights, total=len(trainer.attempts))

    def body(self) -> Part:
        look, trainer, go = self.look, self._trainer, self.nav.go
        moves = list(trainer.moves().items())[:_MOST_TRAPS]
        missed = len(trainer.attempts) - trainer.rights
        words = (
            tr_n(
                "A card like the one you missed comes back tomorrow.",
                "Cards like the {count} you missed come back from tomorrow.",
                missed,
            )
            if missed
            else tr("Not one trap caught you.")
        )
        name, back = self._out[0], partial(go, self._out[1])
        return column(
            text(tr("What moved most"), look.heading(36, self.colour), Align.CENTRE, lines=1),
            grid([self._moved(*move) for move in moves], narrowest=420, gap=30),
            ruled(text(words, look.hand(38), Align.CENTRE), gap=20),
            row(
                button(look, "again", tr("Train again"), partial(go, self._again), angle=1),
                button(look, "how-i-sort", name, back, tint=palette.YELLOW, angle=-1),
                gap=40,
            ),
            gap=26,
        )

    def _moved(self, trap: Trap, gain: int) -> Part:
        answers = [a.chosen is a.right for a in self._trainer.attempts if a.trap is trap]
        words = tr("{n} of {total} right", n=sum(answers), total=len(answers))
        record = self._trainer.learner.traps[trap]
        return trap_row(self.look, trap, record, (gain > 0) - (gain < 0), words)
