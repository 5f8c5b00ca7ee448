import pytest
from PIL import Image, ImageDraw, ImageStat

from tasksorter.engine import glyphs
from tasksorter.paths import FONTS

NOTO = FONTS / "NotoSans-Bold.ttf"


@pytest.mark.parametrize("stroke", [0, 4])
@pytest.mark.parametrize("text", ["AVATAR, To Wave", "Zoë’s jörð", "Жук Ωμέγα"])
def test_pasted_letters_cover_what_freetype_would_draw(text, stroke):
    ours, theirs = (Image.new("L", (700, 120)) for _ in range(2))
    font = glyphs.opened(NOTO, 60)
    glyphs.draw(ours, (20, 80), text, NOTO, 60, stroke)
    ImageDraw.Draw(theirs).text((20, 80), text, 255, font, "ls", stroke_width=stroke)
    assert ours.getbbox() == pytest.approx(theirs.getbbox(), abs=4)
    assert ImageStat.Stat(ours).sum == pytest.approx(ImageStat.Stat(theirs).sum, rel=0.02)
    assert glyphs.width(NOTO, text) * 60 == pytest.approx(font.getlength(text), abs=4)


@pytest.mark.parametrize("text", ["e\u0301", "שלום", "हिन्दी", "語", "🙂"])
def test_text_that_needs_shaping_is_left_to_pillow(text):
    assert not glyphs.can_set(text)
