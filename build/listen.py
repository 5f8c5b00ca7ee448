"""Records the game from a private PulseAudio null sink, and measures its delay and its gaps.

Linux only, with pulseaudio and parec. It ends with 1 if an aim is missed.
"""

import argparse
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
import wave
from contextlib import closing
from dataclasses import dataclass, field
from multiprocessing.queues import Queue
from multiprocessing.synchronize import Event
from pathlib import Path

import numpy as np

from tasksorter.audio.samples import RATE, Samples
from tasksorter.engine.startup import load_graphics
from tooling.display import virtual_display
from tooling.shell import BuildError
from tooling.sound_server import SINK, null_sink

_LONGEST_DELAY_MS = 40
_READ_FRAMES = 48
_SORT_EVERY = 1.37  # long enough for a sort's sound to die, and out of step with the buffers
_SYNTHESIS_SECONDS = 8
_STEAL_COLUMN = 8
_ONSET = 0.02
_HUSH_SECONDS = 0.1
_QUICKEST_MS = 10  # anything heard sooner was in the buffer before the key
_SHORTEST_GAP_FRAMES = 3  # music crosses zero, but never rests on it


@dataclass
class Span:
    """When things happened, by `time.monotonic`, and how the machine fared meanwhile."""

    moments: list[float] = field(default_factory=list)
    _stolen: list[float] = field(default_factory=list)

    def mark(self) -> None:
        self._stolen.append(stolen_seconds())
        self.moments.append(time.monotonic())

    @property
    def stolen_share(self) -> float:
        core_seconds = os.cpu_count() * (self.moments[-1] - self.moments[0])
        return (self._stolen[-1] - self._stolen[0]) / core_seconds


@dataclass
class Spans:
    menus: Span = field(default_factory=Span)
    quiet_round: Span = field(default_factory=Span)
    round_with_music: Span = field(default_factory=Span)


@dataclass(frozen=True)
class Recording:
    samples: Samples
    arrivals: np.ndarray  # when each sample reached the recorder

    def during(self, moments: list[float]) -> Samples:
        return self.samples[slice(*np.searchsorted(self.arrivals, (moments[0], moments[-1])))]

    def delays_ms(self, moments: list[float]) -> np.ndarray:
        """Leaves out a moment at which something else was already sounding."""
        heard = self.arrivals[np.abs(self.samples) > _ONSET]
        onsets = heard[np.searchsorted(heard, np.array(moments) - _HUSH_SECONDS)]
        delays = 1000 * (onsets - moments)
        return delays[delays > _QUICKEST_MS]


def stolen_seconds() -> float:
    """How long a virtual machine's host has held its cores back. No buffer fills meanwhile."""
    return int(Path("/proc/stat").read_text().split()[_STEAL_COLUMN]) / os.sysconf("SC_CLK_TCK")


def record(stop: Event, answer: Queue) -> None:
    """Runs in a process of its own."""
    options = ["--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=2"]
    command = ["parec", "-d", f"{SINK}.monitor", *options]
    chunks, arrivals = [], []
    with subprocess.Popen(command, stdout=subprocess.PIPE) as tap:
        while not stop.is_set():
            chunks.append(tap.stdout.read(4 * _READ_FRAMES))
            arrivals.append(time.monotonic())
        tap.terminate()
    samples = np.frombuffer(b"".join(chunks), "float32")
    answer.put(Recording(samples, np.repeat(arrivals, _READ_FRAMES)))


