import math

import pytest

from tasksorter.engine.springs import LeaningSpring
from tasksorter.ui.feel import CARD_SPRING


@pytest.mark.parametrize("frame", [1 / 240, 1 / 60, 0.25])
def test_a_circular_drag_never_spins_or_orbits(frame):
    spring = LeaningSpring(CARD_SPRING)
    for step in range(round(2 / frame)):
        spring.target = 300 * math.cos(step * frame * 12), 300 * math.sin(step * frame * 12)
        spring.update(frame)
        assert abs(spring.angle) <= CARD_SPRING.lean_degrees * 1.1
    for _ in range(round(2 / frame)):
        spring.update(frame)
    assert spring.position == pytest.approx(spring.target, abs=0.1)
    assert not spring.update(frame)
