"""A task's day, time and repeat, in words."""

from datetime import date, timedelta

from tasksorter.language import date_text, listed, message, tr, tr_n
from tasksorter.rules.agenda import WEEK, is_late
from tasksorter.rules.my_list import TRAY_NAMES, Entry, Task
from tasksorter.rules.repeats import WEEKDAYS, parts_of

_NEARBY = {-1: message("Yesterday"), 0: message("Today"), 1: message("Tomorrow")}
_A_MONDAY = date(2024, 1, 1)


def due_text(day: date | None, today: date) -> str:
    if day is None:
        return tr("No due date")
    nearby = _NEARBY.get((day - today).days)
    return (
        tr(nearby) if nearby else date_text(day, "MMMMEd" if day.year == today.year else "yMMMMEd")
    )


def deadline_text(task: Task, today: date) -> str:
    return tr("Due: {day}", day=short_day(task.due, today)) if task.due else tr("No due date")


def short_day(day: date, today: date) -> str:
    away = (day - today).days
    return tr("Today") if away == 0 else date_text(day, "EEE" if 0 < away < WEEK else "MMMd")


def time_text(task: Task | Entry) -> str:
    return f"{task.time:%H:%M}" if task.time else ""


def repeat_text(rule: str | None) -> str:
    if rule is None:
        return tr("No repeat")
    parts = parts_of(rule)
    every, days = int(parts.get("INTERVAL", 1)), parts.get("BYDAY", "").split(",")
    if parts["FREQ"] in ("DAILY", "WEEKLY") and every == 1 and set(days) <= set(WEEKDAYS):
        if set(days) == set(WEEKDAYS[:5]):
            return tr("Every weekday")
        length = "EEEE" if len(days) == 1 else "EEE"
        names = [date_text(_A_MONDAY + timedelta(WEEKDAYS.index(day)), length) for day in days]
        return tr("Every {days}", days=listed(names[:WEEK]))
    return {
        "DAILY": tr_n("Every day", "Every {count} days", every),
        "WEEKLY": tr_n("Every week", "Every {count} weeks", every),
        "MONTHLY": tr_n("Every month", "Every {count} months", every),
        "YEARLY": tr_n("Every year", "Every {count} years", every),
    }[parts["FREQ"]]


def when_text(task: Task | Entry, today: date) -> str:
    """What was understood from its words."""
    repeat = repeat_text(task.repeat) if task.repeat else ""
    return _joined(due_text(task.due, today), time_text(task), repeat)


def margin_note(task: Task, today: date) -> str:
    """The one thing that a small pad has room for beside its date."""
    if is_late(task, today):
        return tr("Late")
    planned = short_day(task.planned, today) if task.planned and not task.done else ""
    return task.who or planned or time_text(task)


def full_note(task: Task, today: date) -> str:
    return _joined(
        tr("Late") if is_late(task, today) else "",
        tr("Planned: {day}", day=short_day(task.planned, today)) if task.planned else "",
        time_text(task),
        repeat_text(task.repeat) if task.repeat else "",
        task.who or "",
    )


def spoken_state(task: Task, today: date) -> str:
    due = tr("due {day}", day=due_text(task.due, today)) if task.due else ""
    tray = tr(TRAY_NAMES[task.box]) if task.box else tr("Not sorted")
    return _joined(tr("ticked") if task.done else "", due, full_note(task, today), tray)


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))
