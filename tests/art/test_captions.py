import re
import tomllib

import pytest

from tasksorter.engine import art
from tasksorter.engine.captions import captions_of, lettered
from tasksorter.language import use_language
from tasksorter.paths import RESOURCES

CAPTIONED = tomllib.loads((RESOURCES / "captions.toml").read_text("utf-8"))


def test_no_drawing_holds_a_word_that_could_not_be_translated():
    words = {
        word
        for path in (RESOURCES / "art").rglob("*.svg")
        for word in re.findall(
            r">([^<]*[A-Za-z]{3}[^<]*)</(?:text|tspan)>", path.read_text("utf-8")
        )
    }
    assert words == {"SORTER"}


@pytest.mark.parametrize("name", CAPTIONED)
def test_a_drawing_is_lettered_in_the_language_in_use(name):
    order = art.Request(name, 0.5, None)
    bare, english = art.load(*order), lettered(order, captions_of(name))
    use_language("pseudo")
    pseudo = lettered(order, captions_of(name))
    assert bare.box == english.box == pseudo.box
    assert len({bitmap.image.tobytes() for bitmap in (bare, english, pseudo)}) == 3
