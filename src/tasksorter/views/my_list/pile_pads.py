"""The piles on the board: a spiral pad for each tray, a long one, and a clipboard."""

from collections.abc import Callable, Sequence
from datetime import date

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import TRAY_NAMES, Task
from tasksorter.ui import palette
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.table.layout import TRAY_COLOURS
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.views.my_list.scroller import Scroller

RowActions = tuple[Callable[[Task], object], Callable[[Task], object]]  # to tick, and to open

_TILTS = dict(zip(Box, (-0.6, 0.5, 0.5, -0.4), strict=True))
_HEADING = 68
_PAGE_HEADING = 104
_RINGS_APART = 52


def pile_name(box: Box | None) -> str:
    return tr(TRAY_NAMES[box]) if box else tr("Not sorted")


def pile_picture(box: Box | None) -> str:
    return f"trays/{box}-mini" if box else "home/peek-list"


def _stretched(name: str, area: Rect) -> Picture:
    return Picture(name, *area.centre, stretch_to=(round(area.width), round(area.height)), shadow=1)


def clipboard(area: Rect) -> Node:
    node = Node()
    node.add(_stretched("list/clipboard", area))
    node.add(Picture("list/clamp", area.x, area.top + 16, size=0.9, shadow=0.4))
    return node


def rings(left: float, right: float, y: float) -> Node:
    node = Node()
    for index in range(int((right - left) / _RINGS_APART) + 1):
        node.add(Picture("list/ring", left + index * _RINGS_APART, y, size=0.8))
    return node


class Pad(Node):
    """Tasks on the board. A subclass draws the paper, and then calls `_add_rows`."""

    box: Box | None = None
    takes_drops = True  # a task dragged here goes to `box`

    def __init__(self, view: View, area: Rect, actions: RowActions, angle: float = 0) -> None:
        super().__init__(area.x, area.y, angle=angle)
        self._view, self._actions = view, actions
        self.area = Rect.around(0, 0, area.width, area.height)
        self._count: Figure | None = None

    def show(self, tasks: Sequence[Task], today: date) -> None:
        self.scroller.show(tasks, today)
        self._empty.visible = not tasks
        if self._count:
            self._count.write(number(sum(not task.done for task in tasks)))

    def contains(self, x: float, y: float) -> bool:
        return self.area.contains(*self.pose.local(x, y))

    def highlight(self, aimed_at: bool) -> None:
        self._view.motion.to(self, 0.12, scale=1.03 if aimed_at else 1.0)

    def _add_rows(self, key: str, lines: Rect, picture: str, *, long: bool = False) -> None:
        self._empty = self.add(Node())
        self.scroller = self.add(Scroller(self._view, key, lines, *self._actions, long=long))
        self._empty.add(fitted(picture, Rect.around(lines.x - 16, lines.y, 250, 210))).alpha = 0.2

    def _add_spiral(self, colour: Colour, height: float, rings_from: float) -> tuple[Rect, Rect]:
        """Returns the heading's band, and the room for rows."""
        area = self.area
        self.add(_stretched("list/pad", area))
        band = Rect(area.left, area.top, area.width - 12, height + 4)
        self.add(paper("banner", band, tint=colour, shadow=None))
        self.add(rings(band.left + rings_from, band.right - 30, band.top))
        style, y = self._view.look.loud(36), band.y + 7
        self._count = self.add(Figure("", style, band.right - 28, y, width=96, align=Align.RIGHT))
        return band, area.trimmed(left=16, top=height + 2, right=24, bottom=22)


class Clipboard(Pad):
    def __init__(self, view: View, area: Rect, actions: RowActions) -> None:
        super().__init__(view, area, actions)
        self.add(clipboard(self.area))
        lines = self.area.trimmed(left=32, top=143, right=30, bottom=33)
        self._add_rows("unsorted", lines, pile_picture(None))


class TrayPad(Pad):
    """Pressing its heading opens it as a long page."""

    def __init__(
        self, view: View, box: Box, area: Rect, actions: RowActions, on_heading: Command
    ) -> None:
        super().__init__(view, area, actions, _TILTS[box])
        self.box = box
        band, lines = self._add_spiral(TRAY_COLOURS[box], _HEADING, 150)
        sticker = self.add(Node(band.left + 58, band.top + 28, angle=-5))
        sticker.add(paper("index", Rect.around(0, 0, 104, 84), shadow=0.4))
        sticker.add(fitted(pile_picture(box), Rect.around(0, 0, 86, 66)))
        words = band.trimmed(left=120, top=20, right=124, bottom=6)
        self.add(Label.line(words, pile_name(box), view.look.loud(38)))
        whole = band.trimmed(top=12, bottom=8)
        heading = self.add(Widget(f"{box}/heading", whole, on_heading, name=pile_name(box)))
        heading.sound, heading.swells = "page", False
        self._add_rows(box, lines, pile_picture(box))


class LongPad(Pad):
    """A day, one tray or a search, across the whole board. `heading` is the room for its title."""

    takes_drops = False

    def __init__(
        self, view: View, area: Rect, actions: RowActions, title: str, colour: Colour, empty: str
    ) -> None:
        super().__init__(view, area, actions)
        band, lines = self._add_spiral(colour, _PAGE_HEADING, 50)
        self.heading = band.trimmed(left=36, top=26, right=140, bottom=8)
        self.add(Label.line(self.heading, title, view.look.loud(46)))
        self._add_rows("page", lines, pile_picture(None), long=True)
        words = Rect.around(lines.x, lines.y + 150, lines.width - 200, 60)
        self._empty.add(Label.within(words, empty, view.look.hand(38, palette.SOFT_INK)))
