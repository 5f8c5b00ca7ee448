"""The to-dos of an iCalendar file (RFC 5545).

The icalendar library reads each line and value. Its whole-file reader is not used, since it refuses
a file for one bad line, and it runs the file's time zone rules, which can take for ever.
"""

import quopri
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import islice

from tasksorter.content.files import decode
from tasksorter.content.limits import too_many
from tasksorter.content.occurrences import occurrences
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.dates import in_zone, read_date, read_instant, zone_named
from tasksorter.exchange.lists.own import own_fields
from tasksorter.exchange.lists.reading import FoundList, TaskCollector
from tasksorter.exchange.words import tray_named
from tasksorter.language import message, tr, tr_n
from tasksorter.rules.my_list import MOST_TASKS
from tasksorter.rules.repeats import WEEKDAYS, moved_by, parts_of, repeat_rule, rule_of

PRODUCT = "-//Task Sorter//My List//EN"
OURS = "X-TASK-SORTER-"  # starts the names of the game's own properties

_ALL_DAY_ALARM = -9 * 60
_MOST_LINES = 40 * MOST_TASKS
_MOST_SERIES_FOLLOWED = 200  # each can take dateutil some milliseconds
_YEARS_FOLLOWED = range(1970, 2080)  # near the end of a century it takes far longer
_MOST_SKIPPED = 10 * MOST_TASKS
_USED = re.compile(
    rf"(?i)(BEGIN|END|UID|SUMMARY|DESCRIPTION|DUE|DTSTART|DURATION|STATUS|COMPLETED|RRULE|EXDATE"
    rf"|RECURRENCE-ID|TRIGGER|{OURS}[A-Z]+)[;:]"
)
_LONGEST_LINE = 8000  # the rest of a longer one could not be part of a task
_SOFT_BREAKS = re.compile(r"(?im)^(?=[^:\n]*QUOTED-PRINTABLE)(?:.*=\n)++")


def usual_alarm(at: time | None) -> int:
    """For a task with no alarm of its own: at its time, or at nine on its day."""
    return 0 if at else _ALL_DAY_ALARM


@dataclass
class _Todo:
    """One VTODO. `todo["DUE"]` is the text of that line, or ""."""

    where: str
    values: dict[str, str] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)  # its EXDATEs
    alarm_is_from_start: bool = False
    zones: dict[str, str] = field(default_factory=dict)  # each line's TZID

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    @property
    def zone(self) -> tzinfo | None:
        return zone_named(self.zones.get("DUE", self.zones.get("DTSTART", "")))

    @property
    def is_cancelled(self) -> bool:
        return self["STATUS"].upper() in ("CANCELLED", "CANCELED")

    @property
    def is_done(self) -> bool:
        return self["STATUS"].upper() == "COMPLETED" or bool(self["COMPLETED"])

    @property
    def due(self) -> date | None:
        start, length = _moment(self["DTSTART"]), _length(self["DURATION"])
        if self["DUE"] or not start:
            return _moment(self["DUE"])
        with suppress(OverflowError):
            return start + length if length is not None else start if self["RRULE"] else None
        return None


def read_icalendar(text: str) -> FoundList:
    if not re.search(r"END:V(?:CALENDAR|TODO)\W*\Z", text.rstrip()[-200:], re.IGNORECASE):
        raise FileError(tr("is an iCalendar file that stops before END:VCALENDAR"))
    begun, apart = (
        len(re.findall(pattern, text, re.IGNORECASE | re.MULTILINE))
        for pattern in ("^BEGIN:VTODO", r"^(?:RECURRENCE-ID|STATUS[^:\n]*: *CANCEL)")
    )
    if begun - apart > MOST_TASKS:
        raise too_many("tasks", MOST_TASKS)
    todos = list(_todos(text))
    if not todos and PRODUCT not in text[:200]:
        raise FileError(tr("is a calendar with no to-dos in it (events are not tasks)"))
    found = TaskCollector(message("iCalendar"), ours=PRODUCT in text[:200])
    tasks, exceptions = _series(todos)
    unread = 0
    for todo in tasks:
        if todo.is_cancelled:
            found.leave_out("cancelled")
        elif not _add(todo, exceptions.get(todo["UID"], ()), found):
            unread += 1
    if unread:
        note = tr_n(
            "{count} task will not repeat: the rule is hourly or cannot be read.",
            "{count} tasks will not repeat: the rule is hourly or cannot be read.",
            unread,
        )
        found.notes.append(note)
    return found.found()


