"""Choosing how a task repeats."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from tasksorter.content.occurrences import first_day, following
from tasksorter.engine.geometry import Rect
from tasksorter.engine.typesetting import Align
from tasksorter.language import date_text, message, tr
from tasksorter.rules.my_list import Task
from tasksorter.rules.repeats import WEEKDAYS, monthly_on, parts_of, rule_of
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    choices,
    column,
    control,
    disc,
    picture,
    row,
    space,
    spoken,
    text,
)
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Chip
from tasksorter.views.my_list.date_badge import DateBadge
from tasksorter.views.my_list.task_words import due_text, repeat_text

_FREQUENCIES = {
    "DAILY": message("Days"),
    "WEEKLY": message("Weeks"),
    "MONTHLY": message("Months"),
    "YEARLY": message("Years"),
}
_LONGEST_INTERVAL = 10
_DAYS_SHOWN = 4


class RepeatSheet(Sheet):
    """Closing it keeps what is chosen. `on_choice` is given the rule and its first day."""

    title = message("Repeat")
    colour = palette.DARK_RED
    width = 1160

    def __init__(
        self, context: Context, task: Task, on_choice: Callable[[str | None, date | None], object]
    ) -> None:
        super().__init__(context)
        self._task, self._on_choice, self._today = task, on_choice, context.core.today()
        self._start, self._parts = task.due or self._today, parts_of(task.repeat or "")

    def on_close(self) -> None:
        rule = rule_of(self._parts) or None
        if rule != self._task.repeat:
            self._on_choice(rule, first_day(rule, self._start) if rule else self._task.due)

    def body(self) -> Part:
        look, rule = self.look, rule_of(self._parts) or None
        options = {value: tr(caption) for value, caption in _FREQUENCIES.items()}
        every = choices(look, "every", options, self._parts.get("FREQ", ""), self._set, height=92)
        said = repeat_text(rule) if rule else tr("Only once")
        words = text(said, look.hand(56), Align.CENTRE, lines=2, may_clip=True)
        if rule:
            less = disc("sooner", tr("More often"), "icons/left", partial(self._stretch, -1))
            more = disc("later", tr("Less often"), "icons/right", partial(self._stretch, 1))
            words = row(less, words, more)
        weekdays = row(*(control(partial(self._weekday, n), 76) for n in range(7)), gap=8)
        never = button(look, "never", tr("No repeat"), self._clear)
        return column(
            every,
            words.sized(height=110),
            self._parts.get("FREQ") == "WEEKLY" and weekdays,
            self._coming_days(rule),
            row(never, button(look, "done", tr("Done"), self.close, tint=palette.YELLOW)),
        )

    def _coming_days(self, rule: str | None) -> Part:
        """A calendar page for each of the first few."""
        if not (rule or self._task.due):
            return picture("icons/calendar", 190, largest=1.8)
        days = [first_day(rule, self._start) if rule else self._start]
        while (
            rule and len(days) < _DAYS_SHOWN and (after := following(rule, days[-1], self._today))
        ):
            day, rule = after
            days.append(day)
        pages = (cell(partial(self._page, n, day), 190, 190) for n, day in enumerate(days))
        said = tr("Due: {day}", day=due_text(days[0], self._today))
        return spoken(row(space(), *pages, space(), gap=10), said)

    def _page(self, number: int, day: date, area: Rect) -> DateBadge:
        page = DateBadge(*area.centre, angle=3 if number % 2 else -3, size=2)
        page.show(day, self._today, done=True)
        return page

    @property
    def _weekdays(self) -> set[str]:
        return set(self._parts.get("BYDAY", WEEKDAYS[self._start.weekday()]).split(","))

    def _weekday(self, number: int, area: Rect) -> Chip:
        day, code = self._today + timedelta(number - self._today.weekday()), WEEKDAYS[number]
        toggle, chosen = partial(self._toggle, code), code in self._weekdays
        chip = Chip(self.look, f"on/{code}", date_text(day, "EEEEE"), area, toggle, chosen=chosen)
        chip.name = date_text(day, "EEEE")
        return chip

    def _set(self, frequency: str) -> None:
        self._parts = {"FREQ": frequency}
        if frequency == "WEEKLY":
            self._parts["BYDAY"] = WEEKDAYS[self._start.weekday()]
        elif frequency == "MONTHLY":
            self._parts |= monthly_on(self._start.day)
        self.refresh()

    def _toggle(self, code: str) -> None:
        chosen = self._weekdays ^ {code}
        self._parts["BYDAY"] = ",".join(day for day in WEEKDAYS if day in chosen) or code
        self.refresh()

    def _stretch(self, step: int) -> None:
        interval = int(self._parts.pop("INTERVAL", 1))
        interval = min(interval + step, max(interval, _LONGEST_INTERVAL))
        self._parts |= {"INTERVAL": str(interval)} if interval > 1 else {}
        self.refresh()

    def _clear(self) -> None:
        self._parts = {}
        self.close()
