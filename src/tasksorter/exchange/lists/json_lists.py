"""Lists kept as JSON: tells the programs apart, and reads any other array as a table."""

import re
from contextlib import suppress
from itertools import islice
from typing import Any

from tasksorter.content.syntax import parse_json
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.dates import DateOrder
from tasksorter.exchange.headings import meanings
from tasksorter.exchange.lists import json_programs as programs
from tasksorter.exchange.lists.json_fields import TASK, array, fields, text_of, word
from tasksorter.exchange.lists.own import JSON_FORMAT
from tasksorter.exchange.lists.reading import FoundList, TaskCollector
from tasksorter.exchange.lists.recurrence import repeat_in
from tasksorter.exchange.lists.sheets import read_sheet
from tasksorter.exchange.source import Source
from tasksorter.exchange.tables import Header, Row, Table
from tasksorter.exchange.words import words_in
from tasksorter.language import message, tr
from tasksorter.protocol.documents import Json, checked_format

_OUR_FIELDS = {"text", "due", "done", "box"}
_LONGEST_BY_HAND = 1_000_000
_MOST_KEYS = 100
_DAY_SECONDS = 86_400
_COMMENT_OR_COMMA = re.compile(r'("(?:[^"\\\n]++|\\.)*+"?)|//.*|,(?=\s*+[\]}])')
_HOLDERS = ("tasks", "todos", "items")
_WRAPPERS = (*_HOLDERS, "value", "data", "results", "lists", "projects")


def read_json(source: Source, order: DateOrder | None) -> FoundList:
    data = _parsed(source.text)
    top = fields(data)
    if "cards" in top and ("lists" in top or "actions" in top):
        return programs.trello(top)
    if word(top, "kind").startswith("tasks") or _has_task_lists(top):
        return programs.google_tasks(top)
    if top.keys() == {"format", "tasks"}:
        checked_format(data, JSON_FORMAT)
    items = _items(data)
    first = fields(items[0]) if items else {}
    keys = {key for item in items[:100] for key in fields(item)}
    if (
        "description" in first
        and first.keys() & {"uuid", "entry", "urgency"}
        and "title" not in keys
    ):
        return programs.taskwarrior(items)
    if keys & {"listcontent", "textcontent", "usereditedtimestampusec"}:
        return programs.google_keep(items)
    if "title" in keys and keys & {"duedatetime", "isreminderon"}:
        return programs.microsoft_to_do(items)
    ours = "tasks" in top and (not items or first.keys() >= _OUR_FIELDS)
    return _records(source, items, order, TaskCollector(message("JSON"), ours))


def _items(data: object) -> list[Any]:
    """The tasks, out of whatever wraps them and the lists or projects that hold them."""
    top = fields(data)
    if wrapper := next((name for name in _WRAPPERS if isinstance(top.get(name), list)), None):
        data = top[wrapper]
    elif top.keys() & {"description", "title", "text", "listcontent", "textcontent"}:
        data = [data]
    elif top and all(isinstance(group, list) for group in top.values()):
        data = [item for group in top.values() for item in group]
    items = array(data or None)
    holder = next((h for h in _HOLDERS for one in items[:100] if _holds(one, h)), None)
    if not holder:
        return items
    return array([task for one in items if _holds(one, holder) for task in fields(one)[holder]])


def _holds(item: object, holder: str) -> bool:
    """A task may have a list of its own, but a project has no tick."""
    inside = fields(item)
    return isinstance(inside.get(holder), list) and not inside.keys() & {"done", "completed"}


def _parsed(text: str) -> object:
    try:
        return parse_json(text)
    except GameError:
        # Edited by hand: a comment line, or a comma after the last item.
        if len(text) <= _LONGEST_BY_HAND:
            with suppress(GameError):
                return parse_json(_COMMENT_OR_COMMA.sub(r"\1", text))
        # One object a line, which older Taskwarriors end with commas.
        if not re.match(r"\s*\{.*\}[ ,]*\n\s*\{", text):
            raise
    lines = text.rstrip().split("\n")
    last = len(lines) - 1
    rejoined = (
        line.rstrip(", ") + ("," if line.strip() and index < last else "")
        for index, line in enumerate(array(lines))
    )
    return parse_json("[" + "\n".join(rejoined) + "]")


def _has_task_lists(top: Json) -> bool:
    lists = top.get("items")
    return isinstance(lists, list) and any("items" in fields(one) for one in lists[:100])


def _records(
    source: Source, items: list[Any], order: DateOrder | None, found: TaskCollector
) -> FoundList:
    """An array of strings, or of objects whose keys serve as a table's headings."""
    records = [_record(item) for item in items]
    every = dict.fromkeys(key for record in records for key in record)
    keys = list(islice(every, _MOST_KEYS)) or ["text"]
    header = Header(Row(0, keys))
    if not (header.mentions("task", "everyday_task", "step") or source.choices.columns):
        raise FileError(tr("is JSON, but its items have no title, text or name"))
    rows = [Row(n, [one.get(key, "") for key in keys], TASK) for n, one in enumerate(records, 1)]
    return read_sheet(source, Table(header, rows), order, found)


def _record(item: object) -> dict[str, str]:
    if not isinstance(item, dict):
        return {"text": item} if isinstance(item, str) else {}
    record = {" ".join(words_in(key)) or key: text_of(value) for key, value in item.items()}
    for key, cell in record.items():
        moment = programs.since_1970(cell)
        if moment and meanings(key).keys() & {"due", "done_on"}:
            record[key] = moment.isoformat()
    inside = fields(item)
    if repeat := repeat_in(text_of(fields(inside.get("due")).get("string"))):  # Todoist
        record["repeat"] = repeat
    if inside.keys() >= {"id", "doneat", "duedate"}:  # Vikunja
        record["id"] = f"vikunja:{text_of(inside['id'])}"
        seconds = inside.get("repeatafter")
        days = seconds // _DAY_SECONDS if isinstance(seconds, int) else 0
        record["repeat"] = "1m" if inside.get("repeatmode") == 1 else f"{days}d" if days else ""
    return record
