"""What every control has in common."""

from collections.abc import Callable

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node

Command = Callable[[], object]


class Widget(Node):
    """`key` names it, uniquely on its screen. Put what it looks like under `face`.

    One that is not `enabled` still takes the focus, so that it can say why, but refuses a press.
    """

    def __init__(
        self,
        key: str,
        area: Rect,
        on_press: Command | None = None,
        *,
        angle: float = 0,
        size: float = 1,
    ) -> None:
        super().__init__(area.x, area.y, angle=angle, size=size)
        self.key = key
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

    def contains(self, x: float, y: float) -> bool:
        return self.box.contains(*self.pose.local(x, y))

    def nudge(self, step: int) -> bool:
        """Left or right while focused. Returns whether it was used, and not just a move."""
        return False

    def drag_to(self, x: float) -> None:
        """The pointer is down on this widget, at this local x."""
