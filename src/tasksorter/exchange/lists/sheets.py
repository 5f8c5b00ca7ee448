"""Lists kept as tables: any spreadsheet, and the CSV of Todoist, Outlook and TickTick."""

import re
from collections.abc import Sequence
from datetime import date, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

from tasksorter.errors import GameError
from tasksorter.exchange.dates import (
    DateOrder,
    NumericDate,
    order_in_heading,
    order_proved,
    order_question,
    read_date,
)
from tasksorter.exchange.lists.reading import FoundList, TaskCollector, too_many_from
from tasksorter.exchange.tables import Header, Row, known_headings
from tasksorter.exchange.words import loose, means, tray_named
from tasksorter.language import message, tr
from tasksorter.rules.my_list import MOST_TASKS

OUR_HEADER = ["Task", "Due", "Done", "Tray"]
# A spreadsheet would run such text, so it is exported behind an apostrophe.
FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")

_NEAREST_MIDNIGHT = timezone(timedelta(hours=12))  # for a local midnight whose zone is unknown
_GONE = ("cancelled", "deleted", "archived")
_OVERRULED = {
    DateOrder.DAY_FIRST: message("Dates were read day-first, as some can be read no other way."),
    DateOrder.MONTH_FIRST: message(
        "Dates were read month-first, as some can be read no other way."
    ),
}


class TableReader:
    """How to read one program's table. This base reads any with familiar headings."""

    format = message("spreadsheet CSV")

    def __init__(self, header: Header, rows: Sequence[Row]) -> None:
        self.header = header
        self.title = _title_column(header, rows)
        self.dues = [header.column("due")]
        self.tray = header.column("tray")
        self.done = header.column("done")
        self.status = header.column("status")
        self.done_on = header.column("done_on")
        self.gone = header.column("gone")
        self.percent = header.column("percent")
        percents = (_number(row.cell(self.percent)) for row in rows)
        self.whole = 100 if any(number > 1 for number in percents) else 1

    def is_task(self, row: Row) -> bool:
        return bool(row.cell(self.title))

    def why_left_out(self, row: Row) -> str | None:
        if self.gone is not None and means(row.cell(self.gone), "yes"):
            return self.header.row.cell(self.gone).lower()
        states = (row.cell(self.status), row.cell(self.done))
        return next((gone for gone in _GONE for s in states if means(s, gone)), None)

    def is_done(self, row: Row) -> bool:
        tick, status, percent = row.cell(self.done), row.cell(self.status), row.cell(self.percent)
        return bool(
            any(means(cell, "done") or means(cell, "yes") for cell in (tick, status))
            or "100%" in (loose(tick), loose(status))
            or _number(percent) == (100 if "%" in percent else self.whole)
            or read_date(tick)
            or read_date(row.cell(self.done_on))
        )

    def zone(self, row: Row) -> tzinfo | None:
        return None


class _Outlook(TableReader):
    format = message("Outlook CSV")


class _Todoist(TableReader):
    format = message("Todoist CSV")

    def __init__(self, header: Header, rows: Sequence[Row]) -> None:
        super().__init__(header, rows)
        self.title = header.named("content")
        self.dues = [header.named("date"), header.named("deadline")]
        self._type = header.named("type")

    def is_task(self, row: Row) -> bool:
        return loose(row.cell(self._type)) == "task" and super().is_task(row)


class _TickTick(TableReader):
    format = message("TickTick CSV")

    def __init__(self, header: Header, rows: Sequence[Row]) -> None:
        super().__init__(header, rows)
        self._zone = header.named("timezone")
        self._all_day = header.named("isallday")
        self._kind = header.named("kind")

    def why_left_out(self, row: Row) -> str | None:
        if loose(row.cell(self._kind)) == "note":
            return "note"
        return "cancelled" if _number(row.cell(self.status)) == -1 else None

    def is_done(self, row: Row) -> bool:
        status = row.cell(self.status)
        return _number(status) in (1, 2) or means(status, "done") or means(status, "archived")

    def zone(self, row: Row) -> tzinfo | None:
        is_all_day = means(row.cell(self._all_day), "yes")
        return _zone_named(row.cell(self._zone)) or (_NEAREST_MIDNIGHT if is_all_day else None)


