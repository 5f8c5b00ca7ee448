"""What every control has in common."""

from collections.abc import Callable
from enum import StrEnum

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.language import message

Command = Callable[[], object]


class Role(StrEnum):
    BUTTON = message("button")
    CHOICE = message("choice")
    SLIDER = message("slider")
    TICK_BOX = message("tick box")
    TEXT_FIELD = message("text field")


class Widget(Node):
    """A control. `key` is its id: unique on its screen, never shown, the same in every language.

    Put what it looks like under `face`. Give it a `name` unless the words there say what it is.
    One that is not `enabled` still takes the focus, so that it can say why, but refuses a press.
    """

    role = Role.BUTTON

    def __init__(
        self,
        key: str,
        area: Rect,
        on_press: Command | None = None,
        *,
        angle: float = 0,
        size: float = 1,
        name: str = "",
    ) -> None:
        super().__init__(area.x, area.y, angle=angle, size=size)
        self.key, self.name = key, name
        self.said = ""  # its spoken value, if that never changes
        self.box = Rect.around(0, 0, area.width, area.height)
        self.face = self.add(Node())
        self.enabled = True
        self.sound: str | None = "press"
        self.swells = True
        self.on_press = on_press
        self.on_focus: Command | None = None
        self.on_refusal: Command | None = None

    @property
    def bounds(self) -> Rect:
        return self.pose.bounds(self.box)

    @property
    def spoken_name(self) -> str:
        words = (node.text for node in self.face.walk(visible_only=True) if isinstance(node, Label))
        return self.name or ", ".join(filter(None, words))

    @property
    def spoken_value(self) -> str:
        return self.said

    def contains(self, x: float, y: float) -> bool:
        return self.box.contains(*self.pose.local(x, y))

    def nudge(self, step: int) -> bool:
        """Left or right while focused. Returns whether it was used, and not just a move."""
        return False

    def drag_to(self, x: float) -> None:
        """The pointer is down on this widget, at this local x."""
