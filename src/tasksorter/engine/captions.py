"""Draws translated words onto drawings. The words are listed in `captions.toml`."""

import tomllib
from functools import cache
from math import ceil, dist, radians
from typing import NamedTuple

from PIL import Image

from tasksorter.engine import art
from tasksorter.engine.fonts import Face, Font
from tasksorter.engine.geometry import Colour, Point, Rect
from tasksorter.engine.typesetting import Style, fit, render
from tasksorter.language import tr_content
from tasksorter.paths import FONTS, RESOURCES

NOTO = Font(FONTS / "NotoSans-Bold.ttf", scale=0.9)
HEADING = Face((Font(FONTS / "Bungee_400Regular.ttf"), NOTO), cap_height=0.72, pitch=1.1)
_INK, _PAPER = (43, 27, 23), (255, 248, 230)
_SMALLEST = 6
_FILTER_REACH = 3  # pixels


class Caption(NamedTuple):
    text: str
    area: Rect
    size: float
    colour: Colour = _PAPER
    outlined: bool = False
    angle: float = 0


@cache
def _listed() -> dict[str, list[Caption]]:
    file = tomllib.loads((RESOURCES / "captions.toml").read_text("utf-8"))
    return {name: [Caption(**entry) for entry in entries] for name, entries in file.items()}


def captions_of(name: str) -> tuple[Caption, ...]:
    return tuple(
        Caption(tr_content(text), Rect.around(*area), size, (*colour,), outlined, angle)
        for text, area, size, colour, outlined, angle in _listed().get(name, ())
    )


def lettered(request: art.Request, captions: tuple[Caption, ...]) -> art.Bitmap:
    """Loads a drawing, with these captions on it."""
    drawing = art.load(*request)
    if not captions:
        return drawing
    image = _unpremultiplied(drawing.image)
    for text, area, size, colour, outlined, angle in captions:
        style = Style(HEADING, size, _SMALLEST, colour, _INK if outlined else None)
        box = drawing.box._replace(left=drawing.box.left - area.x, top=drawing.box.top - area.y)
        words = render(fit(text, style, area.width, area.height, 2), request.density, box).image
        centre = -box.left * request.density, -box.top * request.density
        _add_turned(image, words, angle, centre)
    return art.Bitmap(art.as_texture(image.convert("RGBa")), drawing.box)


def _add_turned(image: Image.Image, words: Image.Image, angle: float, centre: Point) -> None:
    """Turning is slow, so it turns only the part that the words can reach."""
    if inked := words.getbbox():
        swing = ceil(dist(inked[:2], inked[2:]) * radians(abs(angle))) + _FILTER_REACH
        left, top = inked[0] - swing, inked[1] - swing
        part = _unpremultiplied(words.crop((left, top, inked[2] + swing, inked[3] + swing)))
        pivot = centre[0] - left, centre[1] - top
        turned = part.rotate(-angle, Image.Resampling.BICUBIC, center=pivot)
        image.alpha_composite(turned, (left, top))


def _unpremultiplied(texture: Image.Image) -> Image.Image:
    return Image.frombytes("RGBa", texture.size, texture.tobytes()).convert("RGBA")
