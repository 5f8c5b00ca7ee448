"""The sample format, and the arithmetic that synthesis and mixing share."""

import math

import numpy as np
from numpy.typing import NDArray

RATE = 48_000

# numpy gives up the GIL for any operation on more than 500 numbers, and the audio callback must
# then queue behind the frame to get it back. A stereo block of 240 frames never lets it go.
BLOCK = 240

Samples = NDArray[np.float32]  # mono is (frames,), stereo is (2, frames)
Clip = NDArray[np.float16]  # a finished stereo sound; half precision halves the bank's memory


def frames_in(seconds: float) -> int:
    return round(seconds * RATE)


def amplitude(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def panned(pan: float, gain: float = 1.0) -> Samples:
    """A column of left and right gains of constant power, both `gain` in the centre."""
    angle = (pan + 1) * math.pi / 4
    gain *= math.sqrt(2)
    return np.array([[gain * math.cos(angle)], [gain * math.sin(angle)]], np.float32)


def ease_in(frames: int) -> Samples:
    """Half a cosine from 0 to 1: a fade that does not click."""
    return (0.5 - 0.5 * np.cos(np.linspace(0, np.pi, frames))).astype(np.float32)


def fast_length(frames: int) -> int:
    """The next length for which an FFT is quick."""
    power = 1 << max(frames, 8).bit_length()
    return next(size for eighths in (5, 6, 8) if (size := power * eighths // 8) >= frames)
