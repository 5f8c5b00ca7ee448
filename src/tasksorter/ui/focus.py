"""A screen's focus, and how keys, buttons and the pointer reach its widgets."""

from collections.abc import Callable, Sequence

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.input.events import DIRECTIONS, Action, Input, Pointer, Pressed, Touch
from tasksorter.engine.motion import Motion, wobble
from tasksorter.engine.nodes import Node
from tasksorter.ui import feel
from tasksorter.ui.widgets.widget import Widget

_SIDEWAYS_COST = 3.0
_STEEPEST = 0.6  # the slope that still counts as nearly level


class FocusScope:
    """Each screen has one. Arrows move the focus by position, and Tab in the order of building."""

    def __init__(self, root: Node, motion: Motion, play: Callable[[str], None]) -> None:
        self.current: Widget | None = None
        self.steer = neighbour  # where an arrow leads
        self._root = root
        self._motion = motion
        self._play = play
        self._held: Widget | None = None

    @property
    def widgets(self) -> list[Widget]:
        return [node for node in self._root.walk(visible_only=True) if isinstance(node, Widget)]

    def find(self, key: str | None) -> Widget | None:
        return next((widget for widget in self.widgets if widget.key == key), None)

    def move_to(self, widget: Widget | None, *, quietly: bool = False) -> None:
        if widget is self.current:
            return
        if self.current:
            self._motion.to(self.current.face, 0.12, scale=1.0)
        self.current = widget
        if widget:
            if widget.swells:
                self._motion.to(widget.face, 0.12, scale=feel.FOCUS_SCALE)
            if not quietly:
                self._play("focus")
            if widget.on_focus:
                widget.on_focus()

    def press(self, widget: Widget) -> None:
        face = widget.face
        if not widget.enabled:
            self._play("refusal")
            self._motion.run(0.3, lambda t: setattr(face, "x", 10 * wobble(t)), key=(widget, "no"))
            if widget.on_refusal:
                widget.on_refusal()
            return
        if widget.swells:
            face.scale = feel.PRESS_SCALE
            self._motion.to(face, 0.2, scale=feel.FOCUS_SCALE)
        if widget.sound:
            self._play(widget.sound)
        if widget.on_press:
            widget.on_press()

    def handle(self, event: Input) -> bool:
        """Returns whether the event was used."""
        if isinstance(event, Pointer):
            return self._point(event)
        if isinstance(event, Pressed):
            return any(self._act(action) for action in event.actions)
        return False

    def _act(self, action: Action) -> bool:
        widgets, current = self.widgets, self.current
        steering = action in DIRECTIONS or action in (Action.NEXT, Action.PREVIOUS, Action.CONFIRM)
        if not (widgets and steering):
            return False
        if current is None or current not in widgets:
            self.move_to(widgets[0])
        elif action is Action.CONFIRM:
            self.press(current)
        elif action not in DIRECTIONS:
            step = 1 if action is Action.NEXT else -1
            self.move_to(widgets[(widgets.index(current) + step) % len(widgets)])
        elif not (DIRECTIONS[action][0] and current.nudge(DIRECTIONS[action][0])):
            self.move_to(self.steer(current, widgets, DIRECTIONS[action]) or current)
        return True

    def _point(self, pointer: Pointer) -> bool:
        under = next((w for w in reversed(self.widgets) if w.contains(pointer.x, pointer.y)), None)
        if pointer.touch is Touch.DOWN:
            self._held = under
        held = self._held
        if pointer.touch in (Touch.MOVE, Touch.DOWN) and under:
            self.move_to(under)
        if pointer.touch is Touch.MOVE or held is None:
            return False
        if pointer.touch is Touch.UP:
            self._held = None
            if held is under:
                self.press(held)
        else:
            held.drag_to(held.pose.local(pointer.x, pointer.y)[0])
        return True


def neighbour(start: Widget, widgets: Sequence[Widget], direction: Point) -> Widget | None:
    """The nearest widget that way, with those straight ahead much preferred."""
    here = _facing(start.bounds, direction)

    def cost(widget: Widget) -> float:
        there = _facing(widget.bounds, direction)
        ahead = max(0.0, there.left - here.right)
        sideways = max(0.0, there.top - here.bottom + 8, here.top - there.bottom + 8)
        return ahead + _SIDEWAYS_COST * sideways + 0.1 * abs(there.y - here.y)

    def lies_ahead(widget: Widget) -> bool:
        there = _facing(widget.bounds, direction)
        return there.x > here.right - 0.25 * here.width and there.left > here.left

    return min((w for w in widgets if w is not start and lies_ahead(w)), key=cost, default=None)


def neighbour_in_row(start: Widget, widgets: Sequence[Widget], direction: Point) -> Widget | None:
    """Left and Right keep to the row. Past its end, they reach only what is nearly level."""
    if not direction[0]:
        return neighbour(start, widgets, direction)
    here = start.bounds
    in_row = [w for w in widgets if w.bounds.top < here.bottom and here.top < w.bounds.bottom]
    level = [w for w in widgets if abs(w.bounds.y - here.y) < _STEEPEST * abs(w.bounds.x - here.x)]
    return neighbour(start, in_row, direction) or neighbour(start, level, direction)


def _facing(area: Rect, direction: Point) -> Rect:
    """The same rectangle, seen so that `direction` points right."""
    dx, dy = direction
    if dx:
        return Rect.around(area.x * dx, area.y, area.width, area.height)
    return Rect.around(area.y * dy, area.x, area.height, area.width)
