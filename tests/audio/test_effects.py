import numpy as np
import pytest

from tasksorter.audio.bank import Bank
from tasksorter.audio.controls import Stop
from tasksorter.audio.cues import EFFECTS, TUNES
from tasksorter.audio.samples import RATE, amplitude
from tasksorter.audio.studio import loudness

C4_TO_E6 = [60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 84, 86, 88]
CEILING = amplitude(-1) + 1e-6


@pytest.mark.parametrize(("step", "note"), list(enumerate(C4_TO_E6)))
def test_the_streak_climbs_the_pentatonic_in_tune(desk, step, note):
    ears = desk().play("sort", step=step)
    assert ears.note(ears.hear(0.4)) == pytest.approx(note, abs=0.05)


def test_a_long_streak_sways_among_the_top_notes(desk):
    ears = desk()
    notes = [round(ears.note(desk().play("sort", step=n).hear(0.2))) for n in range(12, 42)]
    assert set(notes) == set(C4_TO_E6[-4:])
    assert np.all(np.diff(notes) != 0)


@pytest.mark.parametrize(("effect", "root"), [("count", 72), ("star", 84), ("logo", 60)])
def test_other_pitched_effects_climb_too(desk, effect, root):
    ears = desk()
    notes = [round(ears.note(desk().play(effect, step=n).hear(0.1))) for n in (-1, 0, 2, 3)]
    assert notes == [root, root, root + 4, root + 7]


def test_an_unpitched_effect_ignores_the_step(desk):
    assert np.array_equal(desk().play("miss", step=7).hear(0.2), desk().play("miss").hear(0.2))


@pytest.mark.parametrize("effect", EFFECTS)
def test_every_effect_is_prompt_audible_and_clean_at_both_ends(desk, bank, effect):
    sound = desk().play(effect).hear(bank.effect(effect).shape[1] / RATE + 0.01)
    audible = np.flatnonzero(sound)
    assert -38 < loudness(np.stack([sound, sound])) < -13
    assert np.argmax(np.abs(sound) > 0.002) < 0.045 * RATE
    assert abs(sound[audible[0]]) < 0.002
    assert abs(sound[audible[-1]]) < 0.002


@pytest.mark.parametrize("tune", TUNES)
def test_a_sort_and_a_miss_stand_clear_of_the_music(desk, tune):
    ears = desk(tune=tune)
    music = ears.decibels(ears.hear(2))
    for effect in ("sort", "miss"):
        assert ears.decibels(desk().play(effect).hear(0.1)) > music + 4


def test_repeats_are_different_takes(desk):
    ears = desk()
    first, second = (ears.play("deal").hear(1) for _ in range(2))
    assert abs(np.corrcoef(first, second)[0, 1]) < 0.5


def test_twenty_coins_at_once_are_louder_than_one_and_do_not_clip(desk):
    ears = desk()
    for _ in range(20):
        ears.play("coin")
    shower = ears.stereo(0.5)
    assert np.abs(shower).max() <= CEILING
    assert 3 < ears.decibels(shower) - ears.decibels(desk().play("coin").hear(0.5)) < 15


def test_everything_at_once_is_limited_and_not_flattened(desk):
    ears = desk(tune="rush")
    for effect in EFFECTS:
        ears.play(effect, gain=2, pan=-1)
    din = np.abs(ears.stereo(1))
    assert 0.5 < din.max() <= CEILING
    assert np.count_nonzero(din > 0.999 * din.max()) < 10


def test_the_fuse_hisses_for_as_long_as_a_card_burns(desk):
    ears = desk().play("fuse")
    levels = [ears.decibels(ears.hear(0.2)) for _ in range(19)]
    assert min(levels[:16]) > -42
    assert levels[-1] < -70


def test_stop_fades_one_effect_and_leaves_the_rest(desk):
    ears, without = desk().play("fuse").play("fanfare"), desk().play("fanfare")
    ears.hear(0.5), without.hear(0.5)
    ears.controls.requests.append(Stop("fuse"))
    fading = ears.hear(0.03) - without.hear(0.03)
    ears.hear(0.6), without.hear(0.6)
    assert np.abs(fading[-200:]).max() > 0.002
    assert ears.hear(0.3) == pytest.approx(without.hear(0.3), abs=0.002)


def test_pan_and_gain(desk):
    ears = desk()
    left, right = desk().play("tick", pan=-0.7).stereo(0.2).T
    assert ears.decibels(left) > ears.decibels(right) + 10
    full, half = (desk().play("focus", gain=gain).hear(0.1) for gain in (1, 0.5))
    assert half == pytest.approx(full / 2, abs=1e-6)


def test_what_is_not_yet_synthesised_is_silent(desk, catalogue):
    assert not desk(Bank(catalogue), tune="play").play("sort").hear(0.1).any()


def test_the_wanted_tune_is_synthesised_before_the_rounds_effects(bank):
    notes, bank = bank.notes, Bank(bank.catalogue)
    bank.notes.update(notes)  # only to save time
    next(_ for _ in bank.fill(lambda: "menu") if bank.arrangements)
    assert list(bank.arrangements) == ["menu"]
    assert bank.effect("press") is not None
    assert bank.effect("sort") is None
