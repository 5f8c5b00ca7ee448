"""What is offered once a task is sorted: a day for Do Later, and a name for Give Away."""

from collections.abc import Callable
from datetime import date
from functools import partial

from tasksorter.app.repeating import week_of
from tasksorter.engine.geometry import Rect
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import LONGEST_NAME, Task
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, cell, column, picture, row, text
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.text_entry import TextEntry
from tasksorter.views.my_list.calendar_sheet import CalendarSheet
from tasksorter.views.my_list.pile_pads import pile_picture
from tasksorter.views.my_list.task_row import MOST_SHOWN
from tasksorter.views.my_list.task_words import deadline_text
from tasksorter.views.my_list.week_strip import DayTab

OFFERS = {Box.LATER: message("Pick a day"), Box.GIVE: message("Note who")}


def follow_up(
    context: Context, task: Task, box: Box, after: Callable[[bool], object] = lambda _: None
) -> None:
    """`after` is told whether the answer changed the task."""
    planner = context.core.my_list
    if box is Box.LATER:
        context.nav.open(DaySheet(context, task, lambda day: after(planner.plan(task.id, day))))
    else:

        def save(who: str) -> None:
            after(planner.give_to(task.id, who))

        context.nav.open(
            TextEntry(context, tr("Who will do it?"), task.who or "", LONGEST_NAME, save)
        )


class DaySheet(Sheet):
    """The coming week, with each day's load. A day after the task is due is pale."""

    title = message("When will you do it?")
    width = 1240

    def __init__(
        self, context: Context, task: Task, on_choice: Callable[[date | None], object]
    ) -> None:
        super().__init__(context)
        self._task, self._on_choice, self._today = task, on_choice, context.core.today()
        self._week = week_of(context.core.my_list.value, self._today)
        self.first_focus = "day/0" if task.due and task.due <= self._today else "day/1"

    def body(self) -> Part:
        look, task = self.look, self._task
        words = text(task.text[:MOST_SHOWN], look.hand(50), Align.CENTRE, lines=2, may_clip=True)
        due = deadline_text(task, self._today)
        days = row(*(cell(partial(self._tab, day), 150) for day in self._week), gap=10)
        others = row(
            button(look, "calendar", tr("Another day"), self._open_calendar, icon="icons/calendar"),
            button(look, "no-day", tr("No day"), partial(self._choose, None)),
        )
        said = column(words, text(due, look.hand(38, palette.DARK_BLUE), Align.CENTRE), gap=4)
        return column(row(picture(pile_picture(Box.LATER), 170, 210), said), days, others)

    def _tab(self, day: date, area: Rect) -> DayTab:
        tab = DayTab(day, self._today, area, partial(self._choose, day), day == self._task.planned)
        tab.show(self._week[day])
        tab.sound = "stamp"
        tab.alpha = 0.55 if self._task.due and self._today <= self._task.due < day else 1
        return tab

    def _open_calendar(self) -> None:
        self.close()
        self.nav.open(CalendarSheet(self.context, self._task.planned, self._on_choice, self.title))

    def _choose(self, day: date | None) -> None:
        self.close()
        self._on_choice(day)
