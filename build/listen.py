"""Records real rounds from a private PulseAudio null sink, and measures gaps and latency.

python build/listen.py [RECORDING.wav]      (Linux, with pulseaudio and parec)
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
import wave
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from tasksorter.audio.samples import RATE
from tasksorter.engine.startup import load_graphics
from tooling.display import virtual_display

_READ_FRAMES = 48
_SORT_EVERY = 1.37  # long enough for a sort's sound to die, and out of step with the buffers
_SORTS = 25
_ONSET = 0.02
_SHORTEST_GAP_FRAMES = 48
_SYNTHESIS_SECONDS = 6


@contextmanager
def null_sink(folder):
    socket = folder / "socket"
    modules = (
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        f"module-null-sink sink_name=game rate={RATE} format=float32le",
    )
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)]
    private = {**os.environ, "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    with subprocess.Popen(command, env=private, stderr=subprocess.DEVNULL) as server:
        try:
            while not socket.exists() and server.poll() is None:
                time.sleep(0.05)
            os.environ["PULSE_SERVER"] = f"unix:{socket}"
            yield
        finally:
            server.terminate()


def record(stop, answer):
    """In a process of its own: the samples, and when each reached the recorder."""
    options = ["--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=2"]
    chunks, arrivals = [], []
    with subprocess.Popen(["parec", "-d", "game.monitor", *options], stdout=subprocess.PIPE) as tap:
        while not stop.is_set():
            chunks.append(tap.stdout.read(4 * _READ_FRAMES))
            arrivals.append(time.monotonic())
        tap.terminate()
    answer.put((np.frombuffer(b"".join(chunks), "float32"), np.repeat(arrivals, _READ_FRAMES)))


def play(folder):
    """Level 2 with the music off, for latency, and again to its end with it on, for gaps."""
    import arcade
    import pyglet
    from pyglet.window import key

    from tasksorter.app.bots import corner_for
    from tasksorter.app.core import Core
    from tasksorter.audio.speaker import Speaker
    from tasksorter.engine.window import open_window
    from tasksorter.rules.cards import Corner
    from tasksorter.storage.folder import DataFolder
    from tasksorter.ui import routes
    from tasksorter.ui.desk import Desk
    from tasksorter.views.places import PLACES

    core, speaker = Core(DataFolder(folder)), Speaker()
    desk = Desk(core, open_window("Task Sorter", (640, 360), None), speaker, PLACES)
    desk.window.set_update_rate(1 / 60)  # as vsync would; Xvfb has none
    keys = dict(zip(Corner, (key.Q, key.W, key.A, key.S), strict=True))
    sorts, music = [], []

    def press(round_):
        if round_.hand:
            desk.input.on_key_press(keys[corner_for(round_.hand, right=True)], 0)

    def script():
        desk.configure(music=0)
        speaker.start()
        yield _SYNTHESIS_SECONDS
        for volume in (0, 60):
            desk.configure(music=volume)
            desk.nav.show(routes.Play(core.level_mode(2, seed=7)))
            round_ = desk.nav.place.run.round
            yield 3
            while not round_.finished and (volume or len(sorts) < _SORTS):
                (music if volume else sorts).append(time.monotonic())
                press(round_)
                yield _SORT_EVERY
        pyglet.app.exit()

    def step(_, steps=script()):  # noqa: B008
        if wait := next(steps, None):
            pyglet.clock.schedule_once(step, wait)

    desk.nav.show(routes.Home())
    pyglet.clock.schedule_once(step, 0)
    arcade.run()
    speaker.close()
    core.close()
    return sorts, (music[0], music[-1])


def report(samples, arrivals, sorts, music):
    loud = np.flatnonzero(np.abs(samples) > _ONSET)
    heard = arrivals[loud]
    delays = [1000 * (heard[np.searchsorted(heard, at)] - at) for at in sorts]
    print(
        f"key to recorder, {len(delays)} moves: median {np.median(delays):.0f} ms,"
        f" from {min(delays):.0f} to {max(delays):.0f} ms"
    )
    round_ = samples[slice(*np.searchsorted(arrivals, music))]
    gaps = np.count_nonzero(np.diff(np.flatnonzero(round_)) > _SHORTEST_GAP_FRAMES)
    print(f"{len(round_) / RATE:.0f} s with music: {gaps} gaps, peak {np.abs(round_).max():.2f}")
    return round_


def main():
    stop, answer = multiprocessing.Event(), multiprocessing.Queue()
    with (
        tempfile.TemporaryDirectory() as scratch,
        null_sink(Path(scratch)),
        virtual_display("1280x720") as display,
    ):
        multiprocessing.Process(target=record, args=(stop, answer), daemon=True).start()
        os.environ["DISPLAY"] = display
        load_graphics()
        sorts, music = play(Path(scratch, "home"))
        stop.set()
        round_ = report(*answer.get(), sorts, music)
    for path in sys.argv[1:]:
        with wave.open(path, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((round_ * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
