import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tasksorter.engine.input.events import QUADRANTS, Action, Pointer, Touch
from tasksorter.engine.input.gestures import leaned_to, thrown_to
from tasksorter.ui.feel import THROW

SIDE = 1000


def thrown(*samples):
    return thrown_to([Pointer(Touch.DRAG, *sample) for sample in samples], SIDE, THROW)


@given(st.floats(0, 2 * math.pi))
def test_every_direction_belongs_to_a_corner(angle):
    assert thrown((0, 0, 0), (81 * math.cos(angle), 81 * math.sin(angle), 5)) in QUADRANTS


@pytest.mark.parametrize(
    ("samples", "corner"),
    [
        ([(0, 0, 0), (80, -1, 2)], Action.TOP_RIGHT),
        ([(0, 0, 0), (60, -1, 1), (78, -1, 1.9), (79, -1, 2)], None),
        ([(0, 0, 0), (0, 0, 1), (-30, 30, 1.05)], Action.BOTTOM_LEFT),
        ([(0, 0, 0), (3, 3, 0.001)], None),
        ([(0, 0, 0), (200, 200, 1), (30, 30, 1.1)], None),
    ],
    ids=["far", "short", "flick", "shaky-click", "snatched-back"],
)
def test_a_release_sorts_by_distance_or_by_a_flick(samples, corner):
    assert thrown(*samples) is corner


@pytest.mark.parametrize(
    ("x", "y", "corner"),
    [(0.6, 0.6, Action.BOTTOM_RIGHT), (0.2, 0.2, None), (1, 0.15, None), (-0.15, -1, None)],
)
def test_the_stick_is_dead_near_the_centre_and_the_axes(x, y, corner):
    assert leaned_to(x, y, THROW) is corner
