"""Parts that the morning, the afternoon and the evening share."""

from dataclasses import replace

from tasksorter.app.sorting_run import SortingRun, WatchedRun
from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, animated, cell, column, on_paper, picture, row, text, ticket
from tasksorter.ui.look import Look
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.papers import tape
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command

_HERO_HEIGHT, _SHELF_HEIGHT = 370, 96  # above and below the hero's feet


def tilted(part: Part, index: int) -> Part:
    """Turned a little, by an angle that differs from its neighbours'."""
    angle = (-1.2, 0.9, -0.5, 1.3, -0.9)[index % 5]
    return animated(part, lambda node: setattr(node, "angle", angle))


def day_heading(
    look: Look,
    scene: str,
    title: str,
    words: str,
    height: float,
    ink: Colour = palette.INK,
    control: Part | None = None,
) -> Part:
    """A picture of the window, beside a title and a strip of tape with the news.

    A `control` goes on the title's line.
    """
    big = height > 200
    name = text(title, look.loud(92 if big else 54, palette.YELLOW), lines=1)
    news = on_paper(text(words, look.hand(38 if big else 31, ink)), "tape", palette.WHITE, 30, 8)
    both = column(
        row(name, control).sized(height=76 if control else height * 0.42),
        news.sized(height=0).growing(),
        gap=4,
    )
    return row(picture(scene, height, height * 1.39), both).sized(
        height=height + 22 * bool(control)
    )


def hero_on_shelf(view: View, size: float) -> Companions:
    """Without the pet, who sits with the tools."""
    pair = Companions(view, replace(view.core.profile.gear, pet=None), ("cheer", "oops"))
    pair.size = size
    return pair


def standing_hero(view: View, height: float) -> Part:
    def make(area: Rect) -> Node:
        size = round(min(area.height, height) / (_HERO_HEIGHT + _SHELF_HEIGHT), 2)
        hero = hero_on_shelf(view, size)
        hero.move_to(area.x, area.bottom - _SHELF_HEIGHT * size)
        return hero

    return cell(make, height, height * 0.86)


def onward_ticket(
    look: Look, run: SortingRun, key: str, caption: str, go: Command, height: float = 104
) -> Part:
    """The ticket that ends a phase. A replay has a label in its place."""
    if isinstance(run, WatchedRun):

        def label(area: Rect) -> Node:
            strip = Rect.around(area.x, area.y, 300, 76)
            return tape(look, tr("Replay").upper(), strip, text_size=34)

        return cell(label, height, 440)
    return ticket(look, key, caption, go, colour="green", width=440, height=height)


def pin(area: Rect, colour: str = "red") -> Picture:
    return Picture(f"props/pin-{colour}", area.x, area.top + 4, size=0.8, shadow=0.4)
