"""Pictures placed around a pivot: rendering, trimming, growing and encoding them."""

import io
import math
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import resvg_py
from PIL import Image, ImageFilter

from inker.fonts import check_fonts, font_files
from inker.style import INK, PIXELS_PER_UNIT
from inker.svg import ArtError, serialise

TRIM_MARGIN = 2
WEBP_QUALITY = 82
BLEED_PIXELS = 3
BLEED_MIN_ALPHA = 16  # below this, un-premultiplying gives noise rather than colour


class Box(NamedTuple):
    """A rectangle in whole units from the pivot, y down."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, left: float, top: float, right: float, bottom: float) -> "Box":
        x, y = math.floor(left), math.floor(top)
        return cls(x, y, math.ceil(right) - x, math.ceil(bottom) - y)

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    @property
    def pixel_size(self) -> tuple[int, int]:
        return self.width * PIXELS_PER_UNIT, self.height * PIXELS_PER_UNIT


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    box: Box

    def reframed(self, box: Box) -> "Picture":
        """The same picture seen through another box; new ground is transparent."""
        x = (box.left - self.box.left) * PIXELS_PER_UNIT
        y = (box.top - self.box.top) * PIXELS_PER_UNIT
        width, height = box.pixel_size
        return Picture(self.image.crop((x, y, x + width, y + height)), box)

    def trimmed(self) -> "Picture":
        painted = self.image.getchannel("A").getbbox()
        if painted is None:
            raise ArtError("Nothing is drawn inside the viewBox.")
        left, top, right, bottom = (edge / PIXELS_PER_UNIT for edge in painted)
        x, y = self.box.left, self.box.top
        tight = Box.around(x + left, y + top, x + right, y + bottom)
        return self.reframed(tight.grown(TRIM_MARGIN))

    def halo(self, width: int) -> "Picture":
        """The white silhouette, grown by `width` units all round."""
        roomy = self.reframed(self.box.grown(width))
        white = Image.new("RGBA", roomy.image.size, "white")
        white.putalpha(_dilate(roomy.image.getchannel("A"), width * PIXELS_PER_UNIT))
        return Picture(white, roomy.box)


def render(drawing: Element, box: Box) -> Picture:
    check_fonts(drawing)
    width, height = box.pixel_size
    framed = Element("svg", drawing.attrib, width=str(width), height=str(height))
    framed.set("viewBox", " ".join(map(str, box)))
    framed.extend(drawing)
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=serialise(framed),
            skip_system_fonts=True,
            font_files=[str(path) for path in font_files().values()],
        )
    except ValueError as error:
        raise ArtError(f"resvg cannot draw it: {error}.") from error
    return Picture(Image.open(io.BytesIO(png)).convert("RGBA"), box)


def encode(image: Image.Image, quality: int = WEBP_QUALITY) -> bytes:
    """WebP with lossy colour and lossless, straight alpha."""
    output = io.BytesIO()
    _bleed(image).save(output, "WEBP", quality=quality, alpha_quality=100, exact=True)
    return output.getvalue()


def _bleed(image: Image.Image) -> Image.Image:
    """Spread edge colours under the transparency, so that filtering shows no dark fringe."""
    spread = image.convert("RGBa").filter(ImageFilter.BoxBlur(BLEED_PIXELS)).convert("RGBA")
    bled = Image.new("RGBA", image.size, INK)
    bled.paste(spread, mask=_where_alpha(spread, BLEED_MIN_ALPHA))
    bled.paste(image, mask=_where_alpha(image, 1))
    bled.putalpha(image.getchannel("A"))
    return bled


def _where_alpha(image: Image.Image, at_least: int) -> Image.Image:
    return image.getchannel("A").point(lambda alpha: 255 if alpha >= at_least else 0)


def _dilate(mask: Image.Image, radius: int) -> Image.Image:
    """Sweep a disc over the mask, a column at a time. The mask needs `radius` clear all round."""
    alpha = np.asarray(mask)
    column = alpha
    grown = np.zeros_like(alpha)
    reached = 0
    for dx in range(radius, -1, -1):
        while reached < round(math.sqrt(radius**2 - dx**2)):
            reached += 1
            for shift in (reached, -reached):
                column = np.maximum(column, np.roll(alpha, shift, axis=0))
        for shift in (dx, -dx):
            grown = np.maximum(grown, np.roll(column, shift, axis=1))
    return Image.fromarray(grown)
