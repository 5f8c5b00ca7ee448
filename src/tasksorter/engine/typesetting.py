"""Breaks text into lines that fit a box, and draws them with Pillow."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from math import ceil, inf

from PIL import Image, ImageDraw

from tasksorter.engine import fonts
from tasksorter.engine.art import Bitmap
from tasksorter.engine.fonts import Face
from tasksorter.engine.geometry import Colour, Rect

_SHRINK_STEP = 0.95
_ELLIPSIS = "…"
_DROP = (0.045, 0.06)  # where outlined text has its second impression, as shares of the size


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
    size = style.size
    while True:
        at_smallest = size <= style.smallest
        room = min(max_lines, 1 + (height - size) / style.pitch_at(size))
        lines = _wrap(text, style.face, width / size, break_words=at_smallest)
        if lines is not None and len(lines) <= room:
            return Block(style, size, tuple(lines), align)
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
        line: list[str] = []
        used = 0.0
        for word in paragraph.split(" "):
            too_long = fonts.width_of(face, word) > width
            if too_long and not break_words:
                return None
            for piece in _pieces(word, face, width) if too_long else [word]:
                needed = fonts.width_of(face, piece)
                if line and used + needed > width:
                    lines.append(" ".join(line))
                    line, used = [], 0.0
                line.append(piece)
                used += needed + space
        lines.append(" ".join(line))
    return lines


def _pieces(word: str, face: Face, width: float) -> list[str]:
    pieces, used = [""], 0.0
    for char in word:
        needed = fonts.width_of(face, char)
        if pieces[-1] and used + needed > width:
            pieces.append("")
            used = 0.0
        pieces[-1] += char
        used += needed
    return pieces


def _cut_short(line: str, face: Face, width: float) -> str:
    while line and fonts.width_of(face, line + _ELLIPSIS) > width:
        line = line[:-1]
    return line.rstrip() + _ELLIPSIS


def render(block: Block, density: float, box: Rect | None = None) -> Bitmap:
    """Draw a block, into `box` if it is given and otherwise into just enough room."""
    box = box or block.box.grown(block.size * 0.3 + block.width * 0.01)
    size = ceil(box.width * density), ceil(box.height * density)
    style = block.style
    image = Image.new("RGBA", size)
    # Painting solid colour through a mask onto nothing leaves premultiplied pixels.
    if style.outline:
        edge = _mask(block, density, box, size, stroke=max(2.0, block.size * 0.075))
        drop_x, drop_y = (round(share * block.size * density) for share in _DROP)
        for offset in ((drop_x, drop_y), (0, 0)):
            _paint(image, style.outline, edge, offset)
    _paint(image, style.colour, _mask(block, density, box, size, stroke=0), (0, 0))
    return Bitmap(image, Rect(box.left, box.top, size[0] / density, size[1] / density))


def _paint(image: Image.Image, colour: Colour, mask: Image.Image, at: tuple[int, int]) -> None:
    image.paste(Image.new("RGBA", mask.size, (*colour, 255)), at, mask)


def _mask(
    block: Block, density: float, box: Rect, size: tuple[int, int], stroke: float
) -> Image.Image:
    mask = Image.new("L", size)
    pen = ImageDraw.Draw(mask)
    face, pitch = block.style.face, block.style.pitch_at(block.size)
    baseline = (block.size * face.cap_height - (len(block.lines) - 1) * pitch) / 2 - box.top
    for number, line in enumerate(block.lines):
        x = (-fonts.width_of(face, line) * block.size * block.align.value - box.left) * density
        y = round((baseline + number * pitch) * density)
        for font, run in fonts.runs(face, line):
            sized = fonts.opened(font.path, round(block.size * font.scale * density * 2) / 2)
            pen.text((round(x), y), run, 255, sized, "ls", stroke_width=round(stroke * density))
            x += sized.getlength(run)
    return mask
