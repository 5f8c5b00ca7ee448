"""Freeze-frames, shakes and red washes. They run on real time, and Calm screen reduces them."""

from math import cos, inf, sin

from tasksorter.engine.finish import Grading
from tasksorter.engine.geometry import Point
from tasksorter.engine.motion import Motion, ease_out
from tasksorter.engine.stage_clock import StageClock
from tasksorter.ui import feel


class Jolts:
    def __init__(self, grading: Grading, clock: StageClock, *, calm: bool) -> None:
        self.motion = Motion()
        self.grading = grading
        self._clock = clock
        self._calm = calm
        self._red = feel.CALM_RED if calm else 1.0
        self._flashed_at = -inf

    def freeze_frame(self, focus: Point, seconds: float = feel.FREEZE) -> None:
        if self._calm:
            return
        grading = self.grading
        self._clock.freeze(seconds)
        grading.focus, grading.freeze, grading.zoom = focus, 1.0, 1 + feel.PUNCH_ZOOM
        self.motion.to(grading, feel.PUNCH, delay=seconds, zoom=1.0)
        self.motion.to(grading, feel.PUNCH / 3, delay=seconds, freeze=0.0)

    def shake(self, strength: float = 1.0) -> None:
        def step(t: float) -> None:
            reach = feel.SHAKE_UNITS * strength * (1 - ease_out(t))
            self.grading.shake = reach * sin(t * 43), reach * 0.6 * cos(t * 31)

        if not self._calm:
            self.motion.run(feel.SHAKE, step, key="shake")

    def flash(self) -> None:
        if self.motion.now - self._flashed_at >= feel.SHORTEST_FLASH_GAP:
            self._flashed_at = self.motion.now
            self.grading.flash = self._red
            self.motion.to(self.grading, feel.FLASH, flash=0.0)

    def wash(self, amount: float, seconds: float = 0.5) -> None:
        self.motion.to(self.grading, seconds, wash=amount * self._red)

    def slow_motion(self, seconds: float) -> None:
        self._clock.slow(feel.SLOW_MOTION_RATE, seconds)
