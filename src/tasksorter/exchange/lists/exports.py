"""Writes My List as Markdown, CSV, JSON or iCalendar: in English, so that it imports unchanged."""

import csv
import io
import json
import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from tasksorter.errors import GameError
from tasksorter.exchange.lists.ical import OURS, PRODUCT, usual_alarm
from tasksorter.exchange.lists.lines import ORDER_COMMENT
from tasksorter.exchange.lists.markup import escaped
from tasksorter.exchange.lists.own import COLUMNS, FORMULA, JSON_FORMAT, details_comment, record_of
from tasksorter.language import message, tr
from tasksorter.rules.agenda import is_open
from tasksorter.rules.list_merge import stamp_of
from tasksorter.rules.my_list import TRAY_NAMES, Task


def _markdown(tasks: Sequence[Task]) -> str:
    lines, order = ["# My List"], []
    for box, name in (*TRAY_NAMES.items(), (None, "Not sorted yet")):
        pile = [(number, task) for number, task in enumerate(tasks, 1) if task.box is box]
        lines += ["", f"## {name}", ""] if pile else []
        for number, task in pile:
            parts = (
                f"- [{'x' if task.done else ' '}] {escaped(task.text)}",
                task.time and f"[time:: {task.time:%H:%M}]",
                task.repeat and f"[repeat:: {task.repeat}]",
                task.planned and f"⏳ {task.planned}",
                task.due and f"📅 {task.due}",
            )
            lines.append(" ".join(str(part) for part in parts if part))
            order.append(str(number))
    comments = " ".join([ORDER_COMMENT, *order, "-->"]), details_comment(tasks)
    return "\n".join([*lines, "", *comments, ""])


def _csv(tasks: Sequence[Task]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    for task in tasks:
        tray = TRAY_NAMES[task.box] if task.box else ""
        record = record_of(task) | {"done": "yes" if task.done else "no", "box": tray}
        cells = (record[name] for name in COLUMNS.values())
        writer.writerow(f"'{c}" if isinstance(c, str) and FORMULA.match(c) else c for c in cells)
    return "\ufeff" + out.getvalue()  # Excel needs the mark to read UTF-8


def _json(tasks: Sequence[Task]) -> str:
    report = {"format": JSON_FORMAT, "tasks": [record_of(task) for task in tasks]}
    return json.dumps(report, indent=2, ensure_ascii=False) + "\n"


def _icalendar(tasks: Sequence[Task]) -> str:
    from icalendar import Calendar

    calendar, now = Calendar(), datetime.now(UTC)
    calendar.add("VERSION", "2.0")
    calendar.add("PRODID", PRODUCT)
    for task in tasks:
        calendar.add_component(_todo(task, now))
    return str(calendar.to_ical().decode())


def _todo(task: Task, now: datetime) -> Any:
    """Its time has no zone, so that it stays the same on the clock wherever the phone is."""
    from icalendar import Alarm, Todo, vRecur

    due = datetime.combine(task.due, task.time) if task.due and task.time else task.due
    rule = task.repeat and re.sub(
        r"UNTIL=\d+", r"\g<0>T235959" if task.time else r"\g<0>", task.repeat
    )
    properties = {
        "UID": _text(task.uid),
        "DTSTAMP": now,
        "SUMMARY": _text(task.text),
        "STATUS": "COMPLETED" if task.done else "NEEDS-ACTION",
        "DUE": due,
        "DTSTART": rule and due,
        "RRULE": due and rule and vRecur.from_ical(rule),
        OURS + "REPEAT": not due and rule and _text(rule),  # an RRULE must have a start
        OURS + "TIME": not due and task.time and f"{task.time:%H:%M}",
        "CATEGORIES": task.box and [str(TRAY_NAMES[task.box])],
        OURS + "TRAY": task.box and task.box.value,
        OURS + "PLANNED": task.planned and task.planned.isoformat(),
        OURS + "WHO": task.who and _text(task.who),
        OURS + "STAMP": stamp_of(task),
    }
    todo = Todo()
    for name, value in properties.items():
        if value:
            todo.add(name, value)
    if due and (is_open(task) or task.alarm is not None):
        before = usual_alarm(task.time) if task.alarm is None else task.alarm
        alarm = Alarm()
        alarm.add("ACTION", "DISPLAY")
        alarm.add("DESCRIPTION", _text(task.text))
        alarm.add("TRIGGER", timedelta(minutes=-before), {"RELATED": "END"})
        todo.add_component(alarm)
    return todo


def _text(text: str) -> Any:
    """icalendar would break the line in `C:\\Notes`, and drop a leading byte-order mark."""
    from icalendar import vUnknown

    return vUnknown(re.sub("^\ufeff", "\ufeff\ufeff", re.sub(r"[\\;,]", r"\\\g<0>", text)))


_WRITERS: dict[str, Callable[[Sequence[Task]], str]] = {
    ".md": _markdown,
    ".csv": _csv,
    ".json": _json,
    ".ics": _icalendar,
    ".markdown": _markdown,
    ".txt": _markdown,
}
EXPORT_FORMATS = {
    ".md": message("Checklist"),
    ".csv": message("Spreadsheet"),
    ".json": message("Data"),
    ".ics": message("Calendar"),
}


def exported(tasks: Sequence[Task], path: Path) -> bytes:
    """The extension chooses the format."""
    writer = _WRITERS.get(path.suffix.lower())
    if writer is None:
        refusal = message("{file}: to choose a format, end the name in {endings}")
        raise GameError(tr(refusal, file=path, endings=", ".join(EXPORT_FORMATS)))
    return writer(tasks).encode(errors="replace")
