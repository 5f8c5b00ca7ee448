"""The interface to sound for the rest of the game."""

import atexit
import threading

from tasksorter.audio.controls import LONG_BUFFER_MS, SHORT_BUFFER_MS, Controls, Play, Stop
from tasksorter.audio.cues import EFFECTS, TUNES

LOUDEST_GAIN = 2.0
CLOSE_WAIT_SECONDS = 1.0


class Speaker:
    """Plays effects and music. Every method but `close` returns at once, with or without a device.

    The game has one. It only writes to `Controls`; a background thread synthesises the sounds, and
    the device's thread mixes them. It is silent until `start`: settings made earlier are kept,
    and effects played earlier are dropped.
    """

    def __init__(self) -> None:
        self._controls = Controls()
        self._wake = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """Open the device and synthesise the sounds, on a thread of their own."""
        if self._thread is None and not self._controls.closed:
            self._thread = threading.Thread(target=self._work, name="sound", daemon=True)
            self._thread.start()
            # A device left running would call into an interpreter that is shutting down.
            atexit.register(self.close)

    def play(self, effect: str, *, step: int = 0, pan: float = 0.0, gain: float = 1.0) -> None:
        """`step` climbs the pentatonic if the effect is pitched. `pan` is -1 (left) to 1."""
        _require(effect, EFFECTS)
        self._controls.requests.append(
            Play(effect, step, _clamp(pan, -1.0, 1.0), _clamp(gain, 0.0, LOUDEST_GAIN))
        )

    def stop(self, effect: str) -> None:
        """Fade out whatever is sounding of this effect."""
        _require(effect, EFFECTS)
        self._controls.requests.append(Stop(effect))

    def set_tune(self, name: str | None) -> None:
        """Change arrangement on the next beat, at the same point in the phrase. None fades out."""
        if name is not None:
            _require(name, TUNES)
        self._controls.tune = name

    def set_volumes(self, music: float, effects: float) -> None:
        """Each is a slider's position, 0 to 1."""
        self._controls.music_volume = _clamp(music, 0.0, 1.0)
        self._controls.effects_volume = _clamp(effects, 0.0, 1.0)

    def set_muted(self, muted: bool) -> None:
        self._controls.muted = muted

    def set_ducked(self, ducked: bool) -> None:
        """Turns the music down, under speech."""
        self._controls.ducked = ducked

    def set_long_buffer(self, long: bool) -> None:
        """A long buffer prevents gaps on a busy machine, but delays every sound."""
        self._controls.buffer_ms = LONG_BUFFER_MS if long else SHORT_BUFFER_MS
        self._wake.set()

    def set_suspended(self, suspended: bool) -> None:
        """While suspended the device is closed and the music is paused."""
        self._controls.suspended = suspended
        self._wake.set()

    def close(self) -> None:
        self._controls.closed = True
        self._wake.set()
        if self._thread is not None:
            self._thread.join(CLOSE_WAIT_SECONDS)
            atexit.unregister(self.close)

    def _work(self) -> None:
        # Imported here so that numpy, pydantic and miniaudio load off the frame thread.
        from tasksorter.audio.worker import run

        run(self._controls, self._wake)


def _require(name: str, known: tuple[str, ...]) -> None:
    if name not in known:
        raise KeyError(name)


def _clamp(value: float, low: float, high: float) -> float:
    return min(high, max(low, value))  # in this order NaN becomes `low`
