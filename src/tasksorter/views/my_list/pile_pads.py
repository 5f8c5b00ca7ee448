"""The piles on the board: a spiral pad for each tray, and a clipboard for unsorted tasks."""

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
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.view import View
from tasksorter.views.my_list.scroller import Scroller

_COLOURS: dict[Box, Colour] = dict(
    zip(Box, (palette.RED, palette.BLUE, palette.ORANGE, palette.GREEN), strict=True)
)
_TILTS = dict(zip(Box, (-0.6, 0.5, 0.5, -0.4), strict=True))
_HEADING = 92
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
    """One pile on the board: the tasks of a tray, or the unsorted ones if `box` is None."""

    def __init__(
        self,
        view: View,
        box: Box | None,
        area: Rect,
        on_tick: Callable[[Task], object],
        on_open: Callable[[Task], object],
    ) -> None:
        super().__init__(area.x, area.y, angle=_TILTS[box] if box else 0)
        self.box, self._motion = box, view.motion
        self.area = Rect.around(0, 0, area.width, area.height)
        lines = self._add_pad(view.look, box) if box else self._add_clipboard()
        self._empty = self.add(Node())
        self.scroller = self.add(Scroller(view, box or "unsorted", lines, on_tick, on_open))
        self._empty.add(
            fitted(pile_picture(box), Rect.around(lines.x - 16, lines.y, 250, 210))
        ).alpha = 0.2

    def show(self, tasks: Sequence[Task], today: date) -> None:
        self.scroller.show(tasks, today)
        self._empty.visible = not tasks
        if self.box:
            self._count.write(number(sum(not task.done for task in tasks)))

    def contains(self, x: float, y: float) -> bool:
        return self.area.contains(*self.pose.local(x, y))

    def highlight(self, aimed_at: bool) -> None:
        self._motion.to(self, 0.12, scale=1.03 if aimed_at else 1.0)

    def _add_pad(self, look: Look, box: Box) -> Rect:
        area = self.area
        self.add(_stretched("list/pad", area))
        band = Rect(area.left, area.top, area.width - 12, _HEADING + 4)
        self.add(paper("banner", band, tint=_COLOURS[box], shadow=None))
        self.add(rings(band.left + 170, band.right - 30, band.top + 8))
        sticker = self.add(Node(band.left + 70, band.top + 38, angle=-5))
        sticker.add(paper("index", Rect.around(0, 0, 132, 108), shadow=0.4))
        sticker.add(fitted(pile_picture(box), Rect.around(0, 0, 110, 86)))
        words = band.trimmed(left=152, top=30, right=124, bottom=10)
        self.add(Label.line(words, pile_name(box), look.loud(44)))
        self._count = self.add(
            Figure("", look.loud(40), band.right - 28, words.y, width=96, align=Align.RIGHT)
        )
        return area.trimmed(left=16, top=_HEADING + 2, right=24, bottom=28)

    def _add_clipboard(self) -> Rect:
        self.add(clipboard(self.area))
        return self.area.trimmed(left=32, top=134, right=30, bottom=36)
