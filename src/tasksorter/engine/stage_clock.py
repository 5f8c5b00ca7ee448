"""Animation time, with freeze-frames and slow motion. It never affects round time."""

_LONGEST_STEP = 0.1


class StageClock:
    def __init__(self) -> None:
        self._frozen_for = 0.0
        self._slow_for = 0.0
        self._slow_rate = 1.0

    def freeze(self, seconds: float) -> None:
        self._frozen_for = max(self._frozen_for, seconds)

    def slow(self, rate: float, seconds: float) -> None:
        self._slow_rate, self._slow_for = rate, seconds

    def tick(self, real_seconds: float) -> float:
        """How far the pictures move in a frame that took this long."""
        moving = max(0.0, real_seconds - self._frozen_for)
        slowed = min(moving, self._slow_for)
        self._frozen_for = max(0.0, self._frozen_for - real_seconds)
        self._slow_for -= slowed
        return min(_LONGEST_STEP, moving - slowed + slowed * self._slow_rate)