def _series(todos: Sequence[_Todo]) -> tuple[list[_Todo], dict[str, list[_Todo]]]:
    """The tasks, and by its id the changed occurrences of each that repeats."""
    repeating = {todo["UID"] for todo in todos if todo["RRULE"] and not todo["RECURRENCE-ID"]}
    exceptions: dict[str, list[_Todo]] = defaultdict(list)
    tasks: list[_Todo] = []
    for todo in todos:
        is_exception = todo["RECURRENCE-ID"] and todo["UID"] and todo["UID"] in repeating
        (exceptions[todo["UID"]] if is_exception else tasks).append(todo)
    if sum(bool(t.skipped or t["UID"] in exceptions) for t in tasks) > _MOST_SERIES_FOLLOWED:
        limit = tr("has more than {most} repeats with exceptions", most=_MOST_SERIES_FOLLOWED)
        raise FileError(limit)
    if sum(len(todo.skipped) for todo in tasks) > _MOST_SKIPPED:
        raise FileError(tr("has more than {most} skipped days", most=_MOST_SKIPPED))
    return tasks, exceptions


def _todos(text: str) -> Iterator[_Todo]:
    todo, number = None, 0
    inside: list[str] = []  # the components that are open within it, such as an alarm
    for name, parameters, value in _lines(text):
        if name == "BEGIN" and value.upper() == "VTODO" and not todo:
            number += 1
            todo, inside = _Todo(tr("to-do {number}", number=str(number))), []
        elif not todo:
            continue
        elif name == "END" and value.upper() == "VTODO" and "VTODO" not in inside:
            yield todo
            todo = None
        elif name in ("BEGIN", "END"):
            inside = [*inside[:9], value.upper()] if name == "BEGIN" else inside[:-1]
        elif name == "EXDATE":
            todo.skipped += value.split(",")
        elif name == "TRIGGER" and name not in todo.values:
            todo.values[name] = value
            todo.alarm_is_from_start = str(parameters.get("RELATED")).upper() != "END"
        elif not inside:
            todo.values[name] = value
            todo.zones[name] = str(parameters.get("TZID", ""))
    if todo:
        raise GameError(tr("{where} has no END:VTODO", where=todo.where))


def _lines(text: str) -> Iterator[tuple[str, dict[str, str], str]]:
    """The name, parameters and value of each line that matters and can be read."""
    from icalendar.parser import Contentline

    text = re.sub(r"\n[ \t]", "", text)
    if "QUOTED-PRINTABLE" in text:  # vCalendar, from older phones
        text = _SOFT_BREAKS.sub(lambda match: match[0].replace("=\n", ""), text)
    todos = re.finditer(r"(?ims)^BEGIN:VTODO.*?(?:^END:VTODO|\Z)", text)
    lines = [line for todo in todos for line in todo[0].split("\n") if _USED.match(line)]
    if len(lines) > _MOST_LINES:
        raise too_many("tasks", MOST_TASKS)
    for line in lines:
        with suppress(ValueError):
            name, parameters, value = Contentline(line[:_LONGEST_LINE]).parts()
            if str(parameters.get("ENCODING")).upper() == "QUOTED-PRINTABLE":
                value = decode(quopri.decodestring(value.encode()))
            yield name.upper(), parameters, value.strip()


