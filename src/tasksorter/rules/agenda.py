"""My List by the day, and searched."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, time, timedelta
from functools import lru_cache

from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import MOST_TASKS, MyList, Task

WEEK = 7

_ACCENTS = re.compile("[\u0300-\u036f]")


def is_open(task: Task) -> bool:
    """Whether it is still to be done: neither ticked nor dropped."""
    return not task.done and task.box is not Box.DROP


def is_late(task: Task, today: date) -> bool:
    return is_open(task) and task.due is not None and task.due < today


def week_from(today: date, tasks: Iterable[Task]) -> dict[date, list[Task]]:
    """The tasks planned or due on each of seven days, with what is due first, by its time.

    Today also has what was planned or due before it and is still open.
    """
    week: dict[date, list[Task]] = {today + timedelta(n): [] for n in range(WEEK)}
    last = max(week)
    for task in tasks:
        if min(task.due or date.max, task.planned or date.max) <= last and task.box is not Box.DROP:
            days = filter(None, (task.due, task.planned))
            for day in week.keys() & {day if task.done else max(day, today) for day in days}:
                week[day].append(task)
    for day, on_it in week.items():
        on_it.sort(key=lambda task: agenda_order(task, day))
    return week


def agenda_order(task: Task, day: date) -> tuple[date, time]:
    if task.due and task.due <= day:
        return task.due, task.time or time.max
    return date.max, time.max


def searched(my_list: MyList, query: str) -> list[Task]:
    """The tasks that have every word of `query`, whatever its case and accents. Ticked go last."""
    found = list(my_list.tasks)
    for word in _plain(query).split():
        found = [t for t in found if word in _plain(t.text) or (t.who and word in _plain(t.who))]
    return sorted(found, key=lambda task: (task.done, task.soonest))


@lru_cache(2 * MOST_TASKS)
def _plain(text: str) -> str:
    """Only Latin, Greek and Cyrillic accents are dropped: other scripts' marks are letters."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
