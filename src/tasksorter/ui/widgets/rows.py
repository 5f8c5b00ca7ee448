"""Superseded by the parts in `ui.layout`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.ui.look import Look
from tasksorter.ui.widgets.buttons import Chip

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
