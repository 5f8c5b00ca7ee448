"""The sheets that open over the board: a change order, and the pause."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Input, Interrupted, Pressed
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.relay.jobs import ChangeOrder, Job
from tasksorter.ui import layout, palette
from tasksorter.ui.context import Context
from tasksorter.ui.props.papers import rule
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.relay.how_to import how_to_notes
from tasksorter.views.relay.props import allow_clipping
from tasksorter.views.relay.run.tile import Snapshot
from tasksorter.views.relay.wording import tidy
from tasksorter.views.sheets.pause import PauseSheet

_MOST_SNAPSHOTS = 4


class ChangeSheet(Sheet):
    """`proceed` is given for the first showing, which is the only one that stops the stopwatch."""

    title = "Change order"
    colour = palette.DARK_RED
    wide_size = (1460, 780)
    tall_size = (1000, 1140)
    first_focus = "GOT IT"

    def __init__(
        self,
        context: Context,
        job: Job,
        change: ChangeOrder,
        *,
        own: bool,
        proceed: Command | None = None,
    ) -> None:
        super().__init__(context)
        self._job, self._change, self._own, self._proceed = job, change, own, proceed

    def fill(self, body: Rect) -> None:
        look, tall = self.look, self.stage.tall
        words = body.trimmed(bottom=body.height - (380 if tall else 240))
        self.add(Picture("relay/cone", words.left + 70, words.y, size=1.25, angle=-5, shadow=0.6))
        text = tidy(self._change.description)
        self.add(Label.within(words.trimmed(left=170), text, look.hand(48), Align.LEFT))
        self.add(rule(body.left, body.right, words.bottom + 14))
        heading = Rect(body.left, words.bottom + 30, 600, 36)
        self.add(Label.line(heading, "AFFECTED STEPS", look.label(26, palette.DARK_RED)))
        self._add_steps(Rect(body.left, heading.bottom + 16, 890, 250))
        x, y = (body.x, body.bottom - 90) if tall else (body.right - 220, body.bottom - 120)
        self.add(
            Ticket(
                look, "GOT IT", "GOT IT", Rect.around(x, y, 430, 150), self.close, colour="green"
            )
        )
        if self._own:
            allow_clipping(self.root)

    def _add_steps(self, area: Rect) -> None:
        """By title, since the order that they are stored in may be the answer."""
        affected = (step for step in self._job.steps if step.id in self._change.affected)
        steps = sorted(affected, key=lambda step: step.title)
        if len(steps) > _MOST_SNAPSHOTS:
            titles = " · ".join(tidy(step.title) for step in steps)
            self.add(Label.within(area, titles, self.look.hand(34), Align.LEFT))
            return
        for number, cell in enumerate(area.grid(_MOST_SNAPSHOTS, 1, 16)[: len(steps)]):
            self.add(Snapshot(self.look, steps[number], cell, angle=(-2, 1.5)[number % 2]))

    def bake(self) -> None:
        """Put its textures in the atlas now, so that opening it during play adds none."""
        self.mount(self.display.canvas.overlay.root)
        self.root.remove()

    def handle(self, event: Input) -> bool:
        pausing = isinstance(event, Pressed) and Action.PAUSE in event
        if not self._proceed and (pausing or isinstance(event, Interrupted)):
            self.close()
            return False  # and so the place is paused
        return super().handle(event)

    def on_close(self) -> None:
        if self._proceed:
            self._proceed()


class RelayPauseSheet(PauseSheet):
    def explain(self) -> layout.Part:
        def add_notes(area: Rect) -> None:
            for note in how_to_notes(self.look, area.grown(-10)):
                self.add(note)

        return layout.cell(add_notes, 700)
