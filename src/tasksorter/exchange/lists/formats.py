"""Chooses the reader for a list."""

import codecs

from tasksorter.content.files import decode
from tasksorter.errors import GameError
from tasksorter.exchange.dates import DateOrder
from tasksorter.exchange.lists.ical import read_icalendar
from tasksorter.exchange.lists.json_lists import read_json
from tasksorter.exchange.lists.lines import ITEM, read_lines
from tasksorter.exchange.lists.reading import TOO_MANY, FoundList
from tasksorter.exchange.lists.sheets import read_sheet
from tasksorter.exchange.lists.todo_txt import is_todo_txt, read_todo_txt
from tasksorter.exchange.lists.unheaded import guess_header
from tasksorter.exchange.source import Shape, Source
from tasksorter.exchange.tables import MOST_ROWS, TooManyRowsError, rows_under
from tasksorter.rules.my_list import Entry


def read_list(source: Source, order: DateOrder | None = None) -> FoundList:
    match source.shape:
        case Shape.ICALENDAR:
            return read_icalendar(source.text)
        case Shape.JSON:
            return read_json(source.text, order)
        case Shape.XML:
            raise GameError("is XML or a web page, not a list of tasks")
        case Shape.PACK_TOML | Shape.JOB_TOML:
            raise GameError("is a pack or a job in TOML, not a list of tasks")
    if header := source.header or guess_header(source):
        try:
            return read_sheet(header, rows_under(header, source.text), order)
        except TooManyRowsError:
            raise GameError(f"{TOO_MANY} or {MOST_ROWS:,} rows") from None
    return _read_text(source.text, source.path.name)


def read_pasted(text: str) -> tuple[Entry, ...]:
    """A task to a line. One line alone is taken as if typed."""
    text = decode(codecs.BOM_UTF8 + text.strip().encode(errors="replace"))
    if "\n" in text or ((item := ITEM.match(text)) and item.lastindex):
        return _read_text(text).entries
    return (Entry(text),) if text else ()


def _read_text(text: str, file_name: str = "") -> FoundList:
    return read_todo_txt(text) if is_todo_txt(text, file_name) else read_lines(text)
