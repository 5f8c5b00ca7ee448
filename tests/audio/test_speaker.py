import os
import queue
import subprocess
import sys
import threading

import miniaudio
import numpy as np
import pytest

from support.commands import child_environment
from tasksorter.audio import device, worker
from tasksorter.audio.bank import Bank
from tasksorter.audio.controls import QUEUE_LIMIT, Controls, Play
from tasksorter.audio.speaker import Speaker

PATIENCE = 30  # seconds before a hang is called a failure


class Card:
    """Stands in for miniaudio's device. The test pulls the sound out of it."""

    opened: queue.Queue
    working = (miniaudio.Backend.PULSEAUDIO, miniaudio.Backend.ALSA)

    def __init__(self, backend, period_ms):
        if backend not in self.working:
            raise miniaudio.MiniaudioError
        self.period_ms = period_ms
        self.closed = threading.Event()

    def start(self, stream):
        self.stream = stream
        self.opened.put(self)

    def close(self):
        self.closed.set()

    def pull(self):
        return np.frombuffer(self.stream.send(4800), np.float32).reshape(-1, 2)


@pytest.fixture
def speaker():
    speaker = Speaker()
    yield speaker
    speaker.close()


@pytest.fixture
def next_card(monkeypatch, bank):
    monkeypatch.setattr(Card, "opened", queue.Queue(), raising=False)
    monkeypatch.setattr(device, "_Playback", Card)
    monkeypatch.setattr(worker, "load_catalogue", lambda: bank.catalogue)
    monkeypatch.setattr(worker, "Bank", lambda catalogue: bank)
    monkeypatch.setattr(Bank, "fill", lambda self, wanted_tune: iter(()))
    monkeypatch.setattr(worker, "CHECK_SECONDS", PATIENCE)
    monkeypatch.setattr(worker, "FADE_SECONDS", 0)
    return lambda: Card.opened.get(timeout=PATIENCE)


def run_without_hardware(code, folder):
    nowhere = {"PULSE_SERVER": f"unix:{folder / 'none'}", "ALSA_CONFIG_PATH": os.devnull}
    done = subprocess.run(
        [sys.executable, "-c", code],
        env=child_environment(**nowhere),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("method", ["play", "stop", "set_tune"])
def test_an_unknown_name_raises_even_when_silent(speaker, method):
    with pytest.raises(KeyError, match="srot"):
        getattr(speaker, method)("srot")


def test_an_unstarted_speaker_loads_nothing_heavy(tmp_path):
    code = """
import sys, threading
from tasksorter.audio.speaker import Speaker
Speaker().play("sort")
print({"numpy", "pydantic", "miniaudio"} & set(sys.modules), threading.active_count())
"""
    assert run_without_hardware(code, tmp_path) == (0, "set() 1\n", "")


def test_with_no_device_nothing_is_printed_or_raised(tmp_path):
    code = """
import threading
from tasksorter.audio.device import Device
from tasksorter.audio.speaker import Speaker
tried, really_open = threading.Event(), Device.open
Device.open = lambda self, ms: (really_open(self, ms), tried.set())
speaker = Speaker()
speaker.set_muted(True)
speaker.start()
tried.wait()
speaker.set_tune("play")
speaker.play("sort")
"""
    assert run_without_hardware(code, tmp_path) == (0, "", "")


def test_the_queue_is_bounded_when_nothing_drains_it():
    requests = Controls().requests
    requests.extend([Play("coin")] * 1000)
    assert len(requests) == QUEUE_LIMIT


def test_miniaudio_pulls_sound_from_the_mixer(monkeypatch):
    monkeypatch.setattr(device, "BACKENDS", {miniaudio.Backend.NULL: 3})
    asked = queue.Queue()
    output = device.Device(lambda frames: asked.put(frames) or bytes(8 * frames))
    output.open(30)
    assert asked.get(timeout=PATIENCE) > 0
    output.close()
    assert [output.has_stalled(), output.has_stalled()] == [False, True]


def test_a_started_speaker_plays_what_it_is_asked(next_card, speaker):
    speaker.play("fanfare")
    speaker.start()
    speaker.start()
    card = next_card()
    assert not card.pull().any()

    speaker.play("fuse", pan=9)
    left, right = np.abs(card.pull()).max(axis=0)
    assert left < 1e-6 < 0.01 < right
    speaker.stop("fuse")
    card.pull()
    assert not card.pull().any()

    speaker.set_tune("rush")
    speaker.play("sort", pan=float("nan"), gain=float("inf"))
    assert 0.1 < np.abs(card.pull()).max() < 1
    speaker.set_volumes(-1, 0)
    card.pull(), card.pull()
    assert not card.pull().any()

    speaker.close()
    assert card.closed.wait(PATIENCE)
    assert Card.opened.empty()


def test_suspending_closes_the_device_and_forgets_effects(next_card, speaker):
    speaker.start()
    card = next_card()
    speaker.play("fuse")
    assert card.pull().any()
    speaker.set_suspended(True)
    card.pull()
    assert card.closed.wait(PATIENCE)
    speaker.play("fanfare")
    speaker.set_suspended(False)
    assert not next_card().pull()[100:].any()


def test_an_unplugged_device_is_closed_and_another_is_sought(next_card, speaker, monkeypatch):
    monkeypatch.setattr(worker, "CHECK_SECONDS", 0.01)
    speaker.start()
    never_asks_for_sound = next_card()
    assert next_card() is not never_asks_for_sound
    assert never_asks_for_sound.closed.is_set()


@pytest.mark.parametrize(
    ("backend", "period_ms"), [("WASAPI", 12), ("COREAUDIO", 18), ("PULSEAUDIO", 36), ("ALSA", 12)]
)
def test_every_system_queues_the_same_length_of_sound(next_card, monkeypatch, backend, period_ms):
    monkeypatch.setattr(Card, "working", [miniaudio.Backend[backend]])
    device.Device(bytes).open(buffer_ms=36)
    assert next_card().period_ms == period_ms


def test_a_change_of_buffer_reopens_the_device_and_the_music_goes_on(next_card, speaker):
    speaker.set_tune("rush")
    speaker.start()
    short = next_card()
    speaker.set_long_buffer(True)
    long = next_card()
    assert short.closed.is_set()
    assert long.period_ms > 2 * short.period_ms
    assert long.pull().any()

    speaker.set_long_buffer(True)
    speaker.close()
    assert Card.opened.empty()
