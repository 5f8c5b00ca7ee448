"""Baked sprites, loaded at the resolution at which they will be shown."""

import json
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from threading import Lock
from typing import NamedTuple

from PIL import Image

from tasksorter.engine.geometry import Point, Rect
from tasksorter.paths import SPRITES
from tasksorter.systems.process import return_freed_memory
from tasksorter.systems.still_webp import StillWebP

LOADERS = ThreadPoolExecutor(4, thread_name_prefix="art")
MUCH_MEMORY = Lock()  # held by any job that needs tens of megabytes for a moment
_LARGE_UNITS = 200_000  # of area; decoding takes 48 bytes for each
_early: dict[str, Future[Image.Image]] = {}

_Edges = tuple[int, int, int, int]  # left, top, right, bottom


@dataclass(frozen=True)
class Drawing:
    """A sprite's line in `index.json`. `margins` are a nine-slice's; an anchor is x, y, angle."""

    box: Rect
    margins: _Edges | None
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
    info = drawing(name)
    box = Rect.around(0, 0, *stretch_to) if stretch_to else info.box
    size, large = _pixels(box, density), info.box.width * info.box.height > _LARGE_UNITS
    with MUCH_MEMORY if large else nullcontext():
        if large:
            return_freed_memory()
        if stretch_to and info.margins:
            source = _kept(name, _pixels(info.box, density)) if large else _decoded(name)
            image = _stretched(source, source.width / info.box.width, info.margins, size, density)
        else:
            image = _scaled(name, size)
        return Bitmap(as_texture(image), box)


def decode_early(name: str) -> None:
    """Decodes a sprite on another thread, for its next `load`."""
    _early[name] = LOADERS.submit(_read, name)


def _pixels(box: Rect, density: float) -> tuple[int, int]:
    return max(1, round(box.width * density)), max(1, round(box.height * density))


def _scaled(name: str, size: tuple[int, int]) -> Image.Image:
    source = _decoded(name)
    whole_step = source.width % size[0] == 0  # which Pillow can take far more quickly
    return source.resize(size, Image.Resampling.HAMMING, reducing_gap=1 if whole_step else None)


_kept = lru_cache(maxsize=4)(_scaled)  # or each size of sheet would decode the same paper again


def _decoded(name: str) -> Image.Image:
    early = _early.pop(name, None)
    return early.result() if early else _read(name)


def _read(name: str) -> Image.Image:
    with StillWebP(SPRITES / f"{name}.webp") as file:
        image: Image.Image = file if file.mode == "RGBA" else file.convert("RGBA")
        return image.convert("RGBa")


def as_texture(premultiplied: Image.Image) -> Image.Image:
    """The same bytes, labelled RGBA, which is the only mode that Arcade takes."""
    return Image.frombytes("RGBA", premultiplied.size, premultiplied.tobytes())


def _stretched(
    source: Image.Image,
    source_density: float,
    margins: _Edges,
    size: tuple[int, int],
    density: float,
) -> Image.Image:
    result = Image.new("RGBa", size)
    old_boxes = _nine_boxes(margins, source.size, source_density)
    for old, (x0, y0, x1, y1) in zip(old_boxes, _nine_boxes(margins, size, density), strict=True):
        if x1 > x0 and y1 > y0:
            part = source.resize((x1 - x0, y1 - y0), Image.Resampling.BILINEAR, old)
            result.paste(part, (x0, y0))
    return result


def _nine_boxes(margins: _Edges, size: tuple[int, int], density: float) -> list[_Edges]:
    left, top, right, bottom = margins
    columns, rows = _bands(left, right, size[0], density), _bands(top, bottom, size[1], density)
    return [(x0, y0, x1, y1) for x0, x1 in columns for y0, y1 in rows]


def _bands(before: int, after: int, pixels: int, density: float) -> list[tuple[int, int]]:
    """Where a margin, the middle and the other margin start and end along one axis."""
    density = min(density, (pixels - 1) / (before + after))
    return list(pairwise((0, round(before * density), pixels - round(after * density), pixels)))
