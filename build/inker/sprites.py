"""From one drawing to its sprites, as the attributes on its root ask."""

from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from inker.raster import Box, Picture, render
from inker.svg import ArtError, exact_numbers, number, parse
from inker.walk import ink

HALO_SUFFIX = ".halo"


@dataclass(frozen=True)
class Sprite:
    picture: Picture
    margins: list[int] | None = None  # of a nine-slice: left, top, right, bottom
    anchors: dict[str, list[float]] = field(default_factory=dict)  # x, y, angle


def sprite_names(name: str, text: str) -> list[str]:
    """The sprites that a drawing makes, found without drawing them."""
    return [name, name + HALO_SUFFIX] if _halo_width(parse(text)) else [name]


def make_sprites(name: str, text: str) -> dict[str, Sprite]:
    drawing = parse(text)
    box = _view_box(drawing)
    margins = _slice_margins(drawing, box)
    picture = render(ink(drawing), box)
    if margins is None and not drawing.get("data-tile"):
        picture = picture.trimmed()
    sprites = {name: Sprite(picture, margins, _anchors(drawing))}
    if width := _halo_width(drawing):
        halo_margins = [margin + width for margin in margins] if margins else None
        sprites[name + HALO_SUFFIX] = Sprite(picture.halo(width), halo_margins)
    return sprites


def _halo_width(drawing: Element) -> int:
    return round(number(drawing, "data-halo"))


def _view_box(drawing: Element) -> Box:
    left, top, width, height = exact_numbers(drawing, "viewBox", 4)
    if width <= 0 or height <= 0:
        raise ArtError("The viewBox is empty.")
    box = Box.around(left, top, left + width, top + height)
    if drawing.get("data-tile") and box != (left, top, width, height):
        raise ArtError("A tile's viewBox must be whole numbers.")
    return box


def _slice_margins(drawing: Element, box: Box) -> list[int] | None:
    if "data-slice" not in drawing.attrib:
        return None
    left, top, right, bottom = (round(m) for m in exact_numbers(drawing, "data-slice", 4))
    if left + right >= box.width or top + bottom >= box.height:
        raise ArtError("The data-slice margins leave no middle to stretch.")
    return [left, top, right, bottom]


def _anchors(drawing: Element) -> dict[str, list[float]]:
    markers = drawing.findall("*[@data-anchor]")
    if len(markers) != len(drawing.findall(".//*[@data-anchor]")):
        raise ArtError("An anchor must be directly under the root.")
    return {
        marker.attrib["data-anchor"]: [number(marker, key) for key in ("cx", "cy", "data-angle")]
        for marker in markers
    }
