"""A due date, as a small calendar page."""

from dataclasses import replace
from datetime import date

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import date_text
from tasksorter.rules.my_list import NEAR_DAYS
from tasksorter.ui import palette
from tasksorter.ui.look import SMALLEST_TEXT, Look

_DAYS_WITHOUT_A_YEAR = range(-60, 300)
_MONTH_LETTERS = 3  # as many as the badge has room for


class DateBadge(Node):
    """Month and day, or for a distant date year and month. A near one is red and flagged."""

    def __init__(self, x: float, y: float, *, angle: float = 0, size: float = 1) -> None:
        super().__init__(x, y, angle=angle, size=size)
        look = Look()  # the badge has no room for bigger text
        self.add(Picture("list/leaf", shadow=0.25 if size > 1 else None))
        small = max(SMALLEST_TEXT, SMALLEST_TEXT / size)
        style = replace(look.label(small, palette.WHITE), smallest=small)
        self._band = self.add(Picture("list/leaf-top"))
        self._top = self.add(LiveLabel(Rect.around(0, -17, 76, 32), style))
        self._day = self.add(Figure("", look.heading(31), 0, 15, longest=2))
        self._month = self.add(
            LiveLabel(Rect.around(0, 15, 76, 32), replace(style, colour=palette.INK))
        )
        self._flag = self.add(Picture("icons/bang-red", -39, 16, size=0.42))
        self.visible, self.spoken = False, ""  # the date is always in words nearby

    def show(self, day: date | None, today: date, *, done: bool = False) -> None:
        self.visible = day is not None
        if day is None:
            return
        away, month = (day - today).days, date_text(day, "LLL").upper()[:_MONTH_LETTERS]
        near = away <= NEAR_DAYS and not done
        self._band.tint = palette.DARK_RED if near else palette.DARK_BLUE
        self._flag.visible = near
        self._day.visible = away in _DAYS_WITHOUT_A_YEAR
        self._month.visible = not self._day.visible
        self._top.write(month if self._day.visible else str(day.year))
        self._day.write(str(day.day))
        if self._month.visible:
            self._month.write(month)
