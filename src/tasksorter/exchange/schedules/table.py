"""A schedule kept as a table with a column of predecessors or successors."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tasksorter.content.limits import too_many
from tasksorter.content.own_jobs import MOST_STEPS
from tasksorter.errors import FileError
from tasksorter.exchange import cells
from tasksorter.exchange.cells import Fit
from tasksorter.exchange.columns import Columns, Field, Guess
from tasksorter.exchange.headings import Match, known_headings, meanings
from tasksorter.exchange.schedules.durations import days_in, has_odd_unit, is_elapsed, unit_in
from tasksorter.exchange.schedules.outline import Outline
from tasksorter.exchange.schedules.references import kind_named
from tasksorter.exchange.schedules.rows import MOST_ROWS, Activity, Rows
from tasksorter.exchange.schedules.table_links import TableLinks
from tasksorter.exchange.source import Shape, Source
from tasksorter.exchange.tables import Header, Row, missing_column, table_under
from tasksorter.exchange.words import loose, means, quoted, tidy
from tasksorter.language import message, tr

_BEFORE = ("predecessors", "unique_predecessors", "wbs_predecessors")
_LINKS = (*_BEFORE, "successors")
_MOST_WORDS = 400  # characters of a note, a reason or a change order
_MOST_NAMED = 8
_SHORT_CODE = re.compile(r"[A-Z\d]{0,7}|\w{1,2}")


def _references(column: Sequence[str]) -> Fit:
    """IDs or names, so almost anything."""
    return Fit.NO if cells.dates(column) is Fit.YES else cells.anything(column)


def _ids(column: Sequence[str]) -> Fit:
    filled = [cell for cell in column if cell]
    return Fit.NO if 4 * len(set(filled)) <= 3 * len(filled) else Fit.YES


_lengths = cells.mostly(lambda cell: days_in(cell) is not None)
_flags = cells.mostly(lambda cell: means(cell, "yes") or means(cell, "no"))
_levels = cells.mostly(lambda cell: cell[:1].isdigit())

FIELDS = (
    Field(
        "text", message("Step"), ("task", "step", "everyday_task"), cells.own_words, Guess.ALWAYS
    ),
    Field("predecessors", message("Predecessors"), (*_BEFORE, "needs"), _references),
    Field("successors", message("Successors"), ("successors",), _references),
    Field("id", message("ID"), ("id", "unique_id"), _ids),
    Field("duration", message("Duration"), ("duration", "time"), _lengths),
    Field("level", message("Outline level"), ("outline_level",), _levels, strict=True),
    Field("wbs", message("WBS"), ("wbs",)),
    Field("trade", message("Trade"), ("resource",)),
    Field("notes", message("Notes"), ("notes", "remark")),
    Field("reason", message("Reason"), ("why",)),
    Field("change", message("Change order"), ("change_order",)),
)
# `--column` can choose these too. A preview shows them only where they took a column.
_RARER = (
    Field("kind", message("Link type"), ("link_kind",), cells.mostly(kind_named), strict=True),
    Field("lag", message("Lag"), ("lag",), _lengths, strict=True),
    Field("unit", message("Unit"), ("time_unit",), cells.mostly(unit_in), strict=True),
    Field("summary", message("Summary"), ("summary_flag",), _flags, strict=True),
    Field("parent", message("Parent"), ("parent",)),
    Field("milestone", message("Milestone"), ("milestone",), _flags, strict=True),
    Field("active", message("Active"), ("active",), _flags, strict=True),
)
# A heading that also has one of these purposes is about something else: "Predecessor ID".
_NOT_ALSO = {
    "id": (*_LINKS, "resource", "parent", "wbs"),
    "duration": ("lag", "slack", "other"),
    "predecessors": ("link_kind", "lag", "other"),
    "level": ("other",),
    "trade": ("id", "other"),
    "active": ("duration",),
}


def heads_a_schedule(header: Header) -> bool:
    """A heading that only hints at links, as "Needs" does, counts beside one for durations."""
    said = [meanings(cell) for cell in header.row.cells]
    return any(
        one[purpose].match >= Match.COMPOSED and one.keys() <= {*_LINKS, "id", "task_id"}
        for one in said
        for purpose in one.keys() & _LINKS
    ) or (header.mentions(*_LINKS, "needs") and header.mentions("duration", "time"))


def read_table(source: Source) -> Rows:
    source.prefer_sheet(heads_a_schedule)
    if not (header := source.header):
        raise FileError(tr("has no header row with columns named Task Name and Predecessors"))
    table = table_under(header, too_many("steps", MOST_STEPS))
    columns = source.record(_without_mistakes(source.choose((*FIELDS, *_RARER), table)))
    _check(columns)
    unit = unit_in(header.row.cell(columns["duration"]))
    activities = [_activity(row, columns, unit) for row in table.rows]
    links = TableLinks(columns, activities, unit)
    outline = Outline(links.columns, activities, links.known)
    columns = source.record(_shown(outline.columns))
    unused = _unused(replace(columns, taken={**columns.taken, **links.further}))
    return Rows(
        activities,
        message("workbook") if source.shape is Shape.WORKBOOK else message("CSV"),
        notes=(*table.notes, *links.notes, *outline.notes, *unused, *_doubts(columns, activities)),
        faults=(*links.faults, *outline.faults),
    )


def _without_mistakes(columns: Columns) -> Columns:
    """Undoes the guesses that are often wrong for schedules."""
    taken = dict(columns.taken)
    for name, others in _NOT_ALSO.items():
        said = meanings(columns.header.row.cell(columns[name]))
        if name not in columns.told and any(purpose in said for purpose in others):
            taken[name] = None
    # A textbook's table gives its activities codes, and describes them in the next column.
    is_described = "remark" in meanings(columns.header.row.cell(columns["notes"]))
    is_free = columns["id"] is None and not columns.told & {"text", "notes", "id"}
    codes = (_SHORT_CODE.fullmatch(row.cell(columns["text"])) for row in columns.rows)
    if is_described and is_free and all(codes):
        taken |= {"id": columns["text"], "text": columns["notes"], "notes": None}
    return replace(columns, taken=taken)


def _shown(columns: Columns) -> Columns:
    rarer = (f for f in _RARER if columns[f.name] is not None or f.name in columns.told)
    return replace(columns, fields=(*FIELDS, *rarer))


def _check(columns: Columns) -> None:
    header, name = columns.header, columns["text"]
    is_linked = columns["predecessors"] is not None or columns["successors"] is not None
    if not is_linked and "predecessors" not in columns.told:
        raise missing_column(header, "Predecessors")
    is_unnamed = name is None or (
        "text" in columns.guessed and meanings(header.row.cell(name)).keys() & _LINKS
    )
    if is_unnamed and None not in (columns["predecessors"], columns["successors"]):
        raise FileError(tr("lists links, but not steps; export the steps with their predecessors"))
    if is_unnamed:
        raise missing_column(header, "Task Name")
    if sum(bool(row.cell(name)) for row in columns.rows) > MOST_ROWS:
        raise too_many("steps", MOST_STEPS)


def _activity(row: Row, columns: Columns, unit: str) -> Activity:
    length, unit = row.cell(columns["duration"]), unit_in(row.cell(columns["unit"])) or unit
    days = days_in(length, unit)
    return Activity(
        where=row.name,
        number=row.number,
        name=tidy(row.cell(columns["text"])),
        days=0 if days is None and means(row.cell(columns["milestone"]), "yes") else days,
        elapsed=is_elapsed(length, unit),
        notes=_words(row, columns["notes"]),
        active=not means(row.cell(columns["active"]), "no"),
        trade=_words(row, columns["trade"]),
        reason=_words(row, columns["reason"]),
        change=_words(row, columns["change"]),
    )


def _words(row: Row, column: int | None) -> str:
    cell = row.cell(column)
    is_blank = not cell.strip("-–—") or loose(cell) in ("none", "na") or means(cell, "no")
    return "" if is_blank else tidy(cell[:_MOST_WORDS])


def _unused(columns: Columns) -> list[str]:
    """Notes that name the columns which were not read."""
    notes, headings = list(columns.notes(links=True)), columns.header.headings
    unknown = (
        quoted(columns.headings[column])
        for column in columns.unused
        if headings[column] not in known_headings()
        or meanings(columns.headings[column]).keys() & {*_LINKS, "lag"}
    )
    if named := [name for name in unknown if name not in "".join(notes)][:_MOST_NAMED]:
        notes.append(tr("A job has no use for these columns: {columns}.", columns=", ".join(named)))
    return notes


def _doubts(columns: Columns, activities: Sequence[Activity]) -> Iterator[str]:
    """A note for an unknown unit, and one for a row with links but no name."""
    pairs = list(zip(columns.rows, activities, strict=True))
    for row, activity in pairs:
        if has_odd_unit(cell := row.cell(columns["duration"])):
            note = message("The unit of {cell} in {row} is not known, and is taken for days.")
            yield tr(note, cell=quoted(cell), row=activity.described)
            break
    for row, activity in pairs:
        if not activity.name and activity.needs:
            note = message("A row with no name, such as {row}, is no step and passes its links on.")
            yield tr(note, row=row.name)
            break
