"""Shapes and draws text with HarfBuzz: joined letters, conjuncts, marks and emoji."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image


class Ink(NamedTuple):
    """Pixels, and where their top left corner is from the left end of the baseline."""

    image: Image.Image
    left: int
    top: int


@dataclass(frozen=True)
class Shaped:
    """One font's glyphs for a stretch of one script and direction. Lengths are in font units."""

    font: hb.Font
    glyphs: tuple[tuple[int, int, int], ...]  # id, x, and y upwards
    advance: int

    @property
    def width(self) -> float:
        """As a share of the size."""
        return float(self.advance / self.font.face.upem)

    def mask(self, pixels: float) -> Ink:
        zoom, pen = pixels / self.font.face.upem, hb.RasterDraw()
        for glyph, x, y in self.glyphs:
            pen.transform = (zoom, 0, 0, -zoom, x * zoom, -y * zoom)
            pen.draw_glyph(self.font, glyph)
        return _ink(pen.render(), "L", "L")

    def pictures(self, pixels: float) -> Iterable[Ink]:
        """Each glyph of an emoji font, in premultiplied colour."""
        zoom = pixels / self.font.face.upem
        for glyph, x, y in self.glyphs:
            box = self.font.get_glyph_extents(glyph)
            if not (box and box.width and box.height):
                continue
            if png := self.font.get_glyph_color_png(glyph).data:
                size = max(1, round(box.width * zoom)), max(1, round(-box.height * zoom))
                image = Image.open(BytesIO(png)).convert("RGBA").convert("RGBa").resize(size)
                yield Ink(
                    image, round((x + box.x_bearing) * zoom), -round((y + box.y_bearing) * zoom)
                )
            else:
                brush = hb.RasterPaint()
                brush.transform = (zoom, 0, 0, -zoom, x * zoom, -y * zoom)
                brush.set_glyph_extents(box)
                brush.paint_glyph(self.font, glyph)
                yield _ink(brush.render(), "RGBa", "BGRa")


@lru_cache(maxsize=4096)
def shape(path: Path, text: str, leftward: bool = False) -> Shaped:
    font, buffer = _opened(path), _buffer_of(text)
    buffer.direction = "rtl" if leftward else "ltr"
    hb.shape(font, buffer)
    glyphs, x = [], 0
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyphs.append((glyph.codepoint, x + place.x_offset, place.y_offset))
        x += place.x_advance
    return Shaped(font, tuple(glyphs), x)


def has_all(path: Path, chars: Iterable[str]) -> bool:
    """A font that is damaged, or has gone, has no characters."""
    try:
        return all(_opened(path).get_nominal_glyph(ord(char)) for char in chars)
    except hb.HarfBuzzError:
        return False


@lru_cache(maxsize=4096)
def script_of(cluster: str) -> str:
    """A tag such as `Deva`, or empty for the digits and punctuation that all scripts share."""
    return _buffer_of(cluster).script or ""


def _buffer_of(text: str) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, text)])
    buffer.guess_segment_properties()
    return buffer


@cache
def _opened(path: Path) -> hb.Font:
    return hb.Font(hb.Face(hb.Blob.from_file_path(path)))


def _ink(raster: hb.RasterImage | None, mode: str, stored: str) -> Ink:
    if raster is None or not raster.buffer:
        return Ink(Image.new(mode, (1, 1)), 0, 0)
    box = raster.extents
    image = Image.frombytes(mode, (box.width, box.height), raster.buffer, "raw", stored, box.stride)
    return Ink(image, box.x_origin, box.y_origin)
