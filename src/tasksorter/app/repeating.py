"""Repeating tasks: ticking one, and the days on which they will come round again."""

from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache
from itertools import islice, takewhile

from tasksorter.content.occurrences import first_day, following, occurrences
from tasksorter.rules.agenda import WEEK, is_open, week_from
from tasksorter.rules.my_list import Edit, MyList, Task, ticking
from tasksorter.rules.repeats import parts_of

_MOST_FORESEEN = 100  # repeating tasks, so that a list of thousands cannot hold up a frame


def ticked(my_list: MyList, task: Task, today: date = date.min) -> Edit:
    """A repeating task moves on to its next day that is not before `today`."""
    if task.repeat and not task.due:
        task = replace(task, due=first_day(task.repeat, today))
    then = following(task.repeat, task.due, today) if task.repeat and task.due else None
    return ticking(my_list, task, then)


def with_next_repeats(my_list: MyList) -> MyList:
    """Version 0.1.0 ticks a repeating task without making its next one. This makes them."""
    owed = (task for task in my_list.tasks if task.done and task.repeat and task.due)
    for task in list(islice(owed, _MOST_FORESEEN)):
        my_list = ticked(my_list, task).apply(my_list)
    return my_list


def week_of(my_list: MyList, today: date) -> dict[date, list[Task]]:
    """As `week_from`, with a copy of each repeating task on the other days that it falls on."""
    last = today + timedelta(WEEK - 1)
    repeating = (t for t in my_list.tasks if t.repeat and (t.due or today) < last and is_open(t))
    copies = (
        replace(task, due=day, planned=None)
        for task in islice(repeating, _MOST_FORESEEN)
        for day in _days(task.repeat, task.due, today)
    )
    return week_from(today, (*my_list.tasks, *copies))


@lru_cache(4 * _MOST_FORESEEN)
def _days(rule: str, due: date | None, today: date) -> list[date]:
    """Today counts only for a task with no date: one that has a date is on Today already."""
    if due and today.year - due.year > 1:
        return []
    days = (day for day in occurrences(rule, due or today, years=1) if day != due)
    counted = islice(days, int(parts_of(rule).get("COUNT", 1000)) - bool(due))
    in_the_week = takewhile(lambda day: (day - today).days < WEEK, counted)
    return [day for day in in_the_week if day > today or not due]