def _add(todo: _Todo, exceptions: Sequence[_Todo], found: TaskCollector) -> bool:
    """Returns False if it has a repeat that could not be kept."""
    due, done = todo.due, todo.is_done
    if todo["DUE"] and not due:
        found.not_a_date(todo.where, todo["DUE"])
    rule = repeat_rule(todo["RRULE"] or todo[OURS + "REPEAT"])
    is_read = bool(rule) or not todo["RRULE"]
    start = _moment(todo["DTSTART"]) or due
    alarm = _alarm(todo, due, start)
    if due and start and rule:
        if (exceptions or todo.skipped) and not done and start.year in _YEARS_FOLLOWED:
            start, due, rule = _next_open(todo, exceptions, start, due, rule)
            done = rule is None
        rule = rule and moved_by(rule, (_day(_local(due)) - _day(start)).days)
    if due:
        here = _local(_zoned(due, todo.zone))
        if todo.zone is None or _day(here) == _day(due):
            due = here
        elif not done and (note := _kept_in_its_zone(todo.zone)) not in found.notes:
            found.notes.append(note)
    at = due.time().replace(second=0, microsecond=0) if isinstance(due, datetime) else None
    uid = todo["UID"] + (f"/{todo['RECURRENCE-ID']}" if todo["RECURRENCE-ID"] else "")
    ours = {name: todo[OURS + name.upper()] for name in ("time", "planned", "who", "stamp")}
    fields = own_fields(ours | {"id": uid if todo["UID"] else ""})
    found.add(
        todo.where,
        todo["SUMMARY"] or todo["DESCRIPTION"].strip().partition("\n")[0],
        due and _day(due),
        done,
        tray_named(todo[OURS + "TRAY"]),
        repeat=rule,
        alarm=None if alarm == usual_alarm(at) else alarm,
        **fields | ({"time": at} if due else {}),
    )
    return is_read


def _kept_in_its_zone(zone: tzinfo) -> str:
    return tr("A time in {zone} is kept as written: here it is on another day.", zone=str(zone))


def _next_open(
    todo: _Todo, exceptions: Sequence[_Todo], start: date, due: date, rule: str
) -> tuple[date, date, str | None]:
    """The start, due date and rule of the first occurrence that is not ticked or cancelled."""
    changed = {_day(day): one for one in exceptions if (day := _moment(one["RECURRENCE-ID"]))}
    closed = {_day(day) for day in map(_moment, todo.skipped) if day}
    closed |= {day for day, one in changed.items() if one.is_done or one.is_cancelled}
    parts, first = parts_of(rule), _day(start)
    count = int(parts["COUNT"]) if "COUNT" in parts else None
    later = (day for day in occurrences(rule, first) if day > first)
    days = [first, *islice(later, min(len(closed), (count or len(closed) + 1) - 1))]
    with suppress(OverflowError):
        for passed, day in enumerate(days):
            if day not in closed:
                moved = changed[day].due if day in changed else None
                left = rule_of(parts | {"COUNT": str(count - passed)}) if count else rule
                usual = due + (day - first)
                if moved and parts["FREQ"] == "WEEKLY":  # the later ones keep to the usual day
                    left = rule_of({"BYDAY": WEEKDAYS[day.weekday()]} | parts_of(left))
                shift = _day(moved) - _day(usual) if moved else timedelta()
                return day + shift, moved or usual, left
    return start, due, None


def _alarm(todo: _Todo, due: date | None, start: date | None) -> int | None:
    """Minutes before it is due."""
    if not (due and start):
        return None
    with suppress(OverflowError):
        if (offset := _length(todo["TRIGGER"])) is not None:
            rings = _on_the_clock(start if todo.alarm_is_from_start else due) + offset
        elif moment := _moment(todo["TRIGGER"]):
            rings, due = _on_the_clock(_zoned(moment, todo.zone)), _zoned(due, todo.zone)
        else:
            return None
        minutes = (_on_the_clock(due) - rings) // timedelta(minutes=1)
        return own_fields({"alarm": minutes}).get("alarm")
    return None


def _moment(written: str) -> date | None:
    """Only a time in UTC has a zone. `_zoned` gives the others theirs."""
    from icalendar import vDDDTypes

    with suppress(ValueError, OverflowError):
        if isinstance(moment := vDDDTypes.from_ical(written), date):
            return moment
    loosely = read_instant(written) or read_date(written)
    return loosely if isinstance(loosely, date) else None


def _length(written: str) -> timedelta | None:
    from icalendar import vDuration

    with suppress(ValueError, OverflowError):
        return vDuration.from_ical(written) if written else None
    return None


def _zoned(moment: date, zone: tzinfo | None) -> date:
    return moment.replace(tzinfo=moment.tzinfo or zone) if isinstance(moment, datetime) else moment


def _local(moment: date) -> date:
    return in_zone(moment) if isinstance(moment, datetime) else moment


def _on_the_clock(moment: date) -> datetime:
    """On the machine's clock, with no zone. A plain date is its midnight."""
    moment = _local(moment)
    return datetime.combine(moment, moment.time() if isinstance(moment, datetime) else time.min)


def _day(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment
