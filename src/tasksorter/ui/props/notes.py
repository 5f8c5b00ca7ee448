"""A drawing on a pinned note, alone or with a few words beside it."""

from math import sin

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, paper

_HEADING = 62


def pinned_note(area: Rect, tint: Colour, angle: float = -2) -> Node:
    """What is added to it is placed from its centre."""
    note = Node(area.x, area.y, angle=angle)
    note.add(paper("note", Rect.around(0, 0, area.width, area.height), tint=tint))
    note.add(Picture("props/pin-red", 0, 6 - area.height / 2, size=0.8, shadow=0.4))
    return note


def pinned_picture(name: str, area: Rect, tint: Colour, angle: float = -2) -> Node:
    note = pinned_note(area, tint, angle)
    room = Rect.around(0, 6, area.width - 56, area.height - 68)
    note.add(fitted(name, room, shadow=0.5, largest=2.2))
    return note


def headed_text(
    look: Look,
    heading: str,
    text: str,
    area: Rect,
    colour: Colour = palette.DARK_BLUE,
    align: Align = Align.LEFT,
) -> Node:
    """The two are kept together, in the middle of the area's height."""
    node = Node()
    words = Label.within(area.trimmed(top=_HEADING), text, look.hand(38), align)
    line = Rect(area.left, area.y - (words.block.height + _HEADING) / 2, area.width, 54)
    node.add(Label.line(line, heading, look.heading(44, colour), align)).may_clip = True
    node.add(words).may_clip = True  # either may hold a player's or a server's words
    return node


def sway(motion: Motion, node: Node) -> None:
    """What is being waited for keeps moving, so that waiting never looks like a hang."""
    motion.each_frame(lambda _: setattr(node, "angle", 4 * sin(motion.now * 4)))
