"""The sheets that open over the board: a change order, the list of steps, and the pause."""

from collections.abc import Iterable
from functools import partial
from itertools import cycle

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Input, Interrupted, means
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.rules.relay.jobs import Job, Step
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    cell,
    column,
    grid,
    padded,
    picture,
    row,
    ruled,
    space,
    text,
    ticket,
)
from tasksorter.ui.props.jobs import step_sprite
from tasksorter.ui.props.papers import fitted
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command
from tasksorter.ui.wording import job_text
from tasksorter.views.relay.how_to import how_to_notes
from tasksorter.views.relay.props import allow_clipping
from tasksorter.views.relay.run.tile import TileFace
from tasksorter.views.sheets.pause import PauseSheet

_MOST_TILES = 4


class _BoardSheet(Sheet):
    """Opens during play. The stopwatch runs on behind it, unless `_proceed` is set."""

    _proceed: Command | None = None

    def __init__(self, context: Context, job: Job, *, may_clip: bool) -> None:
        super().__init__(context)
        self._job, self._may_clip = job, may_clip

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


class StepsSheet(_BoardSheet):
    """Every step's description at once."""

    title = message("All steps")
    width = 1860

    def body(self) -> Part:
        """Sorted by title, since the order that they are stored in may be the answer."""
        steps = sorted(self._job.steps, key=lambda step: step.title)
        return grid([self._entry(step) for step in steps], narrowest=520, gap=14)

    def _entry(self, step: Step) -> Part:
        def make(area: Rect) -> Node:
            entry, look, title = Node(), self.look, job_text(step.title)
            words = area.trimmed(left=146)
            entry.add(fitted(step_sprite(step), area.trimmed(right=area.width - 132)))
            if step.description:
                top, words = words.trimmed(bottom=area.height - 42), words.trimmed(top=42)
                entry.add(Label.line(top, title, look.hand(34, palette.DARK_BLUE)))
            about = job_text(step.description) or title
            label = entry.add(Label.within(words, about, look.hand(30), Align.LEFT))
            if step.description:
                label.y = words.top + label.block.height / 2
            return entry

        return cell(make, 128 if self.stage.tall else 160)

    def handle(self, event: Input) -> bool:
        if lists_steps(event):
            self.close()
            return True
        return super().handle(event)


def lists_steps(event: Input) -> bool:
    return means(event, Action.PAGE_BACK, Action.PAGE_ON)


class ChangeSheet(_BoardSheet):
    """`proceed` is given for the first showing, which is the only one that stops the stopwatch."""

    title = message("Change order")
    colour = palette.DARK_RED
    width = 1460
    first_focus = "got-it"

    def __init__(
        self, context: Context, job: Job, *, may_clip: bool, proceed: Command | None = None
    ) -> None:
        super().__init__(context, job, may_clip=may_clip)
        self._proceed = proceed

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

    def on_close(self) -> None:
        if self._proceed:
            self._proceed()


class RelayPauseSheet(PauseSheet):
    def explain(self) -> Part:
        return padded(how_to_notes(self.look, self.core.catalogue.tuning.relay), 10, 10)
