"""Pages, notes, tape, tags and stamps."""

from tasksorter.engine import art
from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, number, tr, tr_n
from tasksorter.ui import palette
from tasksorter.ui.look import Look

_BANNER_HEIGHT = 124
_COUNTED = {  # what a bare figure means beside each icon
    "icons/coin": message("Coins: {figure}"),
    "icons/star": message("Stars: {figure}"),
    "icons/trophy": message("Best: {figure}"),
    "icons/snail": message("Best at a slower pace: {figure}"),
    "icons/clock": message("Time: {figure}"),
    "icons/heart": message("Hearts: {figure}"),
    "icons/target": message("Accuracy: {figure}"),
    "icons/flame": message("Chain: {figure}"),
    "crunch/money": message("Pocket money: {figure}"),
}


def counted(icon: str, figure: str) -> str:
    """What is said for an icon and the text beside it."""
    if icon not in _COUNTED or any(map(str.isalpha, figure)):
        return figure
    part, _, whole = figure.partition("/")
    figure = tr("{part} of {whole}", part=part, whole=whole) if whole else figure
    return tr(_COUNTED[icon], figure=figure)


def stars_text(stars: int) -> str:
    return tr_n("{count} star", "{count} stars", stars)


def page(look: Look, title: str, area: Rect, colour: Colour = palette.DARK_BLUE) -> Node:
    """A sheet with a coloured heading and a strip of tape."""
    node = Node(area.x, area.y)
    top = (_BANNER_HEIGHT - area.height) / 2
    node.add(Picture("paper/sheet", stretch_to=(area.width, area.height), shadow=1.5))
    node.add(Picture("paper/banner", 0, top, stretch_to=(area.width, _BANNER_HEIGHT), tint=colour))
    node.add(Label(title, look.heading(62, palette.PAPER), 0, top, width=area.width - 260))
    node.add(
        Picture("props/washi-teal", 26 - area.width / 2, top - 44, angle=-34, size=0.8, shadow=0.25)
    )
    return node


def page_body(area: Rect) -> Rect:
    """The room under the banner. It ends above the dog-ear."""
    return area.trimmed(left=54, top=_BANNER_HEIGHT + 24, right=54, bottom=72)


def paper(
    name: str, area: Rect, *, tint: Colour = palette.WHITE, shadow: float | None = 0.6
) -> Picture:
    """One of the nine-slice papers, filling an area."""
    size = round(area.width), round(area.height)
    return Picture(f"paper/{name}", area.x, area.y, stretch_to=size, tint=tint, shadow=shadow)


def rule(left: float, right: float, y: float) -> Picture:
    return Picture("paper/rule", (left + right) / 2, y, stretch_to=(round(right - left), 6))


def tape(
    look: Look,
    text: str,
    area: Rect,
    *,
    angle: float = -2,
    text_size: float = 24,
    may_clip: bool = False,
) -> Node:
    node = Node(area.x, area.y, angle=angle)
    node.add(Picture("paper/tape", stretch_to=(area.width, area.height), shadow=0.4))
    width, height = area.width - 44, area.height - 14
    words = node.add(Label(text, look.label(text_size), width=width, height=height))
    words.may_clip = may_clip
    return node


def rubber_stamp(look: Look, text: str, area: Rect, colour: Colour, angle: float = -8) -> Node:
    node = Node(area.x, area.y, angle=angle)
    node.add(Picture("paper/stamp-frame", stretch_to=(area.width, area.height), tint=colour))
    words = Rect.around(0, 0, area.width - 44, area.height - 30)
    node.add(Label.within(words, text, look.heading(area.height * 0.52, colour)))
    return node


def with_icon(look: Look, icon: str, text: str, area: Rect, text_size: float = 30) -> Node:
    """An icon, and a few words to its right."""
    node = Node(area.left, area.y)
    node.spoken = counted(icon, text)
    side = min(area.height, 60)
    node.add(Picture(icon, side / 2, 0, size=side / 66))
    room = area.width - side - 10
    node.add(Label(text, look.heading(text_size), side + 10, 0, width=room, align=Align.LEFT))
    return node


class PriceTag(Node):
    """A figure on a tag that hangs from a pin: coins or stars."""

    def __init__(
        self, look: Look, icon: str, text: str, x: float, y: float, *, angle: float = 0
    ) -> None:
        super().__init__(x, y, angle=angle)
        self.add(Picture("paper/tag", stretch_to=(272, 96), shadow=0.7))
        self.add(Picture("props/tag-string", -110, 0))
        self.icon = self.add(Picture(icon, -62, 0, size=0.86))
        self.figure = self.add(Figure(text, look.heading(42), 44, 0, width=146))
        self.spoken = lambda: counted(icon, self.figure.text)


def coin_tag(look: Look, coins: int, x: float, y: float, *, angle: float = 4) -> PriceTag:
    return PriceTag(look, "icons/coin", number(coins), x, y, angle=angle)


def star_row(earned: int, x: float, y: float, size: float) -> Node:
    row = Node(x, y, size=size)
    row.spoken = stars_text(earned) if earned else ""
    for index, angle in enumerate((-8, 5, -3)):
        name, shadow = ("props/star", 0.4 * size) if index < earned else ("props/star-empty", None)
        row.add(Picture(name, (index - 1) * 130, 0, angle=angle, shadow=shadow))
    return row


def fitted(name: str, area: Rect, *, shadow: float | None = None, largest: float = 1.0) -> Picture:
    """A drawing centred in an area, shrunk to fit it, wherever its pivot is."""
    box = art.drawing(name).box
    size = round(min(largest, area.width / box.width, area.height / box.height), 2)
    return Picture(name, area.x - box.x * size, area.y - box.y * size, size=size, shadow=shadow)
