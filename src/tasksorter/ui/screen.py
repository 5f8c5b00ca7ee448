"""What views and sheets share: a tree of nodes, built from state and ready to be rebuilt."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Input, Pressed, Wheel
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import N, Node
from tasksorter.engine.stage import Stage
from tasksorter.ui.context import Context
from tasksorter.ui.focus import FocusScope
from tasksorter.ui.layout import Part
from tasksorter.ui.look import Look


class Screen:
    """Keep state on the screen and pictures in `build`: a resize or a setting rebuilds them."""

    first_focus: str | None = None  # a widget's key; by default, the first one built
    shows_focus = True

    def __init__(self, context: Context) -> None:
        self.context = context
        self.core, self.nav, self.input = context.core, context.nav, context.input
        self.feedback, self.display = context.feedback, context.display
        self.arriving = True  # true during the first build only, for entrance animations
        self._start_afresh()

    @property
    def look(self) -> Look:
        return self.display.look

    @property
    def stage(self) -> Stage:
        return self.display.stage

    def build(self) -> None:
        raise NotImplementedError

    def add(self, node: N) -> N:
        return self.root.add(node)

    def lay_out(self, part: Part | None, area: Rect) -> None:
        """Draws a measured part in an area of a hand-placed scene."""
        if part:
            part.draw(area, self.add(Node()))

    def mount(self, parent: Node) -> None:
        """Build under `parent`, with the focus where it was, or as near as can be."""
        was = self.focus.current
        key, near = (was.key, was.bounds) if was else (None, None)
        self.root.remove()
        self._start_afresh()
        self.build()
        parent.add(self.root)
        self.arriving = False
        focus, widgets = self.focus, self.focus.widgets
        if near:
            widgets.sort(key=lambda w: abs(w.bounds.x - near.x) + abs(w.bounds.y - near.y))
        wanted = focus.find(key if was else self.first_focus)
        focus.move_to(focus.current or wanted or next(iter(widgets), None), quietly=True)

    def refresh(self) -> None:
        """Build again, because the state on show has changed."""
        self.nav.refresh(self)

    def handle(self, event: Input) -> bool:
        """Returns whether the event was used."""
        if isinstance(event, Wheel):
            return self.turn_page(1 if event.steps > 0 else -1)
        if isinstance(event, Pressed) and (Action.PAGE_BACK in event or Action.PAGE_ON in event):
            return self.turn_page(1 if Action.PAGE_ON in event else -1)
        return self.focus.handle(event)

    def turn_page(self, step: int) -> bool:
        """For screens with pages or tabs: the wheel, Page Up and Down, and LB and RB."""
        return False

    def update(self, seconds: float) -> None:
        self.motion.update(seconds)

    def _start_afresh(self) -> None:
        self.root = Node()
        self.motion = Motion()
        self.focus = FocusScope(self.root, self.motion, self.feedback.play)
