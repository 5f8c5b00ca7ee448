"""The board's tabs: the trays, seven days with their load, and search."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import date_text, number, tr, tr_n
from tasksorter.rules.agenda import WEEK, is_late, is_open
from tasksorter.rules.my_list import Task
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.table.layout import TRAY_COLOURS
from tasksorter.ui.widgets.buttons import Choice
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.my_list.pages import SEARCH, TRAYS, Page

_GAP = 10
_TODAYS_SHARE = 1.6
_MOST_DOTS = 4
_DOTS_APART = 21


class _Tab(Choice):
    def __init__(self, key: str, name: str, area: Rect, on_press: Command, chosen: bool) -> None:
        super().__init__(key, area, on_press, name=name)
        self.chosen, self.sound = chosen, "page"
        self.face.add(paper("chip", self.box, tint=palette.YELLOW if chosen else palette.PAPER))


class DayTab(_Tab):
    """A dot for each task that is still to do on its day, or their number if there are many."""

    def __init__(self, day: date, today: date, area: Rect, on_press: Command, chosen: bool) -> None:
        is_today, look = day == today, Look()  # a tab has no room for bigger text
        name = tr("Today") if is_today else date_text(day, "MMMMEEEEd")
        super().__init__(f"day/{(day - today).days}", name, area, on_press, chosen)
        self.day, self._today, self._count = day, today, 0
        band = Rect(self.box.left, self.box.top, area.width, area.height * 0.46)
        self.face.add(
            paper(
                "chip", band, tint=palette.DARK_RED if is_today else palette.DARK_BLUE, shadow=None
            )
        )
        caption = (name if is_today else date_text(day, "EEE")).upper()
        self.face.add(
            Label(caption, look.label(26, palette.WHITE), 0, band.y, width=area.width - 10)
        )
        y = (band.bottom + self.box.bottom) / 2 - 2
        self._dots = [
            self.face.add(Picture("list/dot", 0, y, tint=palette.BLUE)) for _ in range(_MOST_DOTS)
        ]
        self._figure = self.face.add(Figure("", look.heading(32), 0, y, width=area.width - 24))
        self._flag = self.face.add(Picture("icons/bang-red", self.box.right - 24, y, size=0.5))

    @property
    def spoken_value(self) -> str:
        load = tr_n("{count} task", "{count} tasks", self._count)
        return ", ".join(filter(None, (load, super().spoken_value)))

    def show(self, tasks: Sequence[Task]) -> None:
        self._count = count = sum(map(is_open, tasks))
        self._figure.visible = count > _MOST_DOTS or self.day == self._today
        self._figure.write(number(count))
        for index, dot in enumerate(self._dots):
            dot.visible = index < count and not self._figure.visible
            dot.x = (index - (count - 1) / 2) * _DOTS_APART
        self._flag.visible = self.day == self._today and any(is_late(t, self.day) for t in tasks)


class WeekStrip(Node):
    def __init__(
        self, area: Rect, today: date, page: Page, turn_to: Callable[[Page], object]
    ) -> None:
        super().__init__()
        unit = (area.width - _GAP * (WEEK + 1)) / (WEEK + 1 + _TODAYS_SHARE)
        cells, left = [], area.left
        for share in (1, _TODAYS_SHARE, *[1] * WEEK):
            cells.append(Rect(left, area.top, unit * share, area.height))
            left += unit * share + _GAP
        trays = self.add(
            _Tab("trays", tr("Trays"), cells[0], partial(turn_to, TRAYS), page == TRAYS)
        )
        for colour, cell in zip(
            TRAY_COLOURS.values(), Rect.around(0, 0, 72, 64).grid(2, 2, 3), strict=True
        ):
            trays.face.add(Picture("list/dot", *cell.centre, size=1.6, tint=colour))
        days = (today + timedelta(n) for n in range(WEEK))
        self.days = [
            self.add(DayTab(day, today, cell, partial(turn_to, day), page == day))
            for day, cell in zip(days, cells[1:-1], strict=True)
        ]
        search = self.add(
            _Tab("search", tr("Search"), cells[-1], partial(turn_to, SEARCH), page == SEARCH)
        )
        search.face.add(fitted("list/glass", Rect.around(0, 0, 70, 70)))

    def show(self, week: Mapping[date, Sequence[Task]]) -> None:
        for tab in self.days:
            tab.show(week[tab.day])
