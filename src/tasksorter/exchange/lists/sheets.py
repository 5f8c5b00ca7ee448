"""Lists kept as tables: any spreadsheet, and the CSV of Todoist, Outlook and TickTick."""

import re
from collections.abc import Sequence
from datetime import date, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

from tasksorter.errors import GameError
from tasksorter.exchange.dates import (
    DateOrder,
    EitherWay,
    ask_about,
    order_in_heading,
    order_proved,
    read_date,
)
from tasksorter.exchange.lists.reading import TOO_MANY, FoundList, Gatherer
from tasksorter.exchange.tables import Header, Row, known_headings
from tasksorter.exchange.words import loose, means, tray_named
from tasksorter.rules.my_list import MOST_TASKS

OUR_HEADER = ["Task", "Due", "Done", "Tray"]
# A spreadsheet would run such text, so it is exported behind an apostrophe.
FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")

_NEAREST_MIDNIGHT = timezone(timedelta(hours=12))  # for a local midnight whose zone is unknown
_GONE = ("cancelled", "deleted", "archived")


class Sheet:
    """How to read one program's table. This base reads any with familiar headings."""

    name = "spreadsheet"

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
            return f"{self.header.row.cell(self.gone).lower()} task"
        states = (row.cell(self.status), row.cell(self.done))
        return next((f"{gone} task" for gone in _GONE for s in states if means(s, gone)), None)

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


class _Outlook(Sheet):
    name = "Outlook"


class _Todoist(Sheet):
    name = "Todoist"

    def __init__(self, header: Header, rows: Sequence[Row]) -> None:
        super().__init__(header, rows)
        self.title = header.named("content")
        self.dues = [header.named("date"), header.named("deadline")]
        self._type = header.named("type")

    def is_task(self, row: Row) -> bool:
        return loose(row.cell(self._type)) == "task" and super().is_task(row)


class _TickTick(Sheet):
    name = "TickTick"

    def __init__(self, header: Header, rows: Sequence[Row]) -> None:
        super().__init__(header, rows)
        self._zone = header.named("timezone")
        self._all_day = header.named("isallday")
        self._kind = header.named("kind")

    def why_left_out(self, row: Row) -> str | None:
        if loose(row.cell(self._kind)) == "note":
            return "note"
        return "cancelled task" if _number(row.cell(self.status)) == -1 else None

    def is_done(self, row: Row) -> bool:
        status = row.cell(self.status)
        return _number(status) in (1, 2) or means(status, "done") or means(status, "archived")

    def zone(self, row: Row) -> tzinfo | None:
        is_all_day = means(row.cell(self._all_day), "yes")
        return _zone_named(row.cell(self._zone)) or (_NEAREST_MIDNIGHT if is_all_day else None)


def read_sheet(
    header: Header,
    rows: Sequence[Row],
    order: DateOrder | None,
    found: Gatherer | None = None,
    unit: str = "row",
) -> FoundList:
    """`found` is given for a table that was made from something else, whose text is not guarded."""
    sheet = _kind_of_sheet(header)(header, rows)
    guarded = found is None
    found = found or Gatherer(f"{sheet.name} CSV", ours=header.row.cells == OUR_HEADER)
    tasks = []
    for row in filter(sheet.is_task, rows):
        if reason := sheet.why_left_out(row):
            found.leave_out(reason)
        else:
            tasks.append(row)
        if len(tasks) > MOST_TASKS:
            raise GameError(f"{TOO_MANY} (from {unit} {row.number})")
    for row in rows if tasks else ():
        if not row.cell(sheet.title) and any(read_date(row.cell(due)) for due in sheet.dues):
            found.leave_out("untitled row")
    columns = [_dates(sheet, column, tasks, order, found, unit) for column in sheet.dues]
    for row, *dates in zip(tasks, *columns, strict=True):
        where, text = f"{unit} {row.number}", row.cell(sheet.title)
        due = next(filter(None, dates), None)
        if not due and (written := next(filter(None, map(row.cell, sheet.dues)), None)):
            found.not_a_date(where, written)
        if guarded and text.startswith("'") and FORMULA.match(text):
            text = text[1:]
        found.add(where, text, due, sheet.is_done(row), tray_named(row.cell(sheet.tray)))
    return found.found()


def _kind_of_sheet(header: Header) -> type[Sheet]:
    headings = set(header.headings)
    if {"type", "content"} <= headings and headings & {"indent", "priority", "date", "datelang"}:
        return _Todoist
    if {"title", "listname"} <= headings and headings & {"timezone", "isallday", "ischecklist"}:
        return _TickTick
    return _Outlook if {"subject", "%complete"} <= headings else Sheet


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
    raise GameError(f"row {header.row.number} has no column of tasks; head one with Task")


def _has_words(cell: str) -> bool:
    return any(map(str.isalpha, cell[:100])) and not (read_date(cell) or means(cell, "yes"))


def _dates(
    sheet: Sheet,
    column: int | None,
    rows: Sequence[Row],
    told: DateOrder | None,
    found: Gatherer,
    unit: str,
) -> list[date | None]:
    """The order that the column proves, else the one told, else what the rest of the file shows."""
    dates = [read_date(row.cell(column), sheet.zone(row)) for row in rows]
    doubts = (
        (row, one) for row, one in zip(rows, dates, strict=True) if isinstance(one, EitherWay)
    )
    order = None
    if doubt := next(((row, one) for row, one in doubts if one.is_doubtful), None):
        proved = order_proved(dates)
        order = _only(proved) or told
        if not (order or proved):
            order = order_in_heading(sheet.header.row.cell(column)) or _order_elsewhere(sheet, rows)
        if not (order or proved) and re.search(r"\d\. ?\d+\.", doubt[1].text):
            order = DateOrder.DAY_FIRST
            found.notes.append("Dates with dots were read as day.month.year.")
        if not order:
            raise ask_about(f"{unit} {doubt[0].number}", doubt[1])
        if told and told is not order:
            found.notes.append(f"Dates were read {order}, as some can be read no other way.")
    return [one.read(order) if isinstance(one, EitherWay) else one for one in dates]


def _order_elsewhere(sheet: Sheet, rows: Sequence[Row]) -> DateOrder | None:
    columns = (sheet.header.column("other_date"), sheet.done_on, *sheet.dues)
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
