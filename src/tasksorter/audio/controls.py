"""What the game wants to hear: written by the frame thread, read by the audio threads."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

QUEUE_LIMIT = 64
SHORT_BUFFER_MS = 36  # the longest that keeps a sort within 40 ms of its sound
LONG_BUFFER_MS = 90


class Play(NamedTuple):
    effect: str
    step: int = 0
    pan: float = 0.0
    gain: float = 1.0


class Stop(NamedTuple):
    effect: str


@dataclass
class Controls:
    """Needs no lock: each setting has one writer, and a deque's ends are thread-safe."""

    requests: deque[Play | Stop] = field(default_factory=lambda: deque(maxlen=QUEUE_LIMIT))
    tune: str | None = None
    music_volume: float = 1.0
    effects_volume: float = 1.0
    muted: bool = False
    ducked: bool = False
    buffer_ms: int = SHORT_BUFFER_MS
    suspended: bool = False
    closed: bool = False
    leaving_device: bool = False  # set by the sound thread, to fade out before closing
