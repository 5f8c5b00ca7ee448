"""Clips in mid-play, and the bus that sums them a block at a time."""

from dataclasses import dataclass

import numpy as np

from tasksorter.audio.samples import BLOCK, Clip, Samples, frames_in

_FRAMES = np.arange(BLOCK, dtype=np.float32)


@dataclass(slots=True)
class Voice:
    name: str
    clip: Clip
    gains: Samples
    cursor: int = 0  # negative while it waits to begin
    fade_from: int | None = None
    fade_frames: int = 0

    @property
    def end(self) -> int:
        length: int = self.clip.shape[1]
        return length if self.fade_from is None else min(length, self.fade_from + self.fade_frames)

    def fade_out(self, seconds: float, after: int = 0) -> None:
        """Begin to fade `after` frames into the next block, unless it is fading by then."""
        start = self.cursor + after
        if self.fade_from is None or start < self.fade_from:
            self.fade_from, self.fade_frames = start, frames_in(seconds)

    def add_to(self, block: Samples) -> None:
        first, last = max(self.cursor, 0), min(self.cursor + BLOCK, self.end)
        if first < last:
            piece = self.clip[:, first:last] * self.gains
            if self.fade_from is not None and last > self.fade_from:
                left = self.fade_from + self.fade_frames - first - _FRAMES[: last - first]
                piece *= np.minimum(left / self.fade_frames, 1) ** 2
            block[:, first - self.cursor : last - self.cursor] += piece
        self.cursor += BLOCK


class Bus:
    def __init__(self) -> None:
        self.voices: list[Voice] = []
        self._block: Samples = np.zeros((2, BLOCK), np.float32)

    def next_block(self) -> Samples:
        """The array is reused by the next call."""
        self._block.fill(0)
        for voice in self.voices:
            voice.add_to(self._block)
        self.voices = [voice for voice in self.voices if voice.cursor < voice.end]
        return self._block
