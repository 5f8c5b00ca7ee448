"""The real audio device, against a private PulseAudio server."""

import queue
import tempfile
from pathlib import Path

import miniaudio
import pytest

from tasksorter.audio import device, worker
from tasksorter.audio.bank import Bank
from tasksorter.audio.controls import SHORT_BUFFER_MS
from tasksorter.audio.mixer import BYTES_PER_FRAME, Mixer
from tasksorter.audio.samples import RATE
from tasksorter.audio.speaker import Speaker
from tooling.sound_server import null_sink

PATIENCE = 30  # seconds before a hang is called a failure


@pytest.fixture
def folder(monkeypatch):
    """Not `tmp_path`, which can be too long for a socket."""
    pulse = miniaudio.Backend.PULSEAUDIO
    monkeypatch.setattr(device, "BACKENDS", {pulse: device.BACKENDS[pulse]})
    with tempfile.TemporaryDirectory() as name:
        monkeypatch.setenv("PULSE_SERVER", f"unix:{name}/socket")
        yield Path(name)


@pytest.fixture
def asked(folder, monkeypatch):
    """The number of frames in each callback of a started speaker."""
    sizes = queue.Queue()
    monkeypatch.setattr(Mixer, "render", lambda _, n: sizes.put(n) or bytes(n * BYTES_PER_FRAME))
    monkeypatch.setattr(Bank, "fill", lambda self, wanted_tune: iter(()))
    monkeypatch.setattr(worker, "CHECK_SECONDS", 0.3)
    speaker = Speaker()
    speaker.start()
    yield sizes
    speaker.close()


def test_the_buffer_is_topped_up_in_small_pieces_so_no_sound_waits_outside_it(folder, asked):
    with null_sink(folder, RATE):
        smallest = min(asked.get(timeout=PATIENCE) for _ in range(30))
    assert smallest < SHORT_BUFFER_MS * RATE / 1000 / 2


def test_sound_comes_back_when_the_server_does(folder, asked):
    for _ in range(2):
        with null_sink(folder, RATE):
            while not asked.empty():
                asked.get()
            assert all(asked.get(timeout=PATIENCE) for _ in range(10))
