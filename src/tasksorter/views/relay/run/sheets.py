"""The sheets that open over the board: a change order, and the pause."""

from collections.abc import Iterable
from functools import partial
from itertools import cycle

from tasksorter.engine.input.events import Action, Input, Interrupted, means
from tasksorter.language import message, tr
from tasksorter.rules.relay.jobs import Job, Step
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    cell,
    column,
    padded,
    picture,
    row,
    ruled,
    space,
    text,
    ticket,
)
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.relay.how_to import how_to_notes
from tasksorter.views.relay.props import allow_clipping
from tasksorter.views.relay.run.tile import TileFace
from tasksorter.views.relay.wording import job_text
from tasksorter.views.sheets.pause import PauseSheet

_MOST_TILES = 4


class ChangeSheet(Sheet):
    """`proceed` is given for the first showing, which is the only one that stops the stopwatch."""

    title = message("Change order")
    colour = palette.DARK_RED
    width = 1460
    first_focus = "got-it"

    def __init__(
        self, context: Context, job: Job, *, may_clip: bool, proceed: Command | None = None
    ) -> None:
        super().__init__(context)
        self._job, self._may_clip, self._proceed = job, may_clip, proceed

    def body(self) -> Part:
        look, change = self.look, self._job.change_order
        assert change
        words = text(job_text(change.description), look.hand(48))
        heading = text(tr("AFFECTED STEPS"), look.label(26, palette.DARK_RED))
        affected = self._steps(step for step in self._job.steps if step.id in change.affected)
        done = ticket(look, "got-it", tr("GOT IT"), self.close, colour="green", width=430)
        return column(
            row(picture("relay/cone", 190, 140), words, gap=30),
            ruled(heading),
            row(affected, done, gap=40, fold_below=1200),
        )

    def _steps(self, affected: Iterable[Step]) -> Part:
        """Sorted by title, since the order that they are stored in may be the answer."""
        steps = sorted(affected, key=lambda step: step.title)
        if len(steps) > _MOST_TILES:
            titles = " · ".join(job_text(step.title) for step in steps)
            return text(titles, self.look.hand(34), lines=7)
        tiles = (
            cell(partial(TileFace, self.look, step, angle=angle), 250, 210)
            for step, angle in zip(steps, cycle((-2, 1.5)), strict=False)
        )
        return row(*tiles, space(), gap=16)

    def build(self) -> None:
        super().build()
        if self._may_clip:
            allow_clipping(self.root)

    def bake(self) -> None:
        """Put its textures in the atlas now, so that opening it during play adds none."""
        self.mount(self.display.canvas.overlay.root)
        self.root.remove()

    def handle(self, event: Input) -> bool:
        pausing = means(event, Action.PAUSE)
        if not self._proceed and (pausing or isinstance(event, Interrupted)):
            self.close()
            return False  # the view then takes the event, and pauses
        return super().handle(event)

    def on_close(self) -> None:
        if self._proceed:
            self._proceed()


class RelayPauseSheet(PauseSheet):
    def explain(self) -> Part:
        return padded(how_to_notes(self.look, self.core.catalogue.tuning.relay), 10, 10)
