"""The things that rows and columns hold."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align, Style, fit
from tasksorter.ui import palette
from tasksorter.ui.layout.arranging import Part, column, padded
from tasksorter.ui.look import Look
from tasksorter.ui.props.notes import pinned_note
from tasksorter.ui.props.papers import fitted, paper, rule, with_icon


def cell(make: Callable[[Rect], Node | None], height: float, width: float | None = None) -> Part:
    """Whatever `make` builds in the area that it is given."""

    def draw(area: Rect, parent: Node) -> None:
        if (node := make(area)) and not node.parent:
            parent.add(node)

    return Part(lambda _: height, draw, width)


def text(
    words: str, style: Style, align: Align = Align.LEFT, *, lines: int = 99, may_clip: bool = False
) -> Part:
    """As high as its lines. `may_clip` is for a user's own words, which can be any length."""

    def draw(area: Rect, parent: Node) -> None:
        parent.add(Label.within(area, words, style, align, lines=lines)).may_clip = may_clip

    return Part(lambda width: fit(words, style, width, inf, lines).height + 0.25 * style.size, draw)


def picture(name: str, height: float, width: float | None = None, *, largest: float = 1.2) -> Part:
    return cell(lambda area: fitted(name, area, shadow=0.5, largest=largest), height, width)


def pinned(name: str, tint: Colour = palette.NOTE_YELLOW, side: float = 260) -> Part:
    """A drawing on a square pinned note."""

    def make(area: Rect) -> Node:
        fitting = min(side, area.width, area.height)
        note = pinned_note(Rect.around(area.x, area.y, fitting, fitting), tint)
        room = Rect.around(0, 6, fitting - 56, fitting - 68)
        note.add(fitted(name, room, shadow=0.5, largest=2.2))
        return note

    return cell(make, side, side)


def icon_text(look: Look, icon: str, words: str, size: float = 30, height: float = 56) -> Part:
    """An icon, and one line to its right."""
    return cell(lambda area: with_icon(look, icon, words, area, size), height)


def headed_text(
    look: Look,
    heading: str,
    words: str,
    colour: Colour = palette.DARK_BLUE,
    align: Align = Align.LEFT,
    *,
    may_clip: bool = False,
) -> Part:
    return column(
        text(heading, look.heading(44, colour), align, lines=2, may_clip=may_clip),
        text(words, look.hand(38), align, may_clip=may_clip),
        gap=8,
    )


def on_paper(part: Part, name: str, tint: Colour, across: float = 30, down: float = 24) -> Part:
    """On one of the nine-slice papers, with margins."""
    inside = padded(part, across, down)

    def draw(area: Rect, parent: Node) -> None:
        parent.add(paper(name, area, tint=tint, shadow=0.4))
        inside.draw(area, parent)

    return replace(inside, draw=draw)


def decorated(part: Part, make: Callable[[Rect], Node]) -> Part:
    """With something that takes no room, such as a pin or a tick, drawn over it."""

    def draw(area: Rect, parent: Node) -> None:
        part.draw(area, parent)
        parent.add(make(area))

    return replace(part, draw=draw)


def spoken(part: Part, words: str) -> Part:
    """Said in place of the words on it. It may hold no control."""

    def draw(area: Rect, parent: Node) -> None:
        branch = parent.add(Node())
        branch.spoken = words
        part.draw(area, branch)

    return replace(part, draw=draw)


def ruled(part: Part, gap: float = 10) -> Part:
    """Under a pencil line."""
    return column(cell(lambda area: rule(area.left, area.right, area.y), 6), part, gap=gap)
