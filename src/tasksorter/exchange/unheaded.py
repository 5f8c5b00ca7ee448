"""Finds a table that has one column, no header, or no heading that is known."""

import re
from collections.abc import Callable, Sequence

from tasksorter.exchange import cells
from tasksorter.exchange.cells import Fit
from tasksorter.exchange.headings import Match, meanings
from tasksorter.exchange.tables import SEPARATORS, Grid, Header, Row
from tasksorter.exchange.words import heading, names

_NO_SEPARATOR = "\x1f"
_TITLE_ROWS = 4
_JUDGED_COLUMNS = 30
_ITEM = re.compile(r"\s*(?:[-*+•☐☑]|\d+[.)]|\[.?\])\s")
_ANKI_LINES = re.compile(r"(?:#[a-z ]+:.*\n)+")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_SURE_KINDS = (cells.is_date, cells.is_tick, cells.is_tray)


def header_on_sheet(grid: Grid) -> Header:
    return _one_column(grid, _TITLE_ROWS) or _by_contents(grid, _without_titles(grid.sample))


def header_in_text(text: str, named_as_table: bool) -> Header | None:
    """None if the text is better read as lines. The file's name only breaks a tie."""
    lines = Grid(text=text, separator=_NO_SEPARATOR)
    if 2 * sum(bool(_ITEM.match(row.raw(0))) for row in lines.sample) >= len(lines.sample):
        return None
    if header := _one_column(lines, _TITLE_ROWS if named_as_table else 1):
        return header
    for separator in reversed(SEPARATORS):
        grid = Grid(text=text, separator=separator)
        rows = _without_titles(grid.sample) if named_as_table else grid.sample
        widths = {len(row.cells) for row in rows}
        if len(widths) != 1 or widths == {1}:
            continue
        is_typed = _typed(rows[1:] or rows, _SURE_KINDS) and (named_as_table or len(rows) > 1)
        # In prose a space follows the comma.
        if is_typed or (named_as_table and not all(row.raw(1).startswith(" ") for row in rows)):
            return _by_contents(grid, rows)
    quoted = text.startswith('"') or '\n"' in text
    return Header(Row(0, [""]), lines) if named_as_table and quoted else None


def anki_header(text: str) -> Header | None:
    """Anki's notes start with lines such as `#separator:tab` and `#deck column:3`."""
    lines = match[0].splitlines() if (match := _ANKI_LINES.match(text[:2000])) else []
    told = dict(line[1:].split(":", 1) for line in lines)
    name = told.get("separator", "").strip(" ").lower()
    separator = _ANKI_SEPARATORS.get(name, name)
    if separator not in _ANKI_SEPARATORS.values():
        return None
    grid = Grid(text=text, separator=separator)
    width = max(len(row.cells) for row in grid.sample)
    headings = (told.get("columns", "").split(separator) + [""] * width)[:width]
    for column in range(width):
        for key in ("guid", "notetype", "deck", "tags"):
            if told.get(f"{key} column", "").strip() == str(column + 1):
                headings[column] = key
    return Header(Row(len(lines), headings), grid)


def _one_column(grid: Grid, depth: int) -> Header | None:
    if all(len(row.filled) == 1 for row in grid.sample):
        for row in grid.sample[:depth]:
            if heading(row.filled[0]) in names("columns", "task"):
                return Header(row, grid)
    return None


def _without_titles(rows: Sequence[Row]) -> Sequence[Row]:
    """Leaves out lone cells at the top, where a gap or a header parts them from the table."""
    start = next((n for n, row in enumerate(rows[:_TITLE_ROWS]) if len(row.filled) > 1), 0)
    if not start:
        return rows
    is_apart = rows[start].number > rows[start - 1].number + 1
    is_narrow = len(rows[0].cells) < len(rows[start].cells)
    return rows[start:] if is_apart or is_narrow or _is_headed(rows[start:]) else rows


def _by_contents(grid: Grid, rows: Sequence[Row]) -> Header:
    if _is_headed(rows):
        return Header(rows[0], grid)
    return Header(Row(rows[0].number - 1, [""] * len(rows[0].cells)), grid)


def _is_headed(rows: Sequence[Row]) -> bool:
    """Over dates, ticks, trays or figures, a first row that is none of those is the header."""
    first, kinds = rows[0], (*_SURE_KINDS, cells.is_figure)
    if typed := _typed(rows[1:], kinds):
        # "Done" over ticks could be either.
        tops = [top for c in typed if heading(top := first.cell(c)) not in names("columns", "done")]
        return (
            bool(tops) and all(tops) and not any(is_kind(top) for top in tops for is_kind in kinds)
        )
    said = [one.match for cell in first.filled for one in meanings(cell).values()]
    return len(first.filled) > 1 and max(said, default=0) >= Match.COMPOSED


def _typed(rows: Sequence[Row], kinds: Sequence[Callable[[str], bool]]) -> list[int]:
    """The columns whose cells are mostly of one of these kinds."""
    columns = range(min(len(rows[0].cells), _JUDGED_COLUMNS) if rows else 0)
    judges = [cells.mostly(kind) for kind in kinds]
    return [c for c in columns if any(j([r.cell(c) for r in rows]) is Fit.YES for j in judges)]
