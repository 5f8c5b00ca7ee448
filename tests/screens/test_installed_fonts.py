"""Scripts that need the system's fonts, which the window tests install."""

from tasksorter.engine import fonts
from tasksorter.engine.typesetting import fit, render
from tasksorter.ui.look import Look

HAND = Look().hand(40)


def glyphs(text):
    runs = fonts.runs(HAND.face, text, leftward=True)
    return [glyph for run in runs for glyph, *_ in run.shaped.glyphs]


def test_arabic_letters_take_their_joined_forms():
    for word in ("لا", "سلم", "پشم"):
        alone = {glyph for letter in word for glyph in glyphs(letter)}
        assert 0 not in alone
        assert alone.isdisjoint(glyphs(word))


def test_a_joined_arabic_word_is_drawn_with_no_gap():
    ink = render(fit("سلم", HAND), 1).image.getchannel(3)
    ink = ink.crop(ink.getbbox())
    assert all(
        ink.crop((x, 0, x + 1, ink.height)).getextrema()[1] > 200 for x in range(2, ink.width - 2)
    )
