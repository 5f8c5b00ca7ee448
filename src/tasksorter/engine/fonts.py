"""Font files, and which of them draws each character."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from PIL import ImageFont

_MEASURING_SIZE = 200
_IN_NO_FONT = "\U0010ffff"


@dataclass(frozen=True)
class Font:
    path: Path
    scale: float = 1.0  # evens out fonts that look larger than others at one size
    skips: str = ""  # characters that it has, but draws too badly to use


@dataclass(frozen=True)
class Face:
    """Fonts in order of preference. `cap_height` and `pitch` are shares of the size."""

    fonts: tuple[Font, ...]
    cap_height: float
    pitch: float


@lru_cache(maxsize=128)
def opened(path: Path, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, pixels)


def runs(face: Face, text: str) -> list[tuple[Font, str]]:
    return [(font, "".join(chars)) for font, chars in groupby(text, lambda c: _font_for(face, c))]


@lru_cache(maxsize=16384)
def width_of(face: Face, text: str) -> float:
    """As a share of the size."""
    return sum(
        opened(font.path, _MEASURING_SIZE).getlength(run) * font.scale / _MEASURING_SIZE
        for font, run in runs(face, text)
    )


@lru_cache(maxsize=8192)
def _font_for(face: Face, char: str) -> Font:
    for font in face.fonts:
        if char not in font.skips and (char.isascii() or _has_glyph(font.path, char)):
            return font
    return face.fonts[-1]


def _has_glyph(path: Path, char: str) -> bool:
    """Pillow does not say, but it draws every missing character as the same box."""
    font = opened(path, 24)
    return bytes(font.getmask(char)) != bytes(font.getmask(_IN_NO_FONT))
