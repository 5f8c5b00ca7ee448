"""A sheet of paper that slides up over the view."""

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.input.events import Input, Pointer, is_click
from tasksorter.engine.motion import Motion, ease_in
from tasksorter.engine.nodes import N, Node
from tasksorter.engine.pictures import SHADOW_COLOUR, Fill
from tasksorter.language import tr
from tasksorter.ui import feel, palette
from tasksorter.ui.layout import Part, disc
from tasksorter.ui.press_guard import AskedGuard, UnaskedGuard
from tasksorter.ui.props.papers import page, page_body
from tasksorter.ui.screen import Screen

_STAGE_MARGIN = 30
_WAITING_ALPHA = 0.45


class Sheet(Screen):
    """A screen that `nav.open` puts over the view. Back, Close or a click outside closes it.

    A subclass sets `title` and `width` and returns its `body`, which decides the height. The body
    is drawn under the banner and clear of the dog-ear, and shrinks if the window is too small.
    """

    width: float = 1400  # or as much of it as the stage has
    colour: Colour = palette.DARK_BLUE
    veil: tuple[Colour, float] = SHADOW_COLOUR, 0.5  # the colour and alpha that dim the view
    guard: AskedGuard | UnaskedGuard  # set as it is opened
    _faded = False

    def heading(self) -> str:
        """Override this for a title that is worked out."""
        return self.title and tr(self.title)

    def spoken_title(self) -> str:
        return self.heading()

    def body(self) -> Part:
        raise NotImplementedError

    def on_close(self) -> None:
        """Called however the sheet is closed, but not when a change of view discards it."""

    @property
    def is_waiting(self) -> bool:
        """Whether it opened by itself, and still ignores presses."""
        return self.guard.is_waiting(self.core.seconds())

    def close(self) -> None:
        self.nav.close(self)

    def add(self, node: N) -> N:
        return self._paper.add(node)

    def furnish(self, paper: Node) -> Rect:
        """Draws the page round the origin, and returns its area. Override it to have no page."""
        body, most = self.body(), self.stage.design.grown(-_STAGE_MARGIN)
        width = min(self.width, most.width)
        room = page_body(Rect(0, 0, width, most.height))
        spare = max(0, room.height - body.height_at(room.width))
        area = Rect.around(0, 0, width, most.height - spare)
        paper.add(page(self.look, self.heading(), area, self.colour)).spoken = ""
        body.draw(page_body(area), paper)
        close = disc("close", tr("Close"), "icons/close", self.close, silent=True)
        close.draw(Rect.around(area.right - 70, area.top + 62, 80, 80), paper)
        return area

    def build(self) -> None:
        stage = self.stage
        self._dim = self.root.add(Fill(stage.visible.grown(40), *self.veil))
        self._paper = self.root.add(Node(*stage.design.centre))
        self.area = self.furnish(self._paper)
        if self.arriving:
            self._dim.alpha, self._paper.angle = 0, 5
            self._paper.y = stage.visible.bottom + self.area.height / 2
            self.motion.to(self._dim, feel.SHEET_SLIDE, alpha=self.veil[1])
            self.motion.to(self._paper, feel.SHEET_SLIDE, y=stage.design.y, angle=0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        waiting = self.is_waiting
        if waiting or self._faded:
            self._faded = waiting
            for widget in self.focus.widgets:
                widget.face.alpha = _WAITING_ALPHA if waiting else 1.0

    def slide_away(self, motion: Motion) -> None:
        """Ends by removing the node that it was mounted under."""
        below, holder = self.stage.visible.bottom + self.area.height / 2, self.root.parent
        assert holder
        motion.halt(holder)  # if it was hidden under another sheet, it stays hidden
        motion.to(self._dim, feel.SHEET_AWAY, alpha=0)
        motion.to(self._paper, feel.SHEET_AWAY, ease=ease_in, y=below, then=holder.remove)

    def handle(self, event: Input) -> bool:
        if is_click(event) and self._is_outside(event):
            self.close()
            return True
        return super().handle(event)

    def _is_outside(self, pointer: Pointer) -> bool:
        """Never while it slides in, or a double click would open and shut it."""
        at_rest = self._paper.y == self.stage.design.y
        return at_rest and not self.area.contains(*self._paper.pose.local(pointer.x, pointer.y))
