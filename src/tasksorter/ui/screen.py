"""The base class of views and sheets."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Input, Wheel, means
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import N, Node
from tasksorter.engine.stage import Stage
from tasksorter.language import tr
from tasksorter.ui.context import Context
from tasksorter.ui.focus import FocusScope
from tasksorter.ui.layout import Part
from tasksorter.ui.look import Look
from tasksorter.ui.reading import words_of
from tasksorter.ui.widgets.widget import Widget


class Screen:
    """A tree of nodes with its own focus and animations. The navigator owns every screen.

    A resize, a changed setting or `refresh` throws the nodes away and calls `build` again, so keep
    state on the screen and never in its nodes. The focus returns to the widget with the same key.
    """

    first_focus: str | None = None  # a widget's key; by default, the first one built
    shows_focus = True
    title = ""  # a `message`. A view's is only spoken.

    def __init__(self, context: Context) -> None:
        self.context = context
        self.core, self.nav, self.input = context.core, context.nav, context.input
        self.feedback, self.display = context.feedback, context.display
        self.arriving = True  # true during the first build only, for entrance animations
        self._reset_nodes()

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
        self._reset_nodes()
        self.build()
        parent.add(self.root)
        self.arriving = False
        focus, widgets = self.focus, self.focus.widgets
        if near:
            widgets.sort(key=lambda w: abs(w.bounds.x - near.x) + abs(w.bounds.y - near.y))
        wanted = focus.find(key if was else self.first_focus)
        focus.move_to(focus.current or wanted or next(iter(widgets), None), quietly=True)

    def refresh(self) -> None:
        """Build again, because what it shows has changed."""
        self.nav.refresh(self)

    def handle(self, event: Input) -> bool:
        """Returns whether the event was used."""
        if isinstance(event, Wheel):
            return self.turn_page(1 if event.steps > 0 else -1)
        if means(event, Action.PAGE_BACK, Action.PAGE_ON):
            return self.turn_page(1 if means(event, Action.PAGE_ON) else -1)
        return self.focus.handle(event)

    def turn_page(self, step: int) -> bool:
        """For screens with pages or tabs: the wheel, Page Up and Down, and LB and RB."""
        return False

    def update(self, seconds: float) -> None:
        self.motion.update(seconds)

    # What the narrator says. Override these where the words on the screen are not enough.

    def spoken_title(self) -> str:
        return self.title and tr(self.title)

    def introduction(self) -> list[str]:
        """Said on arrival, between the title and the control with the focus."""
        return self._read_out()

    def news(self) -> list[str]:
        """Asked several times a second. Each text is said when it first appears here."""
        return [text for text in self._read_out() if any(map(str.isalpha, text))]  # and not a timer

    def status(self) -> list[str]:
        """Said when the player asks for the whole screen."""
        return self._read_out(controls=True)

    def repeated(self) -> str:
        """Said when the player asks for a repeat. With none, the last speech is said again."""
        return ""

    @property
    def spoken_focus(self) -> Widget | None:
        return self.focus.current if self.shows_focus else None

    @property
    def is_settled(self) -> bool:
        """False while its words are still arriving."""
        return True

    def _read_out(self, *, controls: bool = False) -> list[str]:
        """Without the captions that only repeat the title or a control's name."""
        names = {self.spoken_title(), *(widget.spoken_name for widget in self.focus.widgets)}
        plain = {text.casefold() for text in names}
        return list(words_of(self.root, controls=controls, but=plain))

    def _reset_nodes(self) -> None:
        self.root = Node()
        self.motion = Motion()
        self.focus = FocusScope(self.root, self.motion, self.feedback.play)
