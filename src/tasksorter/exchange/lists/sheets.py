"""Lists kept as tables: any spreadsheet, and the CSV of Todoist, Outlook and TickTick."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, time, timedelta, timezone, tzinfo
from itertools import islice

from tasksorter.errors import GameError
from tasksorter.exchange import cells
from tasksorter.exchange.columns import Columns, Field, Guess
from tasksorter.exchange.dates import (
    DateOrder,
    NumericDate,
    order_in_heading,
    order_proved,
    order_question,
    read_date,
    read_time,
    zone_named,
)
from tasksorter.exchange.headings import SUBJECTS
from tasksorter.exchange.lists.own import COLUMNS, FORMULA
from tasksorter.exchange.lists.reading import (
    FoundList,
    TaskCollector,
    lasting_id,
    too_many_from,
)
from tasksorter.exchange.lists.recurrence import repeat_in, time_in_repeat
from tasksorter.exchange.source import Shape, Source
from tasksorter.exchange.tables import Header, Row, Table
from tasksorter.exchange.words import loose, means, quoted, says, tray_named
from tasksorter.language import message, tr
from tasksorter.rules.my_list import MOST_TASKS

_ticks = cells.mostly(lambda cell: cells.is_tick(cell) or cell in ("0", "1"))
_dues = cells.mostly(lambda cell: cells.is_date(cell) or (cell[:1] in "45" and read_date(cell)))
FIELDS = (
    Field("text", message("Task"), SUBJECTS, cells.own_words, Guess.ALWAYS),
    Field("due", message("Due"), ("due",), _dues, Guess.ALONE),
    Field("done", message("Done"), ("done",), _ticks, Guess.UNHEADED),
    Field("status", message("Status"), ("status",), cells.states, Guess.ALONE),
    Field("time", message("Time"), ("time",), cells.mostly(read_time), strict=True),
    Field("repeat", message("Repeat"), ("repeat",), cells.mostly(repeat_in)),
    Field("tray", message("Tray"), ("tray",), cells.mostly(tray_named)),
    Field("completed", message("Date done"), ("done_on",), _dues),
    Field("percent", message("Percent done"), ("percent",), cells.mostly(cells.is_figure)),
    Field("archived", message("Archived"), ("gone",), cells.answers, strict=True),
    Field("id", message("ID"), ("task_id",)),
)
_OUR_HEADER = list(COLUMNS)[:4]  # all that version 0.1.0 exported

_NEAREST_MIDNIGHT = timezone(timedelta(hours=12))  # for a local midnight whose zone is unknown
_MOST_DATED = 6  # other columns that are searched for proof of the order of day and month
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

    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self.header = columns.header
        self.dues = [columns["due"]]  # the columns that may hold the due date, best first
        percents = (_number(self.cell(row, "percent")) for row in columns.rows)
        self._full_percent = 100 if any(number > 1 for number in percents) else 1
        # Among stages numbered 1, 2 and 3, a 1 is no tick.
        self._has_stages = any(_number(self.cell(row, "status")) > 1 for row in columns.rows)

    def cell(self, row: Row, field: str) -> str:
        return row.cell(self.columns[field])

    def is_task(self, row: Row) -> bool:
        return bool(self.cell(row, "text"))

    def why_left_out(self, row: Row) -> str | None:
        if means(self.cell(row, "archived"), "yes"):
            heading = self.cell(self.header.row, "archived").lower()
            return next((gone for gone in _GONE if gone in heading), heading)
        states = (self.cell(row, "status"), self.cell(row, "done"))
        return next((gone for s in states if s for gone in _GONE if says(s, gone)), None)

    def is_done(self, row: Row) -> bool:
        tick, status, percent = (self.cell(row, name) for name in ("done", "status", "percent"))
        status = "" if self._has_stages and cells.is_figure(status) else status
        return bool(
            any(says(cell, "done") or means(cell, "yes") for cell in (tick, status) if cell)
            or _number(tick) == 100
            or _number(percent) == (100 if "%" in percent else self._full_percent)
            or _is_a_day(tick)
            or _is_a_day(self.cell(row, "completed"))
        )

    def zone(self, row: Row) -> tzinfo | None:
        return None

    def time(self, row: Row) -> time | None:
        written = (self.cell(row, "time"), *map(row.cell, self.dues))
        times = (read_time(cell, self.zone(row)) for cell in written if cell)
        return next(filter(None, times), None) or time_in_repeat(self.repeat(row))

    def repeat(self, row: Row) -> str:
        """As it is written."""
        return self.cell(row, "repeat")


class _Outlook(TableReader):
    format = message("Outlook CSV")


class _Todoist(TableReader):
    format = message("Todoist CSV")

    def __init__(self, columns: Columns) -> None:
        super().__init__(columns)
        if "due" not in columns.told:
            self.dues = [self.header.named("date"), self.header.named("deadline")]
        self._type = self.header.named("type")

    def is_task(self, row: Row) -> bool:
        return loose(row.cell(self._type)) == "task" and super().is_task(row)

    def repeat(self, row: Row) -> str:
        return super().repeat(row) or row.cell(self.dues[0])


class _TickTick(TableReader):
    format = message("TickTick CSV")

    def __init__(self, columns: Columns) -> None:
        super().__init__(columns)
        self._zone = self.header.named("timezone")
        self._all_day = self.header.named("isallday")
        self._kind = self.header.named("kind")

    def why_left_out(self, row: Row) -> str | None:
        if loose(row.cell(self._kind)) == "note":
            return "note"
        return "cancelled" if _number(self.cell(row, "status")) == -1 else None

    def is_done(self, row: Row) -> bool:
        status = self.cell(row, "status")
        return _number(status) in (1, 2) or says(status, "done") or means(status, "archived")

    def zone(self, row: Row) -> tzinfo | None:
        is_all_day = means(row.cell(self._all_day), "yes")
        return zone_named(row.cell(self._zone)) or (_NEAREST_MIDNIGHT if is_all_day else None)

    def time(self, row: Row) -> time | None:
        return None if means(row.cell(self._all_day), "yes") else super().time(row)


def read_sheet(
    source: Source, table: Table, order: DateOrder | None, found: TaskCollector | None = None
) -> FoundList:
    """`found` is given for a table made from JSON."""
    header, rows, columns = table.header, table.rows, source.choose(FIELDS, table)
    if columns["text"] is None:
        where = (header.row if header.row.filled or not rows else rows[0]).name
        raise GameError(tr("{row} has no column of tasks; head one with Task", row=where))
    if "status" in columns.guessed and columns["done"] is not None:  # it is something else's
        columns = source.record(replace(columns, taken={**columns.taken, "status": None}))
    reader = _reader_for(header)(columns)
    format_name = message("workbook") if source.shape is Shape.WORKBOOK else reader.format
    found = found or TaskCollector(format_name, ours=header.row.cells[:4] == _OUR_HEADER)
    found.notes += table.notes
    if type(reader) is TableReader:
        found.notes += columns.notes()
    tasks = _tasks(reader, rows, found)
    has_no_other = all(columns[name] is None for name in ("due", "done", "status"))
    if has_no_other and any(_is_a_day(reader.cell(row, "completed")) for row in tasks):
        note = message("A date under {column} is taken to mean that the task is done.")
        found.notes.append(tr(note, column=quoted(reader.cell(header.row, "completed"))))
    days = [_dates(reader, column, tasks, order, found.notes) for column in reader.dues]
    for row, *dates in zip(tasks, *days, strict=True):
        where, text, repeat = row.name, reader.cell(row, "text"), repeat_in(reader.repeat(row))
        due = next(filter(None, dates), None)
        written = next(filter(None, map(row.cell, reader.dues)), "")
        if written and not (due or repeat):
            found.not_a_date(where, written)
        if source.shape is Shape.TEXT and text.startswith("'") and FORMULA.match(text):
            text = text[1:]
        found.add(
            where,
            text,
            due,
            reader.is_done(row),
            tray_named(reader.cell(row, "tray")),
            time=reader.time(row),
            repeat=repeat,
            source=lasting_id(reader.cell(row, "id")),
        )
    return found.found()


def _tasks(reader: TableReader, rows: Sequence[Row], found: TaskCollector) -> list[Row]:
    tasks = []
    for row in filter(reader.is_task, rows):
        if reason := reader.why_left_out(row):
            found.leave_out(reason)
        else:
            tasks.append(row)
        if len(tasks) > MOST_TASKS:
            raise too_many_from(row.name)
    for row in rows if tasks else ():
        if not reader.cell(row, "text") and any(read_date(row.cell(due)) for due in reader.dues):
            found.leave_out("untitled")
    return tasks


def _reader_for(header: Header) -> type[TableReader]:
    headings = set(header.headings)
    if {"type", "content"} <= headings and headings & {"indent", "priority", "date", "datelang"}:
        return _Todoist
    if {"title", "listname"} <= headings and headings & {"timezone", "isallday", "ischecklist"}:
        return _TickTick
    return _Outlook if {"subject", "%complete"} <= headings else TableReader


def _is_a_day(cell: str) -> bool:
    """Year 1 is how many programs say that there is no date."""
    day = read_date(cell)
    return isinstance(day, NumericDate) or bool(day and day.year > 1)


def _dates(
    reader: TableReader,
    column: int | None,
    rows: Sequence[Row],
    told: DateOrder | None,
    notes: list[str],
) -> list[date | None]:
    """Reads a column in the order that it proves, else the one told, else one from the file."""
    dates = [read_date(row.cell(column), reader.zone(row)) for row in rows]
    numeric = ((r, d) for r, d in zip(rows, dates, strict=True) if isinstance(d, NumericDate))
    order = None
    if doubt := next(((row, one) for row, one in numeric if one.is_doubtful), None):
        proved = order_proved(dates)
        order = _only(proved) or told
        if not (order or proved):
            order = order_in_heading(reader.header.row.cell(column))
            order = order or _order_elsewhere(reader, rows)
        if not (order or proved) and re.search(r"\d\. ?\d+\.", doubt[1].text):
            order = DateOrder.DAY_FIRST
            notes.append(tr("Dates with dots were read as day.month.year."))
        if not order:
            raise order_question(doubt[0].name, doubt[1])
        if told and told is not order:
            notes.append(tr(_OVERRULED[order]))
    return [one.read(order) if isinstance(one, NumericDate) else one for one in dates]


def _order_elsewhere(reader: TableReader, rows: Sequence[Row]) -> DateOrder | None:
    dated = (c for c in reader.columns.unused if any(cells.is_date(r.cell(c)) for r in rows[:100]))
    columns = (*islice(dated, _MOST_DATED), reader.columns["completed"], reader.columns["done"])
    columns += tuple(reader.dues)
    return _only(order_proved(read_date(row.cell(c)) for c in columns for row in rows))


def _only(orders: set[DateOrder]) -> DateOrder | None:
    return min(orders) if len(orders) == 1 else None


def _number(cell: str) -> float:
    try:
        return float(cell.rstrip("% ").replace(",", ".") or 0)
    except ValueError:
        return 0
