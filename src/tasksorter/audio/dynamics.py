"""Gains that move without clicking: faders and the compressor."""

import math

import numpy as np

from tasksorter.audio.samples import BLOCK, RATE, Samples, amplitude

LOOK_AHEAD = 48  # frames

_ACROSS_BLOCK = np.arange(1, BLOCK + 1, dtype=np.float32) / BLOCK
_ACROSS_LOOK_AHEAD = np.minimum(_ACROSS_BLOCK * (BLOCK / LOOK_AHEAD), 1)


class Fader:
    """Slides towards a position from 0 to 1. The gain is its square, which sounds even."""

    def __init__(self, position: float, travel_seconds: float) -> None:
        self.position = position
        self._stride = BLOCK / RATE / travel_seconds

    def apply(self, block: Samples, target: float) -> None:
        before = self.position
        self.position = min(max(target, before - self._stride), before + self._stride)
        if self.position != before:
            block *= (before + (self.position - before) * _ACROSS_BLOCK) ** 2
        elif before != 1:
            block *= before**2


class Compressor:
    """Turns peaks down just before they arrive. With an infinite ratio it is a limiter."""

    def __init__(self, threshold_db: float, ratio: float, release_seconds: float) -> None:
        self._threshold = amplitude(threshold_db)
        self._slope = 1 - 1 / ratio
        self._recovery = 1 - math.exp(-BLOCK / RATE / release_seconds)
        self._gain = 1.0
        self._held: Samples = np.zeros((2, LOOK_AHEAD), np.float32)

    def process(self, block: Samples) -> Samples:
        """Return a new block, `LOOK_AHEAD` frames late."""
        peak = float(max(np.abs(block).max(), np.abs(self._held).max(), self._threshold))
        allowed = math.pow(self._threshold / peak, self._slope)
        delayed = np.concatenate((self._held, block[:, :-LOOK_AHEAD]), axis=1)
        self._held[:] = block[:, -LOOK_AHEAD:]

        before = self._gain
        if allowed < before:
            self._gain, ramp = allowed, _ACROSS_LOOK_AHEAD
        else:
            self._gain, ramp = before + (allowed - before) * self._recovery, _ACROSS_BLOCK
        delayed *= before + (self._gain - before) * ramp
        return delayed
