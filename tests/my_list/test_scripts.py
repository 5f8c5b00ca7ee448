"""A task in any script is set legibly, whichever fonts the machine has."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tasksorter.engine import fonts, scripts, system_fonts
from tasksorter.engine.typesetting import Align, fit, render
from tasksorter.paths import FONTS
from tasksorter.ui.look import Look

HAND = Look().hand(32)


def as_seen(text):
    runs = fonts.runs(HAND.face, text, scripts.runs_leftward(text))
    return "".join(run.text[::-1] if run.leftward else run.text for run in runs)


def test_what_reads_as_one_character_is_never_split():
    chars = ["e\u0301", "👨\u200d👩\u200d👧", "🇯🇵", "🇫🇷", "👍🏽", "1\ufe0f\u20e3", "क्षि", "น้ำ"]
    assert scripts.clusters("".join(chars)) == chars


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("ab אב גד cd", "ab דג בא cd"),
        ("אב 10:30 גד", "דג 10:30 בא"),
        ("אב cd ef!", "!cd ef בא"),
        ("אב 50%", "50% בא"),
    ],
)
def test_mixed_directions_are_seen_in_reading_order(text, seen):
    assert as_seen(text) == seen


def test_without_shaping_arabic_is_joined_and_hindi_vowels_lead():
    assert scripts.shaped_by_hand("باب", leftward=True) == "ب\ufe8e\ufe91"
    assert scripts.shaped_by_hand("बिल", leftward=False) == "िबल"


def test_the_caret_moves_leftward_through_hebrew():
    places = [fonts.caret_at(HAND.face, "אבג", index) for index in range(4)]
    assert places == sorted(set(places), reverse=True)


def test_text_without_spaces_wraps_at_full_size_and_never_before_a_stop():
    text = "宿題。" * 12
    block = fit(text, HAND, 300, 400, 99)
    assert (block.size, "".join(block.lines)) == (32, text)
    assert len(block.lines) > 1
    assert not any(line.startswith("。") for line in block.lines)


def test_a_system_font_is_used_only_if_it_opens_and_has_the_character(monkeypatch, tmp_path):
    (tmp_path / "damaged.ttf").write_text("not a font")
    noto, bungee = FONTS / "NotoSans-Bold.ttf", FONTS / "Bungee_400Regular.ttf"
    installed = [tmp_path / "damaged.ttf", bungee, noto]
    monkeypatch.setattr(system_fonts, "for_character", lambda char: installed)
    face = fonts.Face((fonts.Font(FONTS / "Kalam_700Bold.ttf"),), 0.5, 1)
    assert [run.font.path for run in fonts.runs(face, "aж")] == [face.fonts[0].path, noto]


@given(st.text(st.characters(exclude_categories=["Cs", "Cc"]), max_size=24))
def test_any_text_is_set_within_its_box(text):
    block = fit(text, HAND, 400, 80, 2, Align.LEFT)
    assert len(block.lines) <= 2
    assert render(block, 0.5).image.width > 0
    runs = sorted(fonts.runs(HAND.face, text, scripts.runs_leftward(text)), key=lambda r: r.start)
    assert "".join(run.text for run in runs) == text


def test_light_text_is_premultiplied_so_its_edges_stay_thin():
    block = fit("points 🙂", Look().label(22, (255, 255, 255)), 400, 80, 1, Align.LEFT)
    pixels = list(render(block, 1).image.getdata())
    assert any(0 < alpha < 255 for *_, alpha in pixels)
    assert all(max(colour) <= alpha + 12 for *colour, alpha in pixels)
