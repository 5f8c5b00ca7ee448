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
from tasksorter.ui.props.papers import fitted, paper, rule
from tasksorter.ui.widgets.buttons import Button
from tasksorter.ui.widgets.widget import Command

BUTTON_HEIGHT = 96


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


def button(
    look: Look,
    key: str,
    caption: str,
    on_press: Command,
    *,
    icon: str | None = None,
    tint: Colour | None = None,
    ink: Colour = palette.INK,
    angle: float = 0,
    sound: str | None = "press",
    height: float = BUTTON_HEIGHT,
) -> Part:
    """It keeps its height beside something taller."""

    def make(area: Rect) -> Button:
        area = Rect.around(area.x, area.y, area.width, min(area.height, height))
        made = Button(
            look, key, caption, area, on_press, icon=icon, tint=tint, ink=ink, angle=angle
        )
        made.sound = sound
        return made

    return cell(make, height)


def on_paper(part: Part, name: str, tint: Colour, across: float = 30, down: float = 24) -> Part:
    """On one of the nine-slice papers, with margins."""
    inside = padded(part, across, down)

    def draw(area: Rect, parent: Node) -> None:
        parent.add(paper(name, area, tint=tint, shadow=0.4))
        inside.draw(area, parent)

    return replace(inside, draw=draw)


def ruled(part: Part, gap: float = 10) -> Part:
    """Under a pencil line."""
    return column(cell(lambda area: rule(area.left, area.right, area.y), 6), part, gap=gap)
