"""Choosing a day from a calendar, a month at a time."""

from calendar import SATURDAY, monthcalendar
from collections.abc import Callable
from datetime import MAXYEAR, MINYEAR, date, timedelta
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import date_text, message, tr
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.focus import FocusScope
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    column,
    disc,
    room_for,
    row,
    space,
    spoken,
    text,
)
from tasksorter.ui.props.papers import paper
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.views.my_list.pile_pads import rings


class _Day(Widget):
    """Left and right go to the day before and after, even across the end of a week."""

    def __init__(self, focus: FocusScope, day: date, area: Rect, on_press: Command) -> None:
        super().__init__(f"day/{day.day}", area, on_press, name=date_text(day, "MMMMEEEEd"))
        self._focus, self._number, self.sound = focus, day.day, "stamp"

    def nudge(self, step: int) -> bool:
        neighbour = self._focus.find(f"day/{self._number + step}")
        self._focus.move_to(neighbour or self)
        return neighbour is not None


class CalendarSheet(Sheet):
    colour = palette.DARK_RED
    width = 1020

    def __init__(
        self,
        context: Context,
        due: date | None,
        on_choice: Callable[[date | None], object],
        title: str = message("Due date"),
    ) -> None:
        super().__init__(context)
        self.title = title
        self._due, self._today, self._on_choice = due, context.core.today(), on_choice
        start = due or self._today
        self._month, self.first_focus = start.replace(day=1), f"day/{start.day}"

    def build(self) -> None:
        super().build()
        self.add(rings(self.area.left + 150, self.area.right - 130, self.area.top + 4))

    def body(self) -> Part:
        look, month, today = self.look, self._month, self._today
        back, on = partial(self.turn_page, -1), partial(self.turn_page, 1)
        heading = row(
            disc("month/previous", tr("Previous month"), "icons/left", back, silent=True),
            text(date_text(month, "yMMMM"), look.heading(48), Align.CENTRE, lines=1),
            disc("month/next", tr("Next month"), "icons/right", on, silent=True),
        ).sized(width=820)
        names = (date_text(today + timedelta(n - today.weekday()), "EEE") for n in range(7))
        style = look.label(24, palette.SOFT_INK)
        weekdays = row(*(text(name.upper(), style, Align.CENTRE, lines=1) for name in names), gap=6)
        weeks = (
            row(*map(self._day, week), gap=6) for week in monthcalendar(month.year, month.month)
        )
        shortcuts = (
            button(look, key, caption, partial(self._choose, day), sound="stamp")
            .sized(height=84)
            .weighted(room_for(caption))
            for key, caption, day in (
                ("today", tr("Today"), today),
                ("tomorrow", tr("Tomorrow"), today + timedelta(1)),
                ("next-week", tr("In a week"), today + timedelta(7)),
                ("no-date", tr("No date"), None),
            )
        )
        days = column(*weeks, gap=6).sized(height=540)  # the same for four weeks or six
        return column(heading, spoken(weekdays, ""), days, row(*shortcuts, gap=12), gap=12)

    def turn_page(self, step: int) -> bool:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + step, 12)
        if MINYEAR <= year <= MAXYEAR:
            self._month = date(year, month + 1, 1)
            self.feedback.play("page")
            self.refresh()
        return True

    def _day(self, number: int) -> Part:
        """0 is a gap before or after the month."""
        return cell(partial(self._day_widget, number), 132) if number else space()

    def _day_widget(self, number: int, area: Rect) -> Widget:
        day = self._month.replace(day=number)
        widget = _Day(self.focus, day, area, partial(self._choose, day))
        face, is_today = widget.face, day == self._today
        tint = palette.NOTE_BLUE if day.weekday() >= SATURDAY else palette.WHITE
        face.add(paper("chip", widget.box, tint=palette.YELLOW if is_today else tint, shadow=None))
        style = self.look.heading(36, palette.SOFT_INK if day < self._today else palette.INK)
        face.add(Label(str(number), style, 0, -10 * is_today, height=38 if is_today else 50))
        if is_today:
            face.add(Label(tr("TODAY"), self.look.label(22), 0, 20, width=area.width, height=22))
        if day == self._due:
            face.add(Picture("list/ringed"))
        return widget

    def _choose(self, day: date | None) -> None:
        self.close()
        self._on_choice(day)
