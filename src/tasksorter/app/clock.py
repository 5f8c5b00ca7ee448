"""Round time: taken from a monotonic clock, never from frames."""

import time
from collections.abc import Callable
from math import inf

Seconds = Callable[[], float]

# No frame takes this long. A gap like it means that the machine was asleep.
_SLEEP_GAP_SECONDS = 3.0


class RoundClock:
    """Milliseconds of round time, negative during the lead-in. A pause or a wait stops it.

    Moves can be made during a wait, which is for a card to be read aloud.
    """

    def __init__(
        self,
        pace: int = 100,
        lead_in_ms: int = 0,
        source: Seconds = time.perf_counter,
        wall: Seconds = time.time,
    ) -> None:
        self.pace = pace
        self.paused = False
        self.waited = False  # whether a wait has ever kept time from passing
        self._waits_at_ms = inf  # in real time
        self._source = source
        self._wall = wall
        self._real_ms = -float(lead_in_ms)
        self._read_at = (source(), wall())

    def now_ms(self) -> int:
        """If the machine has slept, the clock pauses itself and does not count that time."""
        before, self._read_at = self._read_at, (self._source(), self._wall())
        # Some systems stop the monotonic clock during sleep, so the wall clock is watched too.
        passed, wall_passed = (now - then for now, then in zip(self._read_at, before, strict=True))
        if max(passed, wall_passed) > _SLEEP_GAP_SECONDS:
            self.paused = True
        if not self.paused:
            self._real_ms += passed * 1000
            if self._real_ms > self._waits_at_ms:
                self._real_ms, self.waited = self._waits_at_ms, True
        round_ms = self._real_ms if self._real_ms < 0 else self._real_ms * self.pace / 100
        return int((round_ms + 1e-6) // 1)

    def wait_at(self, round_ms: int | None) -> None:
        """Goes no further than this, or than now if that is later. None ends the wait."""
        self.now_ms()
        limit = inf if round_ms is None else round_ms * 100 / self.pace
        self._waits_at_ms = max(limit, self._real_ms)

    def skip(self, round_ms: int) -> None:
        self._real_ms += round_ms * 100 / self.pace

    def pause(self) -> None:
        self.now_ms()
        self.paused = True

    def resume(self) -> None:
        self.now_ms()
        self.paused = False
