"""Parts drawn in a node of their own, so that they can tilt or move as one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import Node
from tasksorter.ui.layout.arranging import Part, padded
from tasksorter.ui.props.notes import pinned_note, sway


def _inside(part: Part, make: Callable[[Rect], Node]) -> Part:
    def draw(area: Rect, parent: Node) -> None:
        part.draw(Rect.around(0, 0, area.width, area.height), parent.add(make(area)))

    return replace(part, draw=draw)


def on_note(part: Part, tint: Colour, angle: float = -2) -> Part:
    """On a pinned note, with margins."""
    return _inside(padded(part, 28, 36), lambda area: pinned_note(area, tint, angle))


def animated(part: Part, animate: Callable[[Node], object]) -> Part:
    def make(area: Rect) -> Node:
        animate(node := Node(*area.centre))
        return node

    return _inside(part, make)


def swaying(part: Part, motion: Motion, waiting: bool) -> Part:
    return animated(part, partial(sway, motion)) if waiting else part
