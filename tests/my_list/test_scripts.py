"""A task in any script is set legibly, whichever fonts the machine has."""

import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st

from tasksorter.engine import fonts, scripts, shaping, system_fonts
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
        ("אב cd (ef)", "cd (ef) בא"),
        ("אב levels: 7", "levels: 7 בא"),
    ],
)
def test_mixed_directions_are_seen_in_reading_order(text, seen):
    assert as_seen(text) == seen


def glyph_names(text):
    runs = fonts.runs(HAND.face, text, scripts.runs_leftward(text))
    return [
        run.shaped.font.glyph_to_string(glyph) for run in runs for glyph, *_ in run.shaped.glyphs
    ]


def test_hindi_vowels_lead_and_conjuncts_join_even_after_latin_in_the_same_font():
    assert glyph_names("बिल")[1:] == glyph_names("बल")
    assert len(glyph_names("क्ष")) == 1
    assert glyph_names("a क्ष") == [*glyph_names("a "), *glyph_names("क्ष")]


def test_a_bracket_is_mirrored_in_leftward_text():
    assert glyph_names("א(")[0] == glyph_names(")")[0]


def test_a_colour_glyph_is_painted_upright_on_the_baseline(tmp_path):
    font = TTFont(FONTS / "Bungee_400Regular.ttf")
    font["COLR"], font["CPAL"] = buildCOLR({"L": [("L", 0)]}), buildCPAL([[(1, 0, 0, 1)]])
    font.save(tmp_path / "colour.ttf")
    shaped = shaping.shape(tmp_path / "colour.ttf", "L")
    [(picture, _, top)], mask = shaped.pictures(50), shaped.mask(50)
    right, bottom = picture.width - 5, picture.height - 5
    assert (top, top + picture.height) == pytest.approx((mask.top, 0), abs=1)
    assert picture.getpixel((right, bottom)) == (255, 0, 0, 255)
    assert picture.getpixel((right, 5))[3] == mask.image.getpixel((right, 5)) == 0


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
    installed = [tmp_path / "damaged.ttf", tmp_path / "gone.ttf", bungee, noto]
    monkeypatch.setattr(system_fonts, "for_character", lambda char: installed)
    face = fonts.Face((fonts.Font(FONTS / "Kalam_700Bold.ttf"),), 0.5, 1)
    assert [run.font.path for run in fonts.runs(face, "aж")] == [face.fonts[0].path, noto]


@given(st.text(st.characters(exclude_categories=["Cc"]), max_size=24))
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
