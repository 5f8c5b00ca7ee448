"""The red string that is pinned along the critical chain."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from tasksorter.engine.geometry import Point
from tasksorter.engine.motion import Motion, wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.views.sites import feel
from tasksorter.views.sites.bars import StepBar
from tasksorter.views.sites.props import STRING_LENGTH, span

_INSET = 12
_SWING = 14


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

    def pin_to(self, bars: Sequence[StepBar]) -> None:
        ends = [
            (bar.x + side * max(0, bar.box.width / 2 - _INSET), bar.y + bar.box.bottom - 2)
            for bar in bars
            for side in (-1, 1)
        ]
        for pin, at in zip_longest(self._pins, ends):
            pin.visible = at is not None
            if at:
                pin.move_to(*at)
        halves: list[tuple[Point, Point]] = []
        for start, end in pairwise(ends):
            give = self._swing * min(1, abs(end[0] - start[0]) / 150)
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + give
            halves += (start, middle), (middle, end)
        for piece, half in zip_longest(self._pieces, halves):
            piece.visible = half is not None
            if half:
                span(piece, half[0], half[1], STRING_LENGTH)
                piece.stretch_y = 0.8
