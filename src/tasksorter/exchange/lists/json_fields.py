"""Reaching into another program's JSON, whatever it turns out to hold."""

from collections.abc import Iterator
from typing import Any

from tasksorter.content.limits import too_many
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.tables import MOST_ROWS
from tasksorter.exchange.words import loose, means
from tasksorter.language import message, tr
from tasksorter.protocol.documents import Json
from tasksorter.rules.my_list import MOST_TASKS

TASK = message("task {number}")


def array(value: object) -> list[Any]:
    if value is not None and not isinstance(value, list):
        raise FileError(tr("is JSON, but not a list of tasks"))
    if value and len(value) > MOST_ROWS:
        raise too_many("tasks", MOST_TASKS)
    return value or []


def objects(value: object, label: str = TASK) -> Iterator[tuple[str, Json]]:
    """Each object of an array, with its place in words."""
    for number, item in enumerate(array(value), 1):
        where = tr(label, number=str(number))
        if item is not None and not isinstance(item, dict):
            raise GameError(tr("{where} is not a JSON object", where=where))
        yield where, fields(item)


def fields(value: object) -> Json:
    """An object under its loose keys. Anything else is empty."""
    return {loose(key): field for key, field in value.items()} if isinstance(value, dict) else {}


def text_of(value: object) -> str:
    """A value as text, or "" if it is a list or null."""
    if isinstance(value, dict):  # a date with its zone, or a status with its colour
        inner = fields(value)
        value = inner.get("datetime") or inner.get("date") or inner.get("status", inner.get("name"))
    return str(value).strip() if isinstance(value, str | int | float) else ""


def text(item: Json, key: str) -> str:
    return text_of(item.get(key))


def word(item: Json, key: str) -> str:
    """A field as a loose word, for comparing."""
    return loose(text(item, key))


def is_set(item: Json, key: str) -> bool:
    return means(text(item, key), "yes")
