import copy
from dataclasses import replace

import numpy as np
import pytest

from tasksorter.audio.pitch import PENTATONIC
from tasksorter.audio.samples import RATE, frames_in

TEMPOS = {"menu": 92, "title": 92, "play": 126, "rush": 152, "battle": 138}
TEMPOS |= {"crunch": 116, "evening": 84, "friday": 146}
C, F, G, A = 0, 5, 7, 9
HOP = 120
CLICK = 0.003  # the edge left by a jump of a thousandth of full scale


def beats(count, tune):
    return count * 60 / TEMPOS[tune]


def only(bank, *instruments):
    """The same bank with the other players sent home."""
    band = copy.copy(bank)
    band.arrangements = {
        name: replace(each, tracks=[t for t in each.tracks if t.part.instrument in instruments])
        for name, each in bank.arrangements.items()
    }
    return band


def onsets(sound):
    """How sharply the treble rises, every HOP frames."""
    treble = np.diff(sound, prepend=0)[: len(sound) // HOP * HOP].reshape(-1, HOP)
    level = np.convolve(np.abs(treble).mean(axis=1), np.hanning(7))
    return np.maximum(np.diff(level), 0)


def roots(ears, tune, bars):
    """The bass's pitch class at the start of each of the next bars."""
    heard = [ears.hear(beats(4, tune)) for _ in range(bars)]
    return [round(ears.note(bar[frames_in(0.03) : frames_in(0.16)])) % 12 for bar in heard]


def sharpest_edge(sound):
    """Large at a click; tiny for the bass and keys, which have almost no treble."""
    return np.abs(np.diff(sound, 4)).max()


@pytest.mark.parametrize("tune", TEMPOS)
def test_each_tune_keeps_its_tempo(desk, tune):
    pulse = onsets(desk(tune=tune).hear(beats(16, tune)))
    seconds = np.arange(len(pulse)) * HOP / RATE
    tempos = np.arange(80, 160, 0.25)
    fit = [abs(pulse @ np.exp(2j * np.pi * seconds * bpm / 30)) for bpm in tempos]  # in quavers
    assert tempos[np.argmax(fit)] == pytest.approx(TEMPOS[tune], abs=0.25)


@pytest.mark.parametrize("tune", TEMPOS)
def test_the_bass_follows_the_chords_round_the_loop(desk, bank, tune):
    first = {"battle": 2, "crunch": 2, "friday": 2, "evening": 3}.get(tune, 0)
    expected = ([C, G, A, F] * 2)[first : first + 5]
    assert roots(desk(only(bank, "bass"), tune=tune), tune, 5) == expected


@pytest.mark.parametrize(("tune", "rest"), [("rush", [A, F, C]), ("battle", [C, G, A])])
def test_a_change_keeps_its_place_in_the_phrase(desk, bank, tune, rest):
    ears = desk(only(bank, "bass"), tune="menu")
    ears.hear(beats(5.5, "menu"))
    ears.controls.tune = tune
    ears.hear(beats(0.5, "menu") + beats(2, tune))
    assert roots(ears, tune, 3) == rest


def test_a_change_waits_for_the_beat(desk):
    changed, steady = desk(tune="menu"), desk(tune="menu")
    changed.hear(beats(2.1, "menu")), steady.hear(beats(2.1, "menu"))
    changed.controls.tune = "rush"
    first_difference = np.flatnonzero(changed.hear(1) != steady.hear(1))[0] / RATE
    assert first_difference == pytest.approx(beats(0.9, "menu"), abs=0.003)


def test_no_click_at_the_loop(desk, bank):
    sound = desk(only(bank, "bass", "keys"), tune="menu").hear(beats(17, "menu"))
    assert np.abs(sound).max() > 0.1
    assert sharpest_edge(sound) < CLICK


@pytest.mark.parametrize("tune", ["play", "battle", None])
def test_no_click_at_a_change(desk, bank, tune):
    ears = desk(only(bank, "bass", "keys"), tune="menu")
    before = ears.hear(0.3)
    ears.controls.tune = tune
    after = ears.hear(1.5)
    assert ears.decibels(after[: frames_in(0.1)]) > -35
    assert sharpest_edge(np.concatenate([before, after])) < CLICK


def test_none_fades_out_and_the_next_tune_starts_a_phrase(desk, bank):
    ears = desk(only(bank, "bass"), tune="rush")
    ears.hear(2)
    ears.controls.tune = None
    levels = [ears.decibels(ears.hear(beats(1, "rush"))) for _ in range(4)]
    assert levels[0] > levels[1] > levels[2] > levels[3] == -200
    ears.controls.tune = "play"
    assert roots(ears, "play", 2) == [C, G]


def test_the_output_does_not_depend_on_the_devices_buffer_size(desk):
    whole, pieces = desk(tune="play").mixer, desk(tune="play").mixer
    sizes = [1, 441, 0, 960, 1024, 7] * 5
    assert b"".join(pieces.render(size) for size in sizes) == whole.render(sum(sizes))


@pytest.mark.parametrize("tune", TEMPOS)
def test_the_melody_is_pentatonic_and_nine_passes_all_differ(catalogue, tune):
    parts = [track.part for track in catalogue.arrangements[tune].tracks]
    passes = {tuple(part.lines[n % len(part.lines)] for part in parts) for n in range(9)}
    assert len(passes) == 9
    needed = catalogue.arrangements[tune].notes_needed()
    melody = {note % 12 for name, note in needed if name in ("kalimba", "marimba", "music-box")}
    assert melody == set(PENTATONIC)
