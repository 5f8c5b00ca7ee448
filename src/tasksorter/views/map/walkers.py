"""The hero and pet, walking along the string."""

from collections.abc import Sequence

from tasksorter.engine.geometry import Point, clamp, lerp
from tasksorter.engine.nodes import Node
from tasksorter.ui.props.characters import Hero, Pet
from tasksorter.ui.view import View

_BESIDE_DISC = (-204, 70)
_STOPS_A_SECOND = 2.4
_STRIDE_SECONDS = 0.13


class Walkers(Node):
    """`along` and `goal` count stops from 0."""

    def __init__(self, view: View, path: Sequence[Point], along: float, goal: int) -> None:
        super().__init__()
        self.along, self.goal = along, goal
        self._view, self._path = view, path
        gear = view.core.profile.gear
        if gear.pet in view.core.catalogue.items:
            self.add(Pet(view.motion, str(gear.pet), -76, 8, 0.4))
        self._hero = self.add(Hero(view, gear, 0, 0, 0.5, ("walk-1", "walk-2")))
        self._walk(0)
        view.motion.each_frame(self._walk)

    def _walk(self, seconds: float) -> None:
        gap, stride = self.goal - self.along, _STOPS_A_SECOND * seconds
        self.along = clamp(self.along + clamp(gap, -stride, stride), 0, len(self._path) - 1)
        behind = int(self.along)
        start, end = self._path[behind], self._path[min(behind + 1, len(self._path) - 1)]
        x, y = (lerp(a, b, self.along - behind) for a, b in zip(start, end, strict=True))
        self.move_to(x + _BESIDE_DISC[0], y + _BESIDE_DISC[1])
        walking = abs(gap) > 1e-6
        self.stretch_x = -1 if walking and (end[0] - start[0]) * gap < 0 else 1
        step = 1 + int(self._view.motion.now / _STRIDE_SECONDS) % 2
        pose = f"walk-{step}" if walking else "idle"
        if walking and pose != self._hero.resting:
            self._view.feedback.play("footstep")
        self._hero.hold(pose)
