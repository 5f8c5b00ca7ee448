"""Font files, and which of them draws each character: the face's own, or else the system's."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import groupby
from pathlib import Path

from tasksorter.engine import glyphs, scripts, shaping, system_fonts

_SYSTEM_SCALE = 0.88


@dataclass(frozen=True)
class Font:
    path: Path
    scale: float = 1.0  # evens out fonts that look larger than others at one size
    skips: str = ""  # characters that it has, but draws too badly to use
    is_emoji: bool = False


@dataclass(frozen=True, eq=False)  # a key of many caches, and its fonts are slow to hash
class Face:
    """Fonts in order of preference. `cap_height` and `pitch` are shares of the size."""

    fonts: tuple[Font, ...]
    cap_height: float
    pitch: float


@dataclass(frozen=True)
class TextRun:
    """A stretch of one font, script and direction. `start` is its index in the line's text."""

    font: Font
    text: str
    start: int = 0
    leftward: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether `glyphs` draws it. Otherwise `shaping` does."""
        return not (self.leftward or self.font.is_emoji) and glyphs.can_set(self.text)

    @property
    def shaped(self) -> shaping.Shaped:
        return shaping.shape(self.font.path, self.text, self.leftward)

    @property
    def width(self) -> float:
        """As a share of the size."""
        width = glyphs.width(self.font.path, self.text) if self.is_plain else self.shaped.width
        return width * self.font.scale


@lru_cache(maxsize=256)
def runs(face: Face, text: str, leftward: bool = False) -> Sequence[TextRun]:
    """From left to right as they are seen. `leftward` is the direction of the whole text."""
    chars = scripts.clusters(text)
    kinds = (
        [(0, "")] * len(chars) if glyphs.can_set(text) and not leftward else _kinds(chars, leftward)
    )
    found, levels, start = [], [], 0
    chosen = zip(map(_chooser(face), chars), kinds, chars, strict=True)
    for (font, (level, _)), same in groupby(chosen, lambda one: one[:2]):
        stretch = "".join(char for _, _, char in same)
        found.append(TextRun(font, stretch, start, level % 2 == 1))
        levels.append(level)
        start += len(stretch)
    return [found[index] for index in scripts.left_to_right(levels)] if any(levels) else found


def _kinds(chars: Sequence[str], leftward: bool) -> Sequence[tuple[int, str]]:
    """Each cluster's level and script. Punctuation goes with the script before it."""
    kinds, script = [], ""
    for char, level in zip(chars, scripts.levels(chars, leftward), strict=True):
        script = shaping.script_of(char) or script
        kinds.append((level, script))
    return kinds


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


@cache
def _chooser(face: Face) -> Callable[[str], Font]:
    return cache(partial(_font_for, face))


def _font_for(face: Face, cluster: str) -> Font:
    chars = [char for char in cluster if not _is_invisible(char)]
    colour = _emoji_font() if scripts.is_emoji(cluster) else None
    if colour and shaping.has_all(colour.path, chars[:1]):
        return colour
    for font in face.fonts:
        if cluster not in font.skips and (cluster.isascii() or shaping.has_all(font.path, chars)):
            return font
    system = [Font(path, _SYSTEM_SCALE) for path in system_fonts.for_character(cluster[0])]
    others = (
        font for font in (*system, _emoji_font()) if font and shaping.has_all(font.path, chars)
    )
    return next(others, face.fonts[-1])


@cache
def _emoji_font() -> Font | None:
    usable = (path for path in system_fonts.for_emoji() if shaping.has_all(path, "\U0001f600"))
    return next((Font(path, _SYSTEM_SCALE * 0.9, is_emoji=True) for path in usable), None)


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"
