"""Fast text for alphabets that need no shaping: each letter is drawn and measured only once.

FreeType takes about 6 ms over a card's words. Pasting letters that it has drawn takes a tenth.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

MEASURING_SIZE = 200

# Latin, Greek, Cyrillic and common punctuation, without combining marks or the soft hyphen.
_UNSHAPED = re.compile(r"[ -~\xa0-\xac\xae-\u024f\u0370-\u0482\u2010-\u2027]*")


@lru_cache(maxsize=48)
def opened(path: Path, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, pixels)


def can_set(text: str) -> bool:
    """Whether it needs no shaping, so that this module can draw it."""
    return _UNSHAPED.fullmatch(text) is not None


def width(path: Path, text: str) -> float:
    """As a share of the size."""
    return sum(_advance(path, text[index : index + 2]) for index in range(len(text)))


def draw(
    mask: Image.Image, at: tuple[int, int], text: str, path: Path, pixels: float, stroke: int
) -> None:
    """`at` is the left end of the baseline."""
    pen, x = ImageDraw.Draw(mask), float(at[0])
    for index, char in enumerate(text):
        if not char.isspace():
            glyph, left, top = _glyph(path, pixels, char, stroke)
            pen.bitmap((round(x) + left, at[1] + top), glyph, 255)
        x += _advance(path, text[index : index + 2]) * pixels


def warm_up(text: str, path: Path, pixels: float) -> Iterator[None]:
    """Draws the letters that `draw` will need, and yields after each new one."""
    for char in dict.fromkeys(text.replace(" ", "")):
        drawn = _glyph.cache_info().misses
        _glyph(path, pixels, char, 0)
        if _glyph.cache_info().misses > drawn:
            yield


@lru_cache(maxsize=16384)
def _advance(path: Path, pair: str) -> float:
    """From the first letter to the next, kerned. An f would be measured as a ligature."""
    if len(pair) == 1:
        return opened(path, MEASURING_SIZE).getlength(pair) / MEASURING_SIZE
    if pair[0] == "f":
        return _advance(path, "f")
    return opened(path, MEASURING_SIZE).getlength(pair) / MEASURING_SIZE - _advance(path, pair[1])


@lru_cache(maxsize=2048)  # about 2 kB each
def _glyph(path: Path, pixels: float, char: str, stroke: int) -> tuple[Image.Image, int, int]:
    font = opened(path, pixels)
    left, top, right, bottom = map(int, font.getbbox(char, stroke_width=stroke, anchor="ls"))
    glyph = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(glyph).text((-left, -top), char, 255, font, "ls", stroke_width=stroke)
    return glyph, left, top
