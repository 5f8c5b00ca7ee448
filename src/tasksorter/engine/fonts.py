"""Font files, and which of them draws each character: the face's own, or else the system's."""

import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import groupby
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tasksorter.engine import glyphs, scripts, system_fonts
from tasksorter.engine.glyphs import MEASURING_SIZE, opened

_IN_NO_FONT = "\U0010ffff"
_SYSTEM_SCALE = 0.88
_EMOJI_SIZES = (109, 96)  # Noto's and Apple's emoji are bitmaps, which open at no other size


@dataclass(frozen=True)
class Font:
    path: Path
    scale: float = 1.0  # evens out fonts that look larger than others at one size
    skips: str = ""  # characters that it has, but draws too badly to use
    emoji_size: int | None = None  # the one size at which it draws, in colour


@dataclass(frozen=True, eq=False)  # a key of many caches, and its fonts are slow to hash
class Face:
    """Fonts in order of preference. `cap_height` and `pitch` are shares of the size."""

    fonts: tuple[Font, ...]
    cap_height: float
    pitch: float


@dataclass(frozen=True)
class TextRun:
    """A stretch of a line in one font and direction. `start` is its index in the line's text."""

    font: Font
    text: str
    start: int = 0
    leftward: bool = False

    @property
    def is_plain(self) -> bool:
        return not (self.leftward or self.font.emoji_size) and glyphs.can_set(self.text)

    @property
    def width(self) -> float:
        """As a share of the size."""
        if self.is_plain:
            return glyphs.width(self.font.path, self.text) * self.font.scale
        size = self.font.emoji_size or MEASURING_SIZE
        return self.length_in(opened(self.font.path, size)) * self.font.scale / size

    def length_in(self, sized: ImageFont.FreeTypeFont) -> float:
        text, direction = self.for_pillow(sized)
        return sized.getlength(text, direction=direction)

    def for_pillow(self, sized: ImageFont.FreeTypeFont) -> tuple[str, str | None]:
        """The text and direction to draw. Pillow shapes text only where it finds FriBiDi."""
        if sized.layout_engine == ImageFont.Layout.RAQM:
            return self.text, "rtl" if self.leftward else "ltr"
        text = scripts.shaped_by_hand(self.text, self.leftward)
        return "".join(char for char in text if not _is_invisible(char)), None


@lru_cache(maxsize=256)
def runs(face: Face, text: str, leftward: bool = False) -> Sequence[TextRun]:
    """From left to right as they are seen. `leftward` is the direction of the whole text."""
    chars = scripts.clusters(text)
    nesting = scripts.levels(chars, leftward) if leftward or not text.isascii() else [0] * len(text)
    found, levels, start = [], [], 0
    chosen = zip(map(_chooser(face), chars), nesting, chars, strict=True)
    for (font, level), same in groupby(chosen, lambda one: one[:2]):
        stretch = [char for _, _, char in same]
        for piece in stretch if font.emoji_size else ["".join(stretch)]:
            found.append(TextRun(font, piece, start, level % 2 == 1))
            levels.append(level)
            start += len(piece)
    return [found[index] for index in scripts.left_to_right(levels)] if any(levels) else found


@lru_cache(maxsize=16384)
def width_of(face: Face, text: str) -> float:
    """As a share of the size."""
    return sum(run.width for run in runs(face, text))


def prepare(face: Face, text: str) -> None:
    """Open the fonts that this text will need, so that no later frame has to."""
    for char in {ord(char) >> 7: char for char in set(text)}.values():
        width_of(face, char)


def caret_at(face: Face, text: str, index: int) -> float:
    """How far from the left of a line the caret stands, as a share of the size."""
    x = 0.0
    for run in runs(face, text, scripts.runs_leftward(text)):
        if run.start < index <= run.start + len(run.text) or run.start == index == 0:
            before = TextRun(run.font, run.text[: index - run.start], 0, run.leftward).width
            return x + (run.width - before if run.leftward else before)
        x += run.width
    return x


@lru_cache(maxsize=256)
def emoji(font: Font, cluster: str) -> tuple[Image.Image, int]:
    """Premultiplied pixels at the font's one size, and the row of their baseline."""
    sized = opened(font.path, font.emoji_size or MEASURING_SIZE)
    text, _ = TextRun(font, cluster).for_pillow(sized)
    ascent, descent = sized.getmetrics()
    image = Image.new("RGBA", (max(1, ceil(sized.getlength(text))), ascent + descent))
    ImageDraw.Draw(image).text((0, ascent), text, "black", sized, "ls", embedded_color=True)
    return image.convert("RGBa"), ascent


@cache
def _chooser(face: Face) -> Callable[[str], Font]:
    return cache(partial(_font_for, face))


def _font_for(face: Face, cluster: str) -> Font:
    chars = [char for char in cluster if not _is_invisible(char)]
    colour = _emoji_font() if scripts.is_emoji(cluster) else None
    if colour and _has_all(colour, chars[:1]):
        return colour
    for font in face.fonts:
        if cluster not in font.skips and (cluster.isascii() or _has_all(font, chars)):
            return font
    system = [Font(path, _SYSTEM_SCALE) for path in system_fonts.for_character(cluster[0])]
    others = (font for font in (*system, _emoji_font()) if font and _has_all(font, chars))
    return next(others, face.fonts[-1])


@cache
def _emoji_font() -> Font | None:
    for path in system_fonts.for_emoji():
        for size in _EMOJI_SIZES:
            with suppress(OSError):
                font = Font(path, _SYSTEM_SCALE * 0.9, emoji_size=size)
                if opened(path, size).getmask("\U0001f600", "RGBA").getbbox():
                    return font
    return None


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"


def _has_all(font: Font, chars: list[str]) -> bool:
    """Pillow has no such test, so each is compared with the box drawn for a missing one."""
    with suppress(OSError):  # an installed font may be damaged
        return all(_look_of(font, char) != _look_of(font, _IN_NO_FONT) for char in chars)
    return False


@lru_cache(maxsize=1024)
def _look_of(font: Font, char: str) -> tuple[object, ...]:
    sized = _unshaped(font.path, font.emoji_size or 12)
    return sized.getbbox(char), b"" if font.emoji_size else bytes(sized.getmask(char))


@cache
def _unshaped(path: Path, pixels: int) -> ImageFont.FreeTypeFont:
    """Shaping would put a dotted circle under a lone mark, even one that the font lacks."""
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)
