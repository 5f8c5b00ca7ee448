"""A body that trails a target on a spring and leans with its speed. It is only for show."""

from dataclasses import dataclass
from math import degrees, exp, radians, tanh

import pymunk

from tasksorter.engine.geometry import Point

_STEP = 1 / 240
_LONGEST_FRAME = 0.1
_AT_REST = 0.05


@dataclass(frozen=True)
class SpringFeel:
    frequency: float  # radians a second
    damping_ratio: float
    lean_frequency: float
    lean_degrees: float
    lean_speed: float  # the speed at which the lean is three quarters of the most


class LeaningSpring:
    def __init__(self, feel: SpringFeel) -> None:
        self.target: Point = (0.0, 0.0)
        self._feel = feel
        self._space = pymunk.Space()
        # A damped spring damps only along its own axis, and the body would orbit. Space damps all.
        self._space.damping = exp(-2 * feel.damping_ratio * feel.frequency)
        self._body = pymunk.Body(1, 1)
        self._anchor = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._lean = pymunk.DampedRotarySpring(
            self._body, self._space.static_body, 0, feel.lean_frequency**2, 0
        )
        pull = pymunk.DampedSpring(
            self._anchor, self._body, (0, 0), (0, 0), 0, feel.frequency**2, 0
        )
        self._space.add(self._body, self._anchor, self._lean, pull)
        self._owed = 0.0
        self._resting_at: Point | None = self.target

    @property
    def position(self) -> Point:
        return self._body.position.x, self._body.position.y

    @property
    def angle(self) -> float:
        return degrees(self._body.angle)

    def reset(self) -> None:
        self.target = self._resting_at = (0.0, 0.0)
        self._body.position = self._body.velocity = self._anchor.position = self.target
        self._body.angle = self._body.angular_velocity = 0.0

    def update(self, seconds: float) -> bool:
        """Returns whether it moved."""
        if self._resting_at == self.target:
            return False
        self._owed += min(seconds, _LONGEST_FRAME)
        steps = int(self._owed / _STEP)
        self._owed -= steps * _STEP
        body, start, feel = self._body, self._anchor.position, self._feel
        for step in range(steps):
            self._anchor.position = start.interpolate_to(self.target, (step + 1) / steps)
            lean = radians(feel.lean_degrees) * tanh(body.velocity.x / feel.lean_speed)
            self._lean.rest_angle = lean
            self._space.step(_STEP)
        unrest = (body.position - self.target).length + body.velocity.length + abs(self.angle)
        self._resting_at = self.target if unrest < _AT_REST else None
        return True
