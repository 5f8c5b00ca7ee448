import numpy as np
import pytest

from tasksorter.audio.dynamics import Compressor
from tasksorter.audio.samples import BLOCK, amplitude


def test_each_volume_silences_only_its_own_bus(desk):
    effect, music = desk().play("sort").hear(0.3), desk(tune="play").hear(0.3)
    assert np.array_equal(desk(tune="play", music_volume=0).play("sort").hear(0.3), effect)
    assert np.array_equal(desk(tune="play", effects_volume=0).play("sort").hear(0.3), music)


def test_half_way_is_twelve_decibels_down(desk):
    ears = desk()
    full, half = (
        desk(tune="play", music_volume=volume, effects_volume=volume).play("press").hear(0.3)
        for volume in (1, 0.5)
    )
    assert ears.decibels(full) - ears.decibels(half) == pytest.approx(12, abs=0.1)


@pytest.mark.parametrize(
    ("setting", "off", "on"),
    [("music_volume", 0, 1), ("muted", True, False), ("leaving_device", True, False)],
)
def test_going_quiet_is_ramped_and_the_music_keeps_time(desk, setting, off, on):
    ears, steady = desk(tune="menu"), desk(tune="menu")
    ears.hear(0.1), steady.hear(0.1)

    setattr(ears.controls, setting, off)
    heard, whole = ears.hear(0.2), steady.hear(0.2)
    loud = np.abs(whole) > 0.005
    gain = heard[loud] / whole[loud]
    assert (gain[0], gain[-1]) == pytest.approx((1, 0), abs=0.02)
    assert np.abs(np.diff(gain)).max() < 0.1

    setattr(ears.controls, setting, on)
    ears.hear(0.2), steady.hear(0.2)
    assert np.array_equal(ears.hear(0.3), steady.hear(0.3))


def test_mute_silences_effects_too(desk):
    assert not desk(muted=True).play("fanfare").hear(0.3).any()


def test_the_limiter_catches_a_spike_anywhere_in_a_block():
    for place in range(BLOCK):
        limiter = Compressor(-1, ratio=np.inf, release_seconds=0.08)
        blocks = np.zeros((2, 2, BLOCK), np.float32)
        blocks[0, 1, place] = 8
        peak = max(limiter.process(block).max() for block in blocks)
        assert peak == pytest.approx(amplitude(-1), rel=1e-5)


def test_speech_turns_the_music_down_but_not_the_effects(desk):
    ears, steady = desk(tune="play", ducked=True), desk(tune="play")
    ears.hear(0.2), steady.hear(0.2)
    assert ears.decibels(steady.hear(0.3)) - ears.decibels(ears.hear(0.3)) == pytest.approx(
        12, abs=0.1
    )
    assert np.array_equal(desk(ducked=True).play("sort").hear(0.3), desk().play("sort").hear(0.3))
