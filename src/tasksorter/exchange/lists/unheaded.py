"""Guesses the header of a table that has only one column, or no known headings."""

from collections.abc import Callable, Sequence

from tasksorter.errors import GameError
from tasksorter.exchange.dates import read_date
from tasksorter.exchange.lists.lines import list_item
from tasksorter.exchange.source import Source
from tasksorter.exchange.tables import SEPARATORS, Header, Row, sample
from tasksorter.exchange.words import heading, means, names
from tasksorter.language import tr

_NO_SEPARATOR = "\x1f"
_TITLE_ROWS = 4


def guess_header(source: Source) -> Header | None:
    """None if the text is better read as lines. The extension only breaks a tie."""
    named_as_table = source.path.suffix.lower() in (".csv", ".tsv")
    lines = sample(source.text, _NO_SEPARATOR)
    if 2 * sum(bool(list_item(row.cell(0))) for row in lines) >= len(lines):
        return None
    for row in lines[: _TITLE_ROWS if named_as_table else 1]:
        if heading(row.cell(0)) in names("columns", "task"):
            return Header(_NO_SEPARATOR, row)
    for separator in SEPARATORS:
        rows = sample(source.text, separator)
        widths = {len(row.cells) for row in rows}
        if len(widths) != 1 or widths == {1}:
            continue
        if header := _by_contents(separator, rows, named_as_table):
            return header
        # In prose a space follows the comma.
        if named_as_table and not all(row.raw(1).startswith(" ") for row in rows):
            raise GameError(tr("row 1 has no column of tasks; add a header with one named Task"))
    quoted = source.text.startswith('"') or '\n"' in source.text
    return Header(_NO_SEPARATOR, Row(0, ["Task"])) if named_as_table and quoted else None


def _by_contents(separator: str, rows: Sequence[Row], named_as_table: bool) -> Header | None:
    """A column of dates or of ticks shows a table. A first row that has neither is its header."""
    width = len(rows[0].cells)
    body = rows[1:] or rows
    headings = [""] * width
    for name, fits in (("Due", read_date), ("Done", _is_tick)):
        column = next((c for c in range(width) if _holds(body, c, fits)), None)
        if column is not None:
            headings[column] = name
    typed = [column for column, name in enumerate(headings) if name]
    if not typed or not (named_as_table or len(rows) > 1):
        return None
    first = [rows[0].cell(column) for column in typed]
    is_headed = all(cell and not (read_date(cell) or _is_tick(cell)) for cell in first)
    return Header(separator, Row(rows[0].number if is_headed else 0, headings))


def _holds(rows: Sequence[Row], column: int, fits: Callable[[str], object]) -> bool:
    cells = [cell for row in rows if (cell := row.cell(column))]
    return 2 * sum(bool(fits(cell)) for cell in cells) > len(cells)


def _is_tick(cell: str) -> bool:
    return not cell.isdigit() and any(means(cell, value) for value in ("yes", "no", "done"))
