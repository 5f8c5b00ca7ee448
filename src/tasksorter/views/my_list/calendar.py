"""Choosing a due date from a month's page."""

from calendar import day_abbr, monthrange
from collections.abc import Callable
from datetime import MAXYEAR, MINYEAR, date, timedelta
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.focus import FocusScope
from tasksorter.ui.props.papers import paper
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Button, Disc
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.views.my_list.pads import rings

_SHORTCUTS = {"Today": 0, "Tomorrow": 1, "In a week": 7}
_SATURDAY = 5


class _Day(Widget):
    """Left and right go from day to day, round the ends of the weeks."""

    def __init__(self, focus: FocusScope, number: int, cell: Rect, on_press: Command) -> None:
        super().__init__(f"Day {number}", cell, on_press)
        self._focus, self._number = focus, number

    def nudge(self, step: int) -> bool:
        neighbour = self._focus.find(f"Day {self._number + step}")
        self._focus.move_to(neighbour or self)
        return neighbour is not None


class CalendarSheet(Sheet):
    title = "Due date"
    colour = palette.DARK_RED
    wide_size = (1020, 990)
    tall_size = (1020, 1100)

    def __init__(
        self, context: Context, due: date | None, on_choice: Callable[[date | None], object]
    ) -> None:
        super().__init__(context)
        self._due, self._today, self._on_choice = due, context.core.today(), on_choice
        start = due or self._today
        self._month = start.replace(day=1)
        self.first_focus = f"Day {start.day}"

    def fill(self, body: Rect) -> None:
        look, month = self.look, self._month
        self.add(rings(self.area.left + 150, self.area.right - 130, self.area.top + 4))
        y = body.top + 30
        self.add(Label(f"{month:%B} {month.year}", look.heading(48), 0, y, width=560))
        for key, icon, step in (("Previous month", "left", -1), ("Next month", "right", 1)):
            turn = partial(self.turn_page, step)
            self.add(Disc(key, key, f"icons/{icon}", 370 * step, y, turn, size=0.8)).sound = None
        for name, cell in zip(
            day_abbr, Rect(body.left, y + 48, body.width, 36).grid(7, 1, 6), strict=True
        ):
            self.add(Label(name.upper(), look.label(24, palette.SOFT_INK), *cell.centre, height=34))
        first, days = monthrange(month.year, month.month)
        cells = body.trimmed(top=118, bottom=104).grid(7, -(-(first + days) // 7), 6)
        for number, cell in enumerate(cells[first : first + days], 1):
            self._add_day(month.replace(day=number), cell)
        choices = {name: self._today + timedelta(away) for name, away in _SHORTCUTS.items()}
        row = body.trimmed(top=body.height - 84, right=16).grid(4, 1, 12)
        for (name, day), cell in zip((*choices.items(), ("No date", None)), row, strict=True):
            self.add(Button(look, name, name, cell, partial(self._choose, day))).sound = "stamp"

    def turn_page(self, step: int) -> bool:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + step, 12)
        if MINYEAR <= year <= MAXYEAR:
            self._month = date(year, month + 1, 1)
            self.feedback.play("page")
            self.refresh()
        return True

    def _add_day(self, day: date, cell: Rect) -> None:
        widget = self.add(_Day(self.focus, day.day, cell, partial(self._choose, day)))
        widget.sound = "stamp"
        tint = palette.NOTE_BLUE if day.weekday() >= _SATURDAY else palette.WHITE
        is_today = day == self._today
        widget.face.add(
            paper("chip", widget.box, tint=palette.YELLOW if is_today else tint, shadow=None)
        )
        ink = palette.SOFT_INK if day < self._today else palette.INK
        style = self.look.heading(36, ink)
        widget.face.add(
            Label(str(day.day), style, 0, -10 * is_today, height=38 if is_today else 50)
        )
        if is_today:
            widget.face.add(Label("TODAY", self.look.label(22), 0, 20, height=22))
        if day == self._due:
            widget.face.add(Picture("list/ringed"))

    def _choose(self, day: date | None) -> None:
        self.close()
        self._on_choice(day)