def read_sheet(
    header: Header, rows: Sequence[Row], order: DateOrder | None, found: TaskCollector | None = None
) -> FoundList:
    """`found` is given for a table made from JSON, whose formulas have no leading apostrophe."""
    table = _reader_for(header)(header, rows)
    is_csv = found is None
    found = found or TaskCollector(tr(table.format), ours=header.row.cells == OUR_HEADER)
    tasks = []
    for row in filter(table.is_task, rows):
        if reason := table.why_left_out(row):
            found.leave_out(reason)
        else:
            tasks.append(row)
        if len(tasks) > MOST_TASKS:
            raise too_many_from(row.name)
    for row in rows if tasks else ():
        if not row.cell(table.title) and any(read_date(row.cell(due)) for due in table.dues):
            found.leave_out("untitled")
    columns = [_dates(table, column, tasks, order, found.notes) for column in table.dues]
    for row, *dates in zip(tasks, *columns, strict=True):
        where, text = row.name, row.cell(table.title)
        due = next(filter(None, dates), None)
        if not due and (written := next(filter(None, map(row.cell, table.dues)), None)):
            found.not_a_date(where, written)
        if is_csv and text.startswith("'") and FORMULA.match(text):
            text = text[1:]
        found.add(where, text, due, table.is_done(row), tray_named(row.cell(table.tray)))
    return found.found()


def _reader_for(header: Header) -> type[TableReader]:
    headings = set(header.headings)
    if {"type", "content"} <= headings and headings & {"indent", "priority", "date", "datelang"}:
        return _Todoist
    if {"title", "listname"} <= headings and headings & {"timezone", "isallday", "ischecklist"}:
        return _TickTick
    return _Outlook if {"subject", "%complete"} <= headings else TableReader


def _title_column(header: Header, rows: Sequence[Row]) -> int | None:
    named = header.column("task", "homely_task", "card", "step")
    homely = header.column("homely_task")
    if named is not None:
        # In a homework diary the subject is Maths, and on a rota the name is a person's.
        vague = header.headings[named] in ("subject", "name", "description")
        return homely if vague and homely is not None else named
    for column, name in enumerate(header.headings):
        cells = [cell for row in rows[:100] if (cell := row.cell(column))]
        if name not in known_headings() and cells and all(map(_has_words, cells)):
            return column
    raise GameError(tr("{row} has no column of tasks; head one with Task", row=header.row.name))


def _has_words(cell: str) -> bool:
    return any(map(str.isalpha, cell[:100])) and not (read_date(cell) or means(cell, "yes"))


def _dates(
    table: TableReader,
    column: int | None,
    rows: Sequence[Row],
    told: DateOrder | None,
    notes: list[str],
) -> list[date | None]:
    """Reads a column in the order that it proves, else the one told, else one from the file."""
    dates = [read_date(row.cell(column), table.zone(row)) for row in rows]
    numeric = ((r, d) for r, d in zip(rows, dates, strict=True) if isinstance(d, NumericDate))
    order = None
    if doubt := next(((row, one) for row, one in numeric if one.is_doubtful), None):
        proved = order_proved(dates)
        order = _only(proved) or told
        if not (order or proved):
            order = order_in_heading(table.header.row.cell(column)) or _order_elsewhere(table, rows)
        if not (order or proved) and re.search(r"\d\. ?\d+\.", doubt[1].text):
            order = DateOrder.DAY_FIRST
            notes.append(tr("Dates with dots were read as day.month.year."))
        if not order:
            raise order_question(doubt[0].name, doubt[1])
        if told and told is not order:
            notes.append(tr(_OVERRULED[order]))
    return [one.read(order) if isinstance(one, NumericDate) else one for one in dates]


def _order_elsewhere(table: TableReader, rows: Sequence[Row]) -> DateOrder | None:
    columns = (table.header.column("other_date"), table.done_on, *table.dues)
    return _only(order_proved(read_date(row.cell(c)) for c in columns for row in rows))


def _only(orders: set[DateOrder]) -> DateOrder | None:
    return min(orders) if len(orders) == 1 else None


def _number(cell: str) -> float:
    try:
        return float(cell.rstrip("% ").replace(",", ".") or 0)
    except ValueError:
        return 0


@lru_cache(maxsize=64)
def _zone_named(name: str) -> tzinfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (KeyError, ValueError, OSError):
        return None
