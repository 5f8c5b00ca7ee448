"""My List by the day, and searched."""

import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache

from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import MOST_TASKS, MyList, Task

WEEK = 7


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
    for task in tasks:
        if (task.due or task.planned) and task.box is not Box.DROP:
            days = filter(None, (task.due, task.planned))
            for day in week.keys() & {day if task.done else max(day, today) for day in days}:
                week[day].append(task)
    for day, on_it in week.items():
        on_it.sort(key=lambda task: agenda_order(task, day))
    return week


def agenda_order(task: Task, day: date) -> tuple[date, str]:
    if task.due and task.due <= day:
        return task.due, str(task.time or "all day")
    return date.max, ""


def searched(my_list: MyList, query: str) -> list[Task]:
    """The tasks that have every word of `query`, whatever its case and accents. Ticked go last."""
    words = _plain(query).split()
    found = [
        task
        for task in my_list.tasks
        if all(word in _plain(task.text) or word in _plain(task.who or "") for word in words)
    ]
    return sorted(found, key=lambda task: (task.done, task.soonest))


@lru_cache(2 * MOST_TASKS)
def _plain(text: str) -> str:
    """Only Latin, Greek and Cyrillic accents are dropped: other scripts' marks are letters."""
    return unicodedata.normalize("NFKD", text.casefold()).translate(_ACCENTS)


_ACCENTS = dict.fromkeys(range(0x300, 0x370))
