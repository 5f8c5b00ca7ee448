"""Chooses the reader for a list."""

from collections.abc import Callable

from tasksorter.content.files import decode
from tasksorter.errors import FileError
from tasksorter.exchange.dates import DateOrder
from tasksorter.exchange.lists.ical import read_icalendar
from tasksorter.exchange.lists.json_lists import read_json
from tasksorter.exchange.lists.lines import ORDER_COMMENT, list_item, read_lines
from tasksorter.exchange.lists.org import is_org, read_org
from tasksorter.exchange.lists.own import read_own, with_details
from tasksorter.exchange.lists.reading import FoundList
from tasksorter.exchange.lists.sheets import read_sheet
from tasksorter.exchange.lists.taskpaper import is_taskpaper, read_taskpaper
from tasksorter.exchange.lists.todo_txt import is_todo_txt, read_todo_txt
from tasksorter.exchange.source import Shape, Source
from tasksorter.exchange.tables import MOST_ROWS, table_under
from tasksorter.language import message, tr
from tasksorter.rules.my_list import MOST_TASKS, Entry


def read_list(source: Source, order: DateOrder | None = None) -> FoundList:
    if not source.choices.columns and (own := read_own(source.text)):
        return own
    match source.shape:
        case Shape.ICALENDAR:
            return read_icalendar(source.text)
        case Shape.JSON:
            return read_json(source, order)
        case Shape.XML:
            raise FileError(tr("is XML or a web page, not a list of tasks"))
        case Shape.PACK_TOML | Shape.JOB_TOML:
            raise FileError(tr("is a pack or a job in TOML, not a list of tasks"))
    if outline := _outline_reader(source.text, source.path.suffix.lower()):
        return outline(source.text)
    if header := source.header:
        refusal = message("has more than the limit of {tasks} tasks or {rows} rows")
        too_many = FileError(tr(refusal, tasks=MOST_TASKS, rows=MOST_ROWS))
        return read_sheet(source, table_under(header, too_many), order)
    return with_details(_read_text(source.text, source.path.name), source.text)


def read_pasted(text: str) -> tuple[Entry, ...]:
    """A task to a line. One line alone is taken as if typed."""
    text = decode(text.strip().encode(errors="replace"), "utf-8")  # line ends, as in a file
    if "\n" in text or list_item(text):
        return (_outline_reader(text) or _read_text)(text).entries
    return (Entry(text),) if text else ()


def _outline_reader(text: str, ending: str = "") -> Callable[[str], FoundList] | None:
    if ORDER_COMMENT in text or ending in (".csv", ".tsv"):
        return None
    if is_org(text, ending):
        return read_org
    return read_taskpaper if is_taskpaper(text, ending) else None


def _read_text(text: str, file_name: str = "") -> FoundList:
    return read_todo_txt(text) if is_todo_txt(text, file_name) else read_lines(text)
