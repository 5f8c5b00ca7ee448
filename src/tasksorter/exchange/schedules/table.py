"""A schedule kept as a table with a column of predecessors."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tasksorter.content.limits import too_many
from tasksorter.content.own import MOST_LINKS, MOST_STEPS
from tasksorter.errors import GameError
from tasksorter.exchange.headings import known_headings
from tasksorter.exchange.schedules.durations import days_in
from tasksorter.exchange.schedules.references import key_of, references
from tasksorter.exchange.schedules.rows import MOST_ROWS, Activity, Rows, nest
from tasksorter.exchange.tables import Header, Row, missing_column, table_under
from tasksorter.exchange.words import loose, means, quoted, tidy
from tasksorter.language import message, tr

_LINKS = ("predecessors", "unique_predecessors", "wbs_predecessors", "successors")
_NAMES = ("task", "step", "homely_task")
_LEAST_INDENT = 2  # one space is probably a typing mistake
_MOST_WORDS = 400  # characters of a note, a reason or a change order
_CODE = re.compile(r"\w+(?:\.\w+)+")


def heads_a_schedule(header: Header) -> bool:
    return header.has(*_LINKS)


def read_table(header: Header) -> Rows:
    name = _name_column(header)
    rows = table_under(header, too_many("steps", MOST_STEPS)).rows
    if sum(bool(row.cell(name)) for row in rows) > MOST_ROWS:
        raise too_many("steps", MOST_STEPS)
    duration, milestone, active = map(header.column, ("duration", "milestone", "active"))
    notes, trade, reason, change = map(header.column, ("notes", "resource", "why", "change_order"))
    unit = header.row.cell(duration).partition("(")[2]  # as in Duration (weeks)
    activities = []
    for row in rows:
        days = days_in(row.cell(duration), unit)
        activity = Activity(
            where=row.name,
            name=tidy(row.cell(name)),
            days=0 if days is None and means(row.cell(milestone), "yes") else days,
            notes=_words(row, notes),
            active=not means(row.cell(active), "no"),
            trade=_words(row, trade),
            reason=_words(row, reason),
            change=_words(row, change),
        )
        activities.append(activity)
    _outline(header, rows, name, activities)
    _link(header, rows, activities)
    return Rows(activities, unused_columns=_unknown_columns(header, rows, name))


def _words(row: Row, column: int | None) -> str:
    cell = row.cell(column)
    is_blank = not cell.strip("-–—") or loose(cell) in ("none", "na") or means(cell, "no")
    return "" if is_blank else tidy(cell[:_MOST_WORDS])


def _unknown_columns(header: Header, rows: Sequence[Row], name: int) -> list[str]:
    return [
        header.row.cell(column)
        for column, heading in enumerate(header.headings)
        if heading and heading not in known_headings() and column != name
        if any(row.cell(column) for row in rows)
    ]


def _name_column(header: Header) -> int:
    if not heads_a_schedule(header):
        raise missing_column(header, "Predecessors")
    links = header.column(*_LINKS)
    name = header.column(*_NAMES)
    if name is None or name == links:
        raise missing_column(header, "Task Name")
    # A textbook's table letters its activities, and describes them in the next column.
    described = header.named("description")
    return name if described is None or header.headings[name] != "activity" else described


def _outline(header: Header, rows: Sequence[Row], name: int, into: Sequence[Activity]) -> None:
    named = [row for row, activity in zip(rows, into, strict=True) if activity.name]
    level = header.column("outline_level")
    written = [row for row in named if row.cell(level)]
    # A column headed Level may hold storeys, so only one that is mostly figures is an outline.
    odd = [row for row in written if _depth(row.cell(level)) is None]
    if 2 * len(odd) < len(written):
        if odd:
            refusal = message("{row} has the outline level {cell}, not a whole number")
            raise GameError(tr(refusal, row=odd[0].name, cell=quoted(odd[0].cell(level))))
        nest(into, [_depth(row.cell(level)) or 0 for row in rows])
        return
    for column in (header.column("wbs"), header.column("id")):
        if any(_CODE.fullmatch(key_of(row.cell(column))) for row in named):
            _nest_by_code([key_of(row.cell(column)) for row in rows], into)
            return
    indents = [row.raw(name)[:200].expandtabs(4) for row in rows]
    nest(into, [len(cell) - len(cell.lstrip()) for cell in indents], _LEAST_INDENT)


def _depth(cell: str) -> int | None:
    with suppress(ValueError):
        number = float(key_of(cell).replace(",", "."))
        return int(number) if number.is_integer() else None
    return None


def _nest_by_code(codes: Sequence[str], activities: Sequence[Activity]) -> None:
    above: dict[str, int] = {}
    for index, (code, activity) in enumerate(zip(codes, activities, strict=True)):
        if code and activity.name:
            parts = code[:200].split(".")
            holders = (".".join(parts[:length]) for length in range(len(parts) - 1, 0, -1))
            activity.parent = next((above[held] for held in holders if held in above), None)
            above[code] = index


def _link(header: Header, rows: Sequence[Row], activities: Sequence[Activity]) -> None:
    purpose = next(purpose for purpose in _LINKS if header.has(purpose))
    column = header.column(purpose)
    cells = [row.cell(column) for row in rows]
    if sum(cell.count(",") + cell.count(";") + cell.count(" ") // 4 for cell in cells) > MOST_LINKS:
        raise too_many("links", MOST_LINKS)
    keys = _by_key(header, rows, purpose, cells)
    for key, index in keys.items():
        activities[index].key = key
    known = _by_name(activities) | keys
    for index, (cell, activity) in enumerate(zip(cells, activities, strict=True)):
        for need in references(cell, known, activity.described) if cell else ():
            if purpose == "successors":
                activities[need.row].needs.append(need._replace(row=index))
            else:
                activity.needs.append(need)


def _by_name(activities: Sequence[Activity]) -> dict[str, int]:
    """Some programs name predecessors in words. A name that repeats is ignored."""
    rows: dict[str, list[int]] = {}
    for index, activity in enumerate(activities):
        if activity.name and not activity.name.isdecimal():
            rows.setdefault(key_of(activity.name), []).append(index)
    return {name: found[0] for name, found in rows.items() if len(found) == 1}


def _by_key(
    header: Header, rows: Sequence[Row], purpose: str, cells: Sequence[str]
) -> dict[str, int]:
    column = _key_column(header, rows, purpose, cells)
    if column is None:
        return {str(index + 1): index for index in range(len(rows))}
    known: dict[str, int] = {}
    for index, row in enumerate(rows):
        key = key_of(row.cell(column))
        if key and known.setdefault(key, index) != index:
            one, two = str(rows[known[key]].number), str(row.number)
            refusal = message("rows {one} and {two} have the same ID, {id}")
            raise GameError(tr(refusal, one=one, two=two, id=quoted(key)))
    return known


def _key_column(
    header: Header, rows: Sequence[Row], purpose: str, cells: Sequence[str]
) -> int | None:
    """The column that links refer to. None means that they count rows."""
    if purpose == "unique_predecessors":
        return header.column("unique_id", "id")
    wbs = header.column("wbs")
    codes = {key_of(row.cell(wbs)) for row in rows}
    cited = (key_of(code) for cell in cells for code in re.findall(r"\d+(?:\.\d+)+", cell))
    if purpose == "wbs_predecessors" or any("." in code and code in codes for code in cited):
        return wbs
    name = _name_column(header)
    lettered = (header.named(word) for word in ("activity", "step", "task"))
    for column in (header.column("id"), *lettered):
        keys = [row.cell(column) for row in rows]
        if column != name and any(keys) and (header.has("id") or max(map(len, keys)) < 8):
            return column
    return None
