"""The audio device, which may be missing or may vanish at any moment."""

import contextlib
import ctypes
import sys
from collections.abc import Callable, Generator
from functools import cache

import miniaudio

from tasksorter.audio.samples import RATE

PERIOD_MS = 22  # as long as keeps a sort within 40 ms of its sound; shorter ones drop out
PERIODS = 3

# JACK is left out because its library complains on the terminal when no server runs.
BACKENDS = [
    miniaudio.Backend.WASAPI,
    miniaudio.Backend.DSOUND,
    miniaudio.Backend.COREAUDIO,
    miniaudio.Backend.PULSEAUDIO,
    miniaudio.Backend.ALSA,
]


class Device:
    def __init__(self, render: Callable[[int], bytes]) -> None:
        self._render = render
        self._playback: miniaudio.PlaybackDevice | None = None
        self._asked = False

    @property
    def is_open(self) -> bool:
        return self._playback is not None

    def open(self) -> None:
        """Start the system's default output, or stay closed if there is none."""
        _quieten_alsa()
        stream = self._stream()
        next(stream)
        # Built in two steps because a failed __init__ keeps its connection to the sound server
        # until the next full garbage collection, and this is retried all game long.
        self._playback = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
        try:
            miniaudio.PlaybackDevice.__init__(
                self._playback,
                miniaudio.SampleFormat.FLOAT32,
                nchannels=2,
                sample_rate=RATE,
                buffersize_msec=PERIOD_MS,
                callback_periods=PERIODS,
                backends=BACKENDS,
                thread_prio=miniaudio.ThreadPriority.REALTIME,
                app_name="Task Sorter",
            )
            self._playback.start(stream)
        except miniaudio.MiniaudioError:
            self.close()

    def close(self) -> None:
        if self._playback is not None:
            self._playback.close()
            self._playback = None

    def has_stalled(self) -> bool:
        """Whether it asked for no sound since the last call: the one sure sign of unplugging."""
        asked, self._asked = self._asked, False
        return not asked

    def _stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            self._asked = True
            frames = yield self._render(frames)


@cache
def _quieten_alsa() -> ctypes.CDLL | None:
    """Stop ALSA printing a screenful when it finds no card. The cache keeps the library loaded."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):
            alsa = ctypes.CDLL("libasound.so.2")
            # Any harmless C function will do; a Python one could be called during shutdown.
            alsa.snd_lib_error_set_handler(alsa.snd_asoundlib_version)
            return alsa
    return None
