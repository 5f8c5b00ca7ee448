"""The game's own CSV, JSON and Markdown exports, read back with the fields that only they have."""

import csv
import io
import json
import re
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, time
from hashlib import sha256
from typing import Any

from tasksorter.content.syntax import parse_json
from tasksorter.errors import GameError
from tasksorter.exchange.lists.reading import FoundList, TaskCollector
from tasksorter.exchange.words import tray_named
from tasksorter.language import message, tr
from tasksorter.protocol.documents import Json
from tasksorter.protocol.my_list import list_report
from tasksorter.rules.list_merge import stamp_of
from tasksorter.rules.my_list import LONGEST_NAME, MOST_TASKS, Task, one_line
from tasksorter.rules.repeats import repeat_rule

JSON_FORMAT = 1
# Each column of a CSV export, and its field in a JSON one.
COLUMNS = {
    "Task": "text",
    "Due": "due",
    "Done": "done",
    "Tray": "box",
    "Time": "time",
    "Repeat": "repeat",
    "Planned": "planned",
    "Who": "who",
    "Alarm": "alarm",
    "Id": "id",
    "Stamp": "stamp",
}
# A spreadsheet would run such text, so it is exported behind an apostrophe.
FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")

_DETAILS = "<!-- Task Sorter details: "
_LONGEST_ID = 300
_FARTHEST_ALARM = 366 * 24 * 60


def _time(text: str) -> time:
    hour, minute = map(int, text.split(":")[:2])
    return time(hour, minute)


def _alarm(text: str) -> int | None:
    return int(text) if abs(int(text)) <= _FARTHEST_ALARM else None


_READERS: Mapping[str, Any] = {
    "time": _time,
    "repeat": repeat_rule,
    "planned": date.fromisoformat,
    "who": lambda text: one_line(text)[:LONGEST_NAME],
    "alarm": _alarm,
    "id": lambda text: one_line(text) if len(text) <= _LONGEST_ID else None,
    "stamp": lambda text: text if re.fullmatch(r"[0-9a-f]{54}", text) else None,
}


def record_of(task: Task) -> Json:
    """Every field that an export has."""
    record: Json = list_report([task])["tasks"][0]
    planned = task.planned and task.planned.isoformat()
    more = {"planned": planned, "who": task.who, "alarm": task.alarm}
    return record | more | {"id": task.uid, "stamp": stamp_of(task)}


def own_fields(record: Mapping[str, object]) -> dict[str, Any]:
    """The fields of an `Entry` that only our exports have. Any that cannot be read is left out."""
    fields = {}
    for name, read in _READERS.items():
        with suppress(ValueError, OverflowError):
            value = None if record.get(name) is None else read(str(record[name]))
            if value not in (None, ""):
                fields["source" if name == "id" else name] = value
    return fields


def read_own(text: str) -> FoundList | None:
    """None for any other file, and for one whose dates or ticks have been written another way."""
    with suppress(GameError, ValueError, TypeError, KeyError, csv.Error):
        if text.startswith(",".join(f'"{heading}"' for heading in COLUMNS)):
            rows = list(csv.reader(io.StringIO(text)))[1:]
            return _found(message("spreadsheet CSV"), [_from_row(row) for row in rows if row])
        if re.match(rf'\{{\s*"format": {JSON_FORMAT},\s*"tasks": \[', text):
            data: Any = parse_json(text)
            if all("stamp" in record for record in data["tasks"][:1]):
                return _found(message("JSON"), data["tasks"])
    return None


def details_comment(tasks: Sequence[Task]) -> str:
    """Ends a Markdown export, with what its lines do not show."""
    records = [
        {"words": _key(task.text)}
        | {n: v for n, v in record_of(task).items() if n in _READERS and v is not None}
        for task in tasks
    ]
    plain = re.sub(r"[<>%`]|(?<=-)-", lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(records))
    return f"{_DETAILS}{plain} -->"


def with_details(found: FoundList, text: str) -> FoundList:
    """Gives each task of a Markdown export its details, unless its words have been changed."""
    if _DETAILS not in text:
        return found
    details: dict[str, deque[Json]] = defaultdict(deque)
    with suppress(GameError, TypeError, KeyError):
        records: Any = parse_json(text.partition(_DETAILS)[2].partition(" -->")[0])
        for record in records[:MOST_TASKS]:
            details[record["words"]].append(record)
    entries = []
    for entry in found.entries:
        fields = own_fields(pile.popleft()) if (pile := details.get(_key(entry.text))) else {}
        entries.append(
            replace(entry, **{n: v for n, v in fields.items() if getattr(entry, n) is None})
        )
    return replace(found, entries=tuple(entries))


def _key(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:8]


def _from_row(row: Sequence[str]) -> Json:
    cells = (cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell for cell in row)
    record: Json = dict(zip(COLUMNS.values(), cells, strict=True))
    return record | {"done": {"yes": True, "no": False}[record["done"]]}


def _found(format_name: str, records: Sequence[Json]) -> FoundList:
    """Raises TypeError or ValueError for a record that is not as it was exported."""
    found = TaskCollector(format_name, ours=True)
    for number, record in enumerate(records, 1):
        text, due, done, box = (record[name] for name in ("text", "due", "done", "box"))
        fields = own_fields(record)
        if not (isinstance(text, str) and isinstance(done, bool)):
            raise TypeError
        if any(record.get(name) and name not in fields for name in ("time", "repeat", "planned")):
            raise ValueError
        where = tr("task {number}", number=str(number))
        day = date.fromisoformat(due) if due else None
        found.add(where, text, day, done, tray_named(str(box or "")), **fields)
    return found.found()
