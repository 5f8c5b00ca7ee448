"""Pure functions from pointer samples and stick positions to directions."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, degrees, hypot

from tasksorter.engine.input.events import QUADRANTS, Action, Pointer


@dataclass(frozen=True)
class ThrowFeel:
    """Distances are shares of the stage's shorter side, and speeds are shares a second."""

    drag_distance: float
    flick_seconds: float
    flick_speed: float
    flick_distance: float
    stick_reach: float
    stick_wedge_degrees: float


def quadrant(dx: float, dy: float) -> Action:
    """The corner that a direction points to. y runs down."""
    return QUADRANTS[(dx >= 0) + 2 * (dy >= 0)]


def dragged_to(samples: Sequence[Pointer], side: float, feel: ThrowFeel) -> Action | None:
    dx, dy = samples[-1].x - samples[0].x, samples[-1].y - samples[0].y
    return quadrant(dx, dy) if hypot(dx, dy) >= feel.drag_distance * side else None


def thrown_to(samples: Sequence[Pointer], side: float, feel: ThrowFeel) -> Action | None:
    """Where a release sends the card: by distance from the press, or failing that by a flick."""
    if far := dragged_to(samples, side, feel):
        return far
    last = samples[-1]
    # The pointer reports only when it moves, so at the window's start it lay at the sample before.
    earlier = [sample for sample in samples if last.seconds - sample.seconds >= feel.flick_seconds]
    first = earlier[-1] if earlier else samples[0]
    dx, dy = last.x - first.x, last.y - first.y
    seconds = min(last.seconds - first.seconds, feel.flick_seconds)
    fast = hypot(dx, dy) >= side * max(feel.flick_distance, feel.flick_speed * seconds)
    # A quick move back towards the start cancels the throw.
    outward = hypot(last.x - samples[0].x, last.y - samples[0].y) >= side * feel.flick_distance
    returning = dx * (last.x - samples[0].x) + dy * (last.y - samples[0].y) <= 0
    return quadrant(dx, dy) if fast and outward and not returning else None


def leaned_to(x: float, y: float, feel: ThrowFeel) -> Action | None:
    """None near the centre, and in a dead wedge around each axis."""
    off_axis = degrees(atan2(min(abs(x), abs(y)), max(abs(x), abs(y))))
    if hypot(x, y) < feel.stick_reach or off_axis < feel.stick_wedge_degrees:
        return None
    return quadrant(x, y)
