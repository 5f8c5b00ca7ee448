"""Superseded by the parts in `ui.layout`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.protocol.settings import BACKGROUNDS
from tasksorter.ui.look import Look
from tasksorter.ui.widgets.buttons import Chip, Disc
from tasksorter.ui.widgets.widget import Widget

T = TypeVar("T")


def choices(
    look: Look,
    name: str,
    area: Rect,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
) -> Node:
    """Each chip's key is `name: text`."""
    row = Node()
    for (value, text), cell in zip(options.items(), area.grid(len(options), 1, 14), strict=True):
        press = partial(choose, value)
        row.add(Chip(look, f"{name}: {text}", text, cell, press, chosen=value == chosen))
    return row


def pager(
    look: Look, x: float, y: float, page: int, pages: int, turn: Callable[[int], object]
) -> Node:
    """`page` counts from 0, and `turn` is given -1 or 1. A single page needs no pager."""
    row = Node(x, y)
    if pages > 1:
        for key, icon, step in (
            ("Previous page", "icons/left", -1),
            ("Next page", "icons/right", 1),
        ):
            row.add(
                Disc(key, key, icon, 150 * step, 0, partial(turn, step), size=0.85)
            ).sound = None
        row.add(Label(f"{page + 1}/{pages}", look.label(30), width=190))
    return row


def background_picker(look: Look, area: Rect, chosen: str, choose: Callable[[str], object]) -> Node:
    row = Node()
    for (name, title), cell in zip(
        BACKGROUNDS.items(), area.grid(len(BACKGROUNDS), 1, 10), strict=True
    ):
        swatch = row.add(Widget(title, cell, partial(choose, name)))
        swatch.sound = "toggle"
        zoom = min(cell.width / 175, (cell.height - 40) / 120)
        y = swatch.box.top + 60 * zoom
        swatch.face.add(Picture(f"backgrounds/{name}-swatch", 0, y, size=zoom, shadow=0.5))
        swatch.face.add(Label(title, look.hand(26), 0, y + 60 * zoom + 24, width=cell.width))
        if name == chosen:
            swatch.face.add(Picture("icons/tick", 66 * zoom, y - 44 * zoom, size=0.9))
    return row
