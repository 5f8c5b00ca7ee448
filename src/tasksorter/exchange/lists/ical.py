"""The to-dos of an iCalendar file (RFC 5545).

Read here because the icalendar library takes three seconds over 5,000 of them.
"""

import quopri
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta

from tasksorter.content.files import decode
from tasksorter.content.limits import too_many
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.dates import day_in, read_date, read_instant
from tasksorter.exchange.lists.reading import FoundList, TaskCollector
from tasksorter.exchange.words import tray_named
from tasksorter.language import tr
from tasksorter.rules.my_list import MOST_TASKS

PRODUCT = "-//Task Sorter//My List//EN"
TRAY_PROPERTY = "X-TASK-SORTER-TRAY"

_FLAGS = re.IGNORECASE | re.MULTILINE
_BEGIN = re.compile(r"^BEGIN:VTODO\s*?$", _FLAGS)
_END = re.compile(r"^END:VTODO\s*?$", _FLAGS)
_CANCELLED = re.compile(r"^STATUS[^:\n]*: *CANCELL?ED", _FLAGS)
_PROPERTY = re.compile(
    rf"^(BEGIN|END|SUMMARY|DESCRIPTION|DUE|DTSTART|DURATION|STATUS|COMPLETED|{TRAY_PROPERTY})"
    r'(;(?:[^":\n]++|"[^"\n]*+")*+)?:(.*)',
    _FLAGS,
)
_SOFT_BREAKS = re.compile(r"^(?=[^:\n]*QUOTED-PRINTABLE)(?:.*=\n)++", _FLAGS)
_DURATION = re.compile(r"\+?P(?:(\d{1,4})W)?(?:(\d{1,5})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,6})M)?.*)?")


def read_icalendar(text: str) -> FoundList:
    text = re.sub(r"\n[ \t]", "", text)
    if "QUOTED-PRINTABLE" in text:
        text = _SOFT_BREAKS.sub(lambda match: match[0].replace("=\n", ""), text)
    if not re.search(r"END:V(?:CALENDAR|TODO)\W*\Z", text[-200:].rstrip(), re.IGNORECASE):
        raise FileError(tr("is an iCalendar file that stops before END:VCALENDAR"))
    blocks = _BEGIN.split(text)[1:]
    if not blocks and PRODUCT not in text[:200]:
        raise FileError(tr("is a calendar with no to-dos in it (events are not tasks)"))
    if len(blocks) > MOST_TASKS and len(blocks) - len(_CANCELLED.findall(text)) > MOST_TASKS:
        raise too_many("tasks", MOST_TASKS)
    found = TaskCollector(tr("iCalendar"), ours=PRODUCT in text[:200])
    for number, block in enumerate(blocks, 1):
        where = tr("to-do {number}", number=str(number))
        if not (end := _END.search(block)):
            raise GameError(tr("{where} has no END:VTODO", where=where))
        todo = dict(_properties(block[: end.start()]))
        status = todo.get("STATUS", "").upper()
        if status in ("CANCELLED", "CANCELED"):
            found.leave_out("cancelled")
            continue
        due = _due(todo)
        if todo.get("DUE") and not due:
            found.not_a_date(where, todo["DUE"])
        title = todo.get("SUMMARY") or todo.get("DESCRIPTION", "").strip().partition("\n")[0]
        done = status == "COMPLETED" or bool(todo.get("COMPLETED"))
        found.add(where, title, due, done, tray_named(todo.get(TRAY_PROPERTY, "")))
    return found.found()


def _properties(block: str) -> Iterator[tuple[str, str]]:
    """The to-do's own, and not those of the alarms inside it."""
    depth = 0
    for match in _PROPERTY.finditer(block):
        name, parameters, value = match[1].upper(), match[2] or "", match[3].strip()
        if name in ("BEGIN", "END"):
            depth += 1 if name == "BEGIN" else -1
        elif not depth:
            if "QUOTED-PRINTABLE" in parameters.upper():
                value = decode(quopri.decodestring(value.encode()))
            yield name, re.sub(r"\\([\\;,:nN])", _unescaped, value) if "\\" in value else value


def _unescaped(match: re.Match[str]) -> str:
    return "\n" if match[1] in "nN" else match[1]


def _due(todo: dict[str, str]) -> date | None:
    """A time in a named zone stays on the day written. One in UTC falls on the local day."""
    written, length = todo.get("DUE", ""), timedelta()
    if not written and (duration := _DURATION.fullmatch(todo.get("DURATION", ""))):
        weeks, days, hours, minutes = (int(part or 0) for part in duration.groups())
        written = todo.get("DTSTART", "")
        length = timedelta(weeks=weeks, days=days, hours=hours, minutes=minutes)
    with suppress(OverflowError):
        start = read_instant(written) or read_date(written)
        if isinstance(start, datetime):
            return day_in(start + length)
        if isinstance(start, date):
            return start + length
    return None
