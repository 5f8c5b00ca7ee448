"""The game's name, on four sticky notes and a torn strip."""

from collections.abc import Callable
from functools import partial

from tasksorter.engine.motion import Motion, ease_in, overshoot
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture

_LETTERS = (("t", -234, 4, -7), ("a", -78, -8, 4), ("s", 78, 6, -4), ("k", 234, -4, 7))
_LETTER_GAP = 0.16


class Logo(Node):
    def __init__(self, x: float, y: float, size: float) -> None:
        super().__init__(x, y, size=size)
        self._letters = [
            self.add(Picture(f"home/logo-{letter}", x, y, angle=angle, shadow=1))
            for letter, x, y, angle in _LETTERS
        ]
        self._strip = self.add(Picture("home/logo-sorter", 8, 152, angle=-2.5, shadow=1))

    def assemble(self, motion: Motion, on_land: Callable[[Node], object]) -> None:
        """Each note drops onto the board in turn, and then the strip unrolls under them."""
        for index, letter in enumerate(self._letters):
            delay, angle = 0.15 + index * _LETTER_GAP, letter.angle
            letter.alpha, letter.scale, letter.angle = 0, 2.4, angle * -4
            landed = partial(on_land, letter)
            motion.to(
                letter, 0.22, ease=ease_in, delay=delay, then=landed, alpha=1, scale=1, angle=angle
            )
        self._strip.stretch_x = 0
        motion.to(self._strip, 0.4, ease=overshoot, delay=0.3 + 4 * _LETTER_GAP, stretch_x=1)
