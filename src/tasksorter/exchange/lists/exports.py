"""Writes My List as Markdown, CSV, JSON or iCalendar: in English, so that it imports unchanged."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from tasksorter.errors import GameError
from tasksorter.exchange.lists.ical import PRODUCT, TRAY_PROPERTY
from tasksorter.exchange.lists.json_lists import EXPORT_FORMAT
from tasksorter.exchange.lists.lines import ORDER_COMMENT
from tasksorter.exchange.lists.markup import escaped
from tasksorter.exchange.lists.sheets import FORMULA, OUR_HEADER
from tasksorter.language import message, tr
from tasksorter.protocol.my_list import list_report
from tasksorter.rules.my_list import TRAY_NAMES, Task

_FOLD_BYTES = 74  # and a leading space makes the 75 that RFC 5545 allows


def _markdown(tasks: Sequence[Task]) -> str:
    lines, order = ["# My List"], []
    for box, name in (*TRAY_NAMES.items(), (None, "Not sorted yet")):
        pile = [(number, task) for number, task in enumerate(tasks, 1) if task.box is box]
        lines += ["", f"## {name}", ""] if pile else []
        for number, task in pile:
            due = f" 📅 {task.due}" if task.due else ""
            lines.append(f"- [{'x' if task.done else ' '}] {escaped(task.text)}{due}")
            order.append(str(number))
    return "\n".join([*lines, "", " ".join([ORDER_COMMENT, *order, "-->"]), ""])


def _csv(tasks: Sequence[Task]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(OUR_HEADER)
    for task in tasks:
        text = f"'{task.text}" if FORMULA.match(task.text) else task.text
        tray = TRAY_NAMES[task.box] if task.box else ""
        writer.writerow([text, task.due or "", "yes" if task.done else "no", tray])
    return "\ufeff" + out.getvalue()  # Excel needs the mark to read UTF-8


def _json(tasks: Sequence[Task]) -> str:
    report = {"format": EXPORT_FORMAT, **list_report(tasks)}
    return json.dumps(report, indent=2, ensure_ascii=False) + "\n"


def _icalendar(tasks: Sequence[Task]) -> str:
    stamp = f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", f"PRODID:{PRODUCT}"]
    for task in tasks:
        lines += ["BEGIN:VTODO", f"UID:{task.id}@task-sorter", f"DTSTAMP:{stamp}"]
        lines.append("SUMMARY:" + re.sub(r"[\\;,]", r"\\\g<0>", task.text))
        lines.append(f"STATUS:{'COMPLETED' if task.done else 'NEEDS-ACTION'}")
        if task.due:
            lines.append(f"DUE;VALUE=DATE:{task.due.isoformat().replace('-', '')}")
        if task.box:
            lines += [f"CATEGORIES:{TRAY_NAMES[task.box]}", f"{TRAY_PROPERTY}:{task.box}"]
        lines.append("END:VTODO")
    return "".join("\r\n ".join(_folds(line)) + "\r\n" for line in (*lines, "END:VCALENDAR"))


def _folds(line: str) -> Iterator[str]:
    while line:
        piece = line[:_FOLD_BYTES].encode()[:_FOLD_BYTES].decode(errors="ignore")
        yield piece
        line = line[len(piece) :]


_WRITERS: dict[str, Callable[[Sequence[Task]], str]] = {
    ".md": _markdown,
    ".csv": _csv,
    ".json": _json,
    ".ics": _icalendar,
    ".markdown": _markdown,
    ".txt": _markdown,
}
EXPORT_FORMATS = {
    ".md": message("Markdown"),
    ".csv": message("CSV"),
    ".json": message("JSON"),
    ".ics": message("iCalendar"),
}


def exported(tasks: Sequence[Task], path: Path) -> bytes:
    """The extension chooses the format."""
    writer = _WRITERS.get(path.suffix.lower())
    if writer is None:
        refusal = message("{file}: to choose a format, end the name in {endings}")
        raise GameError(tr(refusal, file=path, endings=", ".join(EXPORT_FORMATS)))
    return writer(tasks).encode(errors="replace")
