"""Lists kept as JSON: Taskwarrior, Google Tasks, Trello, the game's own, and any plain array."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, time
from typing import Any

from tasksorter.content.files import parse_json
from tasksorter.content.limits import too_many
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.dates import DateOrder, day_in, read_date, read_instant
from tasksorter.exchange.headings import known_headings
from tasksorter.exchange.lists.reading import FoundList, TaskCollector
from tasksorter.exchange.lists.sheets import read_sheet
from tasksorter.exchange.source import Source
from tasksorter.exchange.tables import MOST_ROWS, Header, Row, Table
from tasksorter.exchange.words import loose, means
from tasksorter.language import message, tr
from tasksorter.protocol.documents import Json, checked_format
from tasksorter.rules.my_list import MOST_TASKS

EXPORT_FORMAT = 1

_OUR_FIELDS = {"text", "due", "done", "box"}
_LONGEST_BY_HAND = 1_000_000
_COMMENT_OR_COMMA = re.compile(r'("(?:[^"\\\n]++|\\.)*+"?)|//.*|,(?=\s*+[\]}])')
_TASK, _LIST = message("task {number}"), message("list {number}")
_CARD, _TIME = message("card {number}"), message("time {number}")
_WRAPPERS = ("tasks", "todos", "items", "value", "data", "results")


def read_json(source: Source, order: DateOrder | None) -> FoundList:
    data = _parsed(source.text)
    top = _fields(data)
    if "cards" in top and ("lists" in top or "actions" in top):
        return _trello(top)
    if _word(top, "kind").startswith("tasks") or _has_task_lists(top):
        return _google_tasks(top)
    if top.keys() == {"format", "tasks"}:
        checked_format(data, EXPORT_FORMAT)
    wrapped = next((top[name] for name in _WRAPPERS if isinstance(top.get(name), list)), None)
    if wrapped is None and top and not top.keys() & {"description", "title", "text"}:
        raise FileError(tr("is JSON, but not a list of tasks"))
    items = _array(wrapped if wrapped is not None else [data] if top else data)
    first = _fields(items[0]) if items else {}
    if "description" in first and first.keys() & {"uuid", "entry", "urgency"}:
        return _taskwarrior(items)
    ours = "tasks" in top and (not items or first.keys() == _OUR_FIELDS)
    return _records(source, items, order, TaskCollector(tr("JSON"), ours))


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
        for index, line in enumerate(_array(lines))
    )
    return parse_json("[" + "\n".join(rejoined) + "]")


def _taskwarrior(items: list[Any]) -> FoundList:
    found = TaskCollector(tr("Taskwarrior"))
    for where, task in _objects(items, _TASK):
        status = _word(task, "status")
        if status == "deleted":
            found.leave_out("deleted")
        elif status == "recurring":
            found.leave_out("recurring")
        else:
            due = _due(_text(task, "due"), where, found)
            found.add(where, _text(task, "description"), due, status == "completed")
    return found.found()


def _has_task_lists(top: Json) -> bool:
    lists = top.get("items")
    return isinstance(lists, list) and any("items" in _fields(one) for one in lists[:100])


def _google_tasks(top: Json) -> FoundList:
    found = TaskCollector(tr("Google Tasks"))
    is_one_list = _word(top, "kind") == "tasks#tasks"
    lists = [top] if is_one_list else [one for _, one in _objects(top.get("items"), _LIST)]
    for where, task in _objects([t for one in lists for t in _array(one.get("items"))], _TASK):
        if means(_text(task, "deleted"), "yes"):
            found.leave_out("deleted")
            continue
        times = [one for _, one in _objects(task.get("scheduledtime"), _TIME)]
        times.sort(key=lambda one: not one.get("current"))
        written = _text(task, "due") or (_text(times[0], "start") if times else "")
        due = _due(written, where, found, midnight_is_a_date=True)
        found.add(where, _text(task, "title"), due, _word(task, "status") == "completed")
    return found.found()


def _trello(board: Json) -> FoundList:
    found = TaskCollector(tr("Trello"))
    lists = [one for _, one in _objects(board.get("lists"), _LIST)]
    closed = {_text(one, "id") for one in lists if means(_text(one, "closed"), "yes")} - {""}
    for where, card in _objects(board["cards"], _CARD):
        if means(_text(card, "closed"), "yes") or _text(card, "idlist") in closed:
            found.leave_out("archived")
        elif means(_text(card, "istemplate"), "yes"):
            found.leave_out("template")
        else:
            due = _due(_text(card, "due"), where, found)
            found.add(where, _text(card, "name"), due, means(_text(card, "duecomplete"), "yes"))
    return found.found()


def _records(
    source: Source, items: list[Any], order: DateOrder | None, found: TaskCollector
) -> FoundList:
    """An array of strings, or of objects whose keys serve as a table's headings."""
    records = [{"text": item} if isinstance(item, str) else _fields(item) for item in items]
    keys = sorted({key for record in records for key in record} & known_headings()) or ["text"]
    header = Header(Row(0, keys))
    if not header.has("task"):
        raise FileError(tr("is JSON, but its items have no title, text or name"))
    rows = [Row(n, [_text(one, key) for key in keys], _TASK) for n, one in enumerate(records, 1)]
    return read_sheet(source, Table(header, rows), order, found)


def _due(
    written: str, where: str, found: TaskCollector, midnight_is_a_date: bool = False
) -> date | None:
    moment = read_instant(written)
    due = day_in(moment) if moment and not midnight_is_a_date else read_date(written)
    if moment and moment.tzinfo and midnight_is_a_date:
        with suppress(OverflowError):
            in_utc = moment.astimezone(UTC)
            due = in_utc.date() if in_utc.time() == time.min else due
    if re.fullmatch(r"[0-9]{10}", written):  # seconds since 1970, as early Taskwarriors wrote
        due = date.fromtimestamp(int(written))
    if isinstance(due, date):
        return due
    if due and not due.is_doubtful:
        return due.read(None)
    if written:
        found.not_a_date(where, written)
    return None


def _array(value: object) -> list[Any]:
    if value is not None and not isinstance(value, list):
        raise FileError(tr("is JSON, but not a list of tasks"))
    if value and len(value) > MOST_ROWS:
        raise too_many("tasks", MOST_TASKS)
    return value or []


def _objects(value: object, label: str) -> Iterator[tuple[str, Json]]:
    for number, item in enumerate(_array(value), 1):
        where = tr(label, number=str(number))
        if item is not None and not isinstance(item, dict):
            raise GameError(tr("{where} is not a JSON object", where=where))
        yield where, _fields(item)


def _fields(value: object) -> Json:
    return {loose(key): field for key, field in value.items()} if isinstance(value, dict) else {}


def _text(fields: Json, key: str) -> str:
    value = fields.get(key)
    if isinstance(value, dict):  # a date with its zone, as Microsoft To Do and Todoist write it
        value = value.get("dateTime") or value.get("date")
    return str(value).strip() if isinstance(value, str | int | float) else ""


def _word(fields: Json, key: str) -> str:
    return loose(_text(fields, key))
