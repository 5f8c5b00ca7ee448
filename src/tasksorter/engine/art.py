"""Baked sprites, loaded at the resolution at which they will be shown."""

import json
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache
from itertools import product
from threading import Lock
from typing import NamedTuple

from PIL import Image, WebPImagePlugin

from tasksorter.engine.geometry import Point, Rect
from tasksorter.paths import SPRITES

BAKED_PIXELS_PER_UNIT = 2
LOADERS = ThreadPoolExecutor(4, thread_name_prefix="art")
MUCH_MEMORY = Lock()  # held by any job that needs tens of megabytes for a moment
_LARGE_UNITS = 200_000


@dataclass(frozen=True)
class Drawing:
    """`box` is relative to the pivot. An anchor is x, y and an angle."""

    box: Rect
    margins: tuple[int, int, int, int] | None
    anchors: Mapping[str, tuple[float, float, float]]


class Request(NamedTuple):
    """The arguments of `load`."""

    name: str
    density: float
    stretch_to: Point | None


@dataclass(frozen=True)
class Bitmap:
    """Premultiplied pixels, and where they lie relative to the pivot."""

    image: Image.Image
    box: Rect


@cache
def _folder(folder: str) -> dict[str, Drawing]:
    index = SPRITES / folder / "index.json"
    entries = json.loads(index.read_bytes()) if index.is_file() else {}
    return {
        f"{folder}/{name}": Drawing(
            Rect(*entry["box"]), entry.get("slice"), entry.get("anchors", {})
        )
        for name, entry in entries.items()
    }


def exists(name: str) -> bool:
    return name in _folder(name.partition("/")[0])


def drawing(name: str) -> Drawing:
    return _folder(name.partition("/")[0])[name]


def names_in(folder: str) -> list[str]:
    return list(_folder(folder))


def load(name: str, density: float, stretch_to: Point | None = None) -> Bitmap:
    """`density` is pixels per unit. A nine-slice drawing can be stretched to any size."""
    box = drawing(name).box
    with MUCH_MEMORY if box.width * box.height > _LARGE_UNITS else nullcontext():
        return _load(name, density, stretch_to)


def _load(name: str, density: float, stretch_to: Point | None) -> Bitmap:
    source, info = _decoded(name), drawing(name)
    box = Rect.around(0, 0, *stretch_to) if stretch_to else info.box
    size = max(1, round(box.width * density)), max(1, round(box.height * density))
    if stretch_to and info.margins:
        return Bitmap(as_texture(_stretched(source, info.margins, size, density)), box)
    whole_step = source.width % size[0] == 0  # which Pillow can take far more quickly
    scaled = source.resize(size, Image.Resampling.HAMMING, reducing_gap=1 if whole_step else None)
    return Bitmap(as_texture(scaled), box)


def _decoded(name: str) -> Image.Image:
    with WebPImagePlugin.WebPImageFile(SPRITES / f"{name}.webp") as file:
        image: Image.Image = file if file.mode == "RGBA" else file.convert("RGBA")
        return image.convert("RGBa")


def as_texture(premultiplied: Image.Image) -> Image.Image:
    """The same bytes, labelled RGBA, which is the only mode that Arcade takes."""
    return Image.frombytes("RGBA", premultiplied.size, premultiplied.tobytes())


def _stretched(
    source: Image.Image, margins: tuple[int, int, int, int], size: tuple[int, int], density: float
) -> Image.Image:
    left, top, right, bottom = margins
    columns = _bands(left, right, source.width, size[0], density)
    rows = _bands(top, bottom, source.height, size[1], density)
    result = Image.new("RGBa", size)
    for (x0, x1, new_x0, new_x1), (y0, y1, new_y0, new_y1) in product(columns, rows):
        if new_x1 > new_x0 and new_y1 > new_y0:
            part_size = new_x1 - new_x0, new_y1 - new_y0
            part = source.resize(part_size, Image.Resampling.BILINEAR, (x0, y0, x1, y1))
            result.paste(part, (new_x0, new_y0))
    return result


def _bands(
    before: int, after: int, old: int, new: int, density: float
) -> list[tuple[int, int, int, int]]:
    """The three bands along one axis: where each starts and ends, before and after stretching."""
    density = min(density, (new - 1) / (before + after))
    olds = (0, before * BAKED_PIXELS_PER_UNIT, old - after * BAKED_PIXELS_PER_UNIT, old)
    news = (0, round(before * density), new - round(after * density), new)
    return [(olds[i], olds[i + 1], news[i], news[i + 1]) for i in range(3)]
