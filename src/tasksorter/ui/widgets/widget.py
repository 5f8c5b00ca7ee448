"""What every control has in common."""

from collections.abc import Callable
from enum import StrEnum

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.language import message, tr
from tasksorter.ui.reading import joined, texts_of, unshouted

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
        self.swells = True  # whether it grows a little with the focus
        self.overhang = 0.0  # how far its badges stick out, which the focus marker keeps clear of
        self.on_press = on_press
        self.on_focus: Command | None = None
        self.on_refusal: Command | None = None

    @property
    def bounds(self) -> Rect:
        return self.pose.bounds(self.box)

    @property
    def spoken_name(self) -> str:
        return self.name or joined(texts_of(self.face))

    @property
    def spoken_value(self) -> str:
        return self.said

    def described(self) -> str:
        """All that is said of it. Most controls are buttons or choices, so those go unsaid."""
        role = "" if self.role in (Role.BUTTON, Role.CHOICE) else tr(self.role)
        state = "" if self.enabled else tr("unavailable")
        name = ", ".join(map(unshouted, self.spoken_name.split(", ")))
        return joined([name, role, unshouted(self.spoken_value), state])

    def contains(self, x: float, y: float) -> bool:
        return self.box.contains(*self.pose.local(x, y))

    def nudge(self, step: int) -> bool:
        """Left or right while focused. Returns whether it was used, and not just a move."""
        return False

    def drag_to(self, x: float) -> None:
        """The pointer is down on this widget, at this local x."""
