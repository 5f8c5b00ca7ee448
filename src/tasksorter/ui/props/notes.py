"""A pinned note, and its sway."""

from math import sin

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.ui.props.papers import paper


def pinned_note(area: Rect, tint: Colour, angle: float = -2) -> Node:
    """What is added to it is placed from its centre."""
    note = Node(area.x, area.y, angle=angle)
    note.add(paper("note", Rect.around(0, 0, area.width, area.height), tint=tint))
    note.add(Picture("props/pin-red", 0, 6 - area.height / 2, size=0.8, shadow=0.4))
    return note


def sway(motion: Motion, node: Node) -> None:
    """Rocks a node, to show that the game is waiting and has not hung."""
    motion.each_frame(lambda _: setattr(node, "angle", 4 * sin(motion.now * 4)))
