"""The red string that is pinned along the critical chain, and every other critical bar."""

from collections.abc import Sequence
from itertools import pairwise, starmap, zip_longest

from tasksorter.engine.geometry import Point, clamp
from tasksorter.engine.motion import Motion, wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.ui.props.jobs import span
from tasksorter.views.sites import feel
from tasksorter.views.sites.bars import StepBar

_INSET = 12
_SWING = 14

Length = tuple[Point, Point]


def _foot(bar: StepBar) -> Length:
    reach, y = max(0, bar.box.width / 2 - _INSET), bar.y + bar.box.bottom - 2
    return (bar.x - reach, y), (bar.x + reach, y)


def _join(earlier: Length, later: Length) -> Length:
    """Between bars that overlap it drops straight, and does not double back over their titles."""
    ((left, y), (right, _)), ((next_left, next_y), (next_right, _)) = earlier, later
    x = clamp(next_left, left, right)
    return (x, y), (clamp(x, next_left, next_right), next_y)


class RedString(Node):
    """It runs along the foot of each bar, and goes wherever they go."""

    def __init__(self, motion: Motion, most_bars: int) -> None:
        super().__init__()
        self._motion, self._swing = motion, 0.0
        self._pieces = [
            self.add(Picture("props/red-string", shadow=0.25)) for _ in range(4 * most_bars)
        ]
        self._pins = [self.add(Picture("props/pin-red", size=0.62)) for _ in range(2 * most_bars)]

    def twang(self) -> None:
        def swing(t: float) -> None:
            self._swing = _SWING * wobble(t, 4)

        self._motion.run(feel.TWANG, swing, key=(self, "twang"))

    def pin_to(self, chain: Sequence[StepBar], ties: Sequence[StepBar]) -> None:
        """`ties` are as critical as the chain, and each gets a length of its own."""
        feet = [_foot(bar) for bar in (*chain, *ties)]
        for pin, at in zip_longest(self._pins, (end for foot in feet for end in foot)):
            pin.visible = at is not None
            if at:
                pin.move_to(*at)
        halves: list[Length] = []
        for start, end in (*feet, *starmap(_join, pairwise(feet[: len(chain)]))):
            give = self._swing * min(1, abs(end[0] - start[0]) / 150)
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + give
            halves += (start, middle), (middle, end)
        for piece, half in zip_longest(self._pieces, halves):
            piece.visible = half is not None
            if half:
                span(piece, *half)
                piece.stretch_y = 0.8
