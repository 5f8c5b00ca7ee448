"""Keeps a sheet or a page from taking presses that were meant for the one before it."""

from dataclasses import dataclass
from math import dist, inf

from tasksorter.engine.input.events import (
    Action,
    Edit,
    Input,
    Pointer,
    Pressed,
    Touch,
    Typed,
    Wheel,
    is_click,
    means,
)

_NOTICING = 0.45  # seconds for a player to see that a sheet has come
_STILL = 1.2  # seconds with no press that end a run of presses
_DOUBLE_PRESS = 0.3
_DOUBLE_CLICK = 0.5
_SAME_SPOT = 14


@dataclass(frozen=True)
class Press:
    event: Input | None = None
    seconds: float = -inf


def is_press(event: Input) -> bool:
    """True of every key, button and wheel event, and false of plain mouse movement."""
    if isinstance(event, Pointer):
        return event.touch is not Touch.MOVE
    return isinstance(event, Pressed | Typed | Edit | Wheel)


def _is_way_out(event: Input | None) -> bool:
    return means(event, Action.BACK, Action.PAUSE)


class AskedGuard:
    """For what the player opened. It stops only repeats of the opening press."""

    def __init__(self, opening: Press) -> None:
        self._opening = opening
        self._repeating = True

    def is_waiting(self, now: float) -> bool:
        return False

    def stops(self, event: Input, now: float) -> bool:
        if not self._repeating:
            return False
        opening = self._opening.event
        if isinstance(event, Typed):  # the space bar types too, for as long as it is held
            return event.text == " " and means(opening, Action.CONFIRM)
        if isinstance(event, Pressed) and event.repeat:
            return True
        if isinstance(event, Pressed) or is_click(event):
            self._repeating = self._doubles(event, now - self._opening.seconds)
            self._opening = Press(event, now)
            return self._repeating
        return False

    def _doubles(self, event: Pressed | Pointer, after: float) -> bool:
        opening = self._opening.event
        if isinstance(event, Pointer) and isinstance(opening, Pointer):
            moved = dist((event.x, event.y), (opening.x, opening.y))
            return after < _DOUBLE_CLICK and moved < _SAME_SPOT
        return event == opening and means(event, Action.CONFIRM) and after < _DOUBLE_PRESS


class UnaskedGuard:
    """For a sheet that came by itself. It stops every press until the presses pause."""

    def __init__(self, last: Press, now: float) -> None:
        self._last = last
        self._noticed_at = now + _NOTICING

    def is_waiting(self, now: float) -> bool:
        return now < max(self._noticed_at, self._last.seconds + _STILL)

    def stops(self, event: Input, now: float) -> bool:
        if not (is_press(event) and self.is_waiting(now)):
            return False
        # Back or Pause after a run of other presses is an answer to the sheet.
        if _is_way_out(event) and not _is_way_out(self._last.event) and now >= self._noticed_at:
            return False
        self._last = Press(event, now)
        return True