def script(spans: Spans, crackle_guard: bool):
    """Tours the menus, then plays Level 2 without music and with it. Yields seconds to wait."""
    import arcade
    from pyglet.window import key

    from tasksorter.diagnostics.bots import corner_for
    from tasksorter.rules.cards import Corner
    from tasksorter.ui import routes

    loop = arcade.get_window().current_view.context.loop
    loop.display.window.set_update_rate(1 / 60)  # as vsync would; Xvfb has none
    loop.configure(crackle_guard=crackle_guard)
    yield 2
    loop.input.on_key_press(key.SPACE, 0)
    yield _SYNTHESIS_SECONDS
    for route in (routes.Map, routes.Gear, routes.Bosses, routes.RelayMenu, routes.MyList):
        for stop in (route(), routes.Home()):
            spans.menus.mark()
            loop.nav.go(stop)
            yield 2

    keys = dict(zip(Corner, (key.Q, key.W, key.A, key.S), strict=True))
    for volume, span in ((0, spans.quiet_round), (60, spans.round_with_music)):
        loop.configure(music=volume)
        loop.nav.show(routes.Play(loop.core.level_mode(2, seed=7)))
        round_ = loop.nav.view.run.round
        yield 0.5
        if loop.nav.sheets:  # with no window manager, the window may start without the focus
            loop.nav.back()
        yield 3
        while not round_.finished:
            if loop.nav.sheets:
                raise BuildError("the round was interrupted")
            if round_.hand:
                span.mark()
                loop.input.on_key_press(keys[corner_for(round_.hand, right=True)], 0)
            yield _SORT_EVERY


def play(folder: Path, size: tuple[int, int], crackle_guard: bool) -> Spans:
    import pyglet

    from tasksorter.app.core import Core
    from tasksorter.storage.folder import DataFolder
    from tasksorter.ui import routes
    from tasksorter.views.launch import LaunchOptions, launch

    spans = Spans()
    steps = script(spans, crackle_guard)

    def step(_seconds: float) -> None:
        if wait := next(steps, None):
            pyglet.clock.schedule_once(step, wait)
        else:
            pyglet.app.exit()

    pyglet.clock.schedule_once(step, 0)
    with closing(Core(DataFolder(folder))) as core:
        launch(core, routes.Title(), LaunchOptions(size))
    return spans


def gaps_ms(sound: Samples) -> np.ndarray:
    silences = np.diff(np.flatnonzero(sound)) - 1
    return silences[silences >= _SHORTEST_GAP_FRAMES] * 1000 / RATE


def report(recording: Recording, spans: Spans, crackle_guard: bool) -> bool:
    """Whether every aim was met. Crackle guard gives up the one for delay."""
    delays = recording.delays_ms(spans.quiet_round.moments)
    print(
        f"key to recorder, {len(delays)} sorts: median {np.median(delays):.0f} ms,"
        f" from {min(delays):.0f} to {max(delays):.0f} ms;"
        f" CPU time stolen {spans.quiet_round.stolen_share:.1%}"
    )
    met = crackle_guard or max(delays) < _LONGEST_DELAY_MS
    for name, span in (("a round", spans.round_with_music), ("the menus", spans.menus)):
        sound = recording.during(span.moments)
        gaps = gaps_ms(sound)
        print(
            f"{len(sound) / RATE:.0f} s of {name}: {len(gaps)} gaps ({gaps.sum():.0f} ms in all),"
            f" peak {np.abs(sound).max():.2f}; CPU time stolen {span.stolen_share:.1%}"
        )
        met = met and not len(gaps)
    return met


def save(sound: Samples, path: str) -> None:
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((sound * 32767).astype("<i2").tobytes())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wav", nargs="?", help="where to keep the round with music")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), metavar=("W", "H"))
    parser.add_argument("--crackle-guard", action="store_true", help="switch the setting on")
    options = parser.parse_args()

    stop, answer = multiprocessing.Event(), multiprocessing.Queue()
    with (
        tempfile.TemporaryDirectory() as scratch,
        null_sink(Path(scratch), RATE) as server,
        virtual_display("{}x{}".format(*options.size)) as display,
    ):
        os.environ.update(DISPLAY=display, PULSE_SERVER=server)
        multiprocessing.Process(target=record, args=(stop, answer), daemon=True).start()
        load_graphics()
        spans = play(Path(scratch, "home"), options.size, options.crackle_guard)
        stop.set()
        recording = answer.get()
    if options.wav:
        save(recording.during(spans.round_with_music.moments), options.wav)
    return 0 if report(recording, spans, options.crackle_guard) else 1


if __name__ == "__main__":
    sys.exit(main())
