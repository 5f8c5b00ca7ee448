"""The audio device, which may be missing or may vanish at any moment."""

import contextlib
import ctypes
import sys
from collections.abc import Callable, Generator
from functools import cache

import miniaudio

from tasksorter.audio.samples import RATE

PERIODS = 3

# In order of preference, each with how many periods of sound it keeps queued: PulseAudio takes one
# period for its whole buffer, and Core Audio plays one while the next is filled.
# JACK is left out because its library complains on the terminal when no server runs.
BACKENDS = {
    miniaudio.Backend.WASAPI: PERIODS,
    miniaudio.Backend.DSOUND: PERIODS,
    miniaudio.Backend.COREAUDIO: 2,
    miniaudio.Backend.PULSEAUDIO: 1,
    miniaudio.Backend.ALSA: PERIODS,
}


class _Playback(miniaudio.PlaybackDevice):  # type: ignore[misc]
    def __init__(self, backend: miniaudio.Backend, period_ms: int) -> None:
        try:
            super().__init__(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=2,
                sample_rate=RATE,
                buffersize_msec=period_ms,
                callback_periods=PERIODS,
                backends=[backend],
                thread_prio=miniaudio.ThreadPriority.REALTIME,
                app_name="Task Sorter",
            )
        except miniaudio.MiniaudioError:
            self.close()  # or it stays connected to the sound server until garbage is collected
            raise

    def _make_context(self, *options: object) -> object:
        """Ask for only as much sound as the system has room for.

        Left alone, miniaudio takes a whole period at once and holds on to the rest, which adds a
        period of delay and no safety. Its wrapper has no argument for this, but calls this method
        between filling in the configuration and using it.
        """
        self._devconfig.noFixedSizedCallback = True
        return super()._make_context(*options)


class Device:
    def __init__(self, render: Callable[[int], bytes]) -> None:
        self._render = render
        self._playback: _Playback | None = None
        self._asked = False
        self.buffer_ms = 0

    @property
    def is_open(self) -> bool:
        return self._playback is not None

    def open(self, buffer_ms: int) -> None:
        """Start the system's default output, or stay closed if there is none."""
        _quieten_alsa()
        self.buffer_ms = buffer_ms
        stream = self._stream()
        next(stream)
        for backend, queued in BACKENDS.items():
            try:
                self._playback = _Playback(backend, round(buffer_ms / queued))
                self._playback.start(stream)
            except miniaudio.MiniaudioError:
                self.close()
            else:
                return

    def close(self) -> None:
        if self._playback is not None:
            self._playback.close()
            self._playback = None

    def has_stalled(self) -> bool:
        """Whether it asked for no sound since the last call, which means it is unplugged."""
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
