"""Breaks text into lines that fit a box, and draws them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from math import ceil, hypot, inf

from PIL import Image, ImageDraw

from tasksorter.engine import fonts, glyphs, scripts
from tasksorter.engine.art import Bitmap, as_texture
from tasksorter.engine.fonts import Face, TextRun
from tasksorter.engine.geometry import Colour, Rect

_SHRINK_STEP = 0.95
_ELLIPSIS = "…"
_DROP = (0.045, 0.06)  # where outlined text has its drop shadow, as shares of the size
_UNSPACED = re.compile(
    "[\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u2e80-\\u9fff\\uff00-\\uffef\\U0001f000-\\U0003ffff]"
)
_NEVER_FIRST = "、。，．！？：；）」』】ー々ゃゅょっャュョッ,.!?:;)ะา"
_NEVER_LAST = "（「『【(เแโใไ"

_Placed = tuple[TextRun, tuple[int, int], float]  # with its baseline origin and size, in pixels


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True)
class Style:
    """Text shrinks from `size` to `smallest` in order to fit, and is then cut short."""

    face: Face
    size: float
    smallest: float
    colour: Colour
    outline: Colour | None = None
    pitch: float | None = None  # a fixed distance between lines, for ruled paper

    def pitch_at(self, size: float) -> float:
        return self.pitch or size * self.face.pitch


@dataclass(frozen=True)
class Block:
    """Text as it will be set. Its pivot is at mid-height, on the side that it is aligned to."""

    style: Style
    size: float
    lines: tuple[str, ...]
    align: Align
    clipped: bool = False
    breaks_a_word: bool = False

    @property
    def width(self) -> float:
        return max(fonts.width_of(self.style.face, line) for line in self.lines) * self.size

    @property
    def height(self) -> float:
        return (len(self.lines) - 1) * self.style.pitch_at(self.size) + self.size

    @property
    def box(self) -> Rect:
        return Rect(-self.width * self.align.value, -self.height / 2, self.width, self.height)


@lru_cache(maxsize=2048)
def fit(
    text: str,
    style: Style,
    width: float = inf,
    height: float = inf,
    max_lines: int = 1,
    align: Align = Align.CENTRE,
) -> Block:
    """The text at the largest size at which it fits, or else cut short at the smallest."""
    size = style.size
    while True:
        at_smallest = size <= style.smallest
        room = min(max_lines, 1 + (height - size) / style.pitch_at(size))
        lines = _wrap(text, style.face, width / size, break_words=at_smallest)
        if lines is not None and len(lines) <= room:
            apart = text.replace("-", "- ")  # a break after a hyphen leaves the words whole
            broken = at_smallest and not _wrap(apart, style.face, width / size, break_words=False)
            return Block(style, size, tuple(lines), align, breaks_a_word=broken)
        if lines is not None and at_smallest:
            kept = lines[: max(1, int(room))]
            if kept != lines:
                kept[-1] = _cut_short(kept[-1], style.face, width / size)
            return Block(style, size, tuple(kept), align, clipped=True)
        size = max(style.smallest, size * _SHRINK_STEP)


def _wrap(text: str, face: Face, width: float, *, break_words: bool) -> list[str] | None:
    """None if a word is too long for a line and may not be broken."""
    space = fonts.width_of(face, " ")
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for number, word in enumerate(paragraph.split(" ")):
            pieces = _pieces(word)
            if any(fonts.width_of(face, piece) > width for piece in pieces):
                if not break_words:
                    return None
                pieces = re.split("(?<=-)", word)
                if any(fonts.width_of(face, piece) > width for piece in pieces):
                    pieces = scripts.clusters(word)
            gap = " " if number else ""
            for piece in pieces:
                needed = fonts.width_of(face, piece)
                if line and used + space * len(gap) + needed > width:
                    lines.append(line)
                    line, used, gap = "", 0.0, ""
                line += gap + piece
                used += space * len(gap) + needed
                gap = ""
        lines.append(line)
    return lines


@lru_cache(maxsize=4096)
def _pieces(word: str) -> list[str]:
    """Scripts that have no spaces may break between characters, though not before a stop."""
    if not _UNSPACED.search(word):
        return [word]
    pieces: list[str] = []
    for char in scripts.clusters(word):
        last = pieces[-1][-1] if pieces else ""
        may_break = _UNSPACED.match(char) or _UNSPACED.match(last)
        if last and (not may_break or char[0] in _NEVER_FIRST or last in _NEVER_LAST):
            pieces[-1] += char
        else:
            pieces.append(char)
    return pieces


def _cut_short(line: str, face: Face, width: float) -> str:
    chars = scripts.clusters(line)
    while chars and fonts.width_of(face, "".join(chars) + _ELLIPSIS) > width:
        chars.pop()
    return "".join(chars).rstrip() + _ELLIPSIS


def render(block: Block, density: float, box: Rect | None = None) -> Bitmap:
    """Draw a block, into `box` if it is given and otherwise into just enough room."""
    box = box or block.box.grown(block.size * 0.3 + block.width * 0.01)
    size = ceil(box.width * density), ceil(box.height * density)
    style = block.style
    # Pillow blends this mode's four bands alike, so painting through a mask premultiplies.
    image = Image.new("RGBX", size)
    placed = list(_laid_out(block, density, box))
    if style.outline:
        edge = _mask(placed, size, stroke=round(max(2.0, block.size * 0.075) * density))
        drop_x, drop_y = (round(share * block.size * density) for share in _DROP)
        for offset in ((drop_x, drop_y), (0, 0)):
            _paint(image, style.outline, edge, offset)
    _paint(image, style.colour, _mask(placed, size, stroke=0), (0, 0))
    for run, at, pixels in placed:
        if run.font.is_emoji:
            _paint_emoji(image, run, at, pixels)
    return Bitmap(as_texture(image), Rect(box.left, box.top, size[0] / density, size[1] / density))


def warm_up(block: Block, density: float) -> Iterator[None]:
    """Does the slow part of `render` beforehand, in small steps."""
    for run, _, pixels in _laid_out(block, density, Rect(0, 0, 0, 0)):
        if run.is_plain:
            yield from glyphs.warm_up(run.text, run.font.path, pixels)


def _paint(image: Image.Image, colour: Colour, mask: Image.Image, at: tuple[int, int]) -> None:
    if inked := mask.getbbox():
        image.paste((*colour, 255), (at[0] + inked[0], at[1] + inked[1]), mask.crop(inked))


def _paint_emoji(image: Image.Image, run: TextRun, at: tuple[int, int], pixels: float) -> None:
    for picture, left, top in run.shaped.pictures(pixels):
        bands = Image.frombytes(image.mode, picture.size, picture.tobytes())
        inked = picture.getchannel(3).point(lambda alpha: 255 * alpha)
        image.paste(bands, (at[0] + left, at[1] + top), inked)


def _laid_out(block: Block, density: float, box: Rect) -> Iterator[_Placed]:
    face, pitch = block.style.face, block.style.pitch_at(block.size)
    baseline = (block.size * face.cap_height - (len(block.lines) - 1) * pitch) / 2 - box.top
    leftward = scripts.runs_leftward("".join(block.lines))
    for number, line in enumerate(block.lines):
        runs = fonts.runs(face, line, leftward)
        # Left-aligned text with nothing to follow it needs no measuring, which halves its cost.
        plain = block.align is Align.LEFT and not leftward
        width = 0.0 if plain else fonts.width_of(face, line) * block.size
        x = -width * block.align.value
        if leftward and block.align is Align.LEFT:
            x = block.width - width
        y = round((baseline + number * pitch) * density)
        for run in runs:
            pixels = round(block.size * run.font.scale * density * 2) / 2
            yield run, (round((x - box.left) * density), y), pixels
            if run is not runs[-1]:
                x += run.width / run.font.scale * pixels / density


def _mask(placed: Sequence[_Placed], size: tuple[int, int], stroke: int) -> Image.Image:
    mask = Image.new("L", size)
    pen = ImageDraw.Draw(mask)
    for run, at, pixels in placed:
        if run.is_plain:
            glyphs.draw(mask, at, run.text, run.font.path, pixels, stroke)
        elif not run.font.is_emoji:
            letters, left, top = run.shaped.mask(pixels)
            for x, y in _ring(stroke):
                pen.bitmap((at[0] + left + x, at[1] + top + y), letters, 255)
    return mask


def _ring(radius: int) -> set[tuple[int, int]]:
    """Where to stamp a shape in order to thicken it by `radius`."""
    span = range(-radius, radius + 1)
    return {(x, y) for x in span for y in span if round(hypot(x, y)) in (0, radius // 2, radius)}
