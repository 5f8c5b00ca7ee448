"""Tables, in text or on a sheet: finding the header, and reading the rows beneath it."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import islice

from tasksorter.content.limits import too_many
from tasksorter.errors import GameError
from tasksorter.exchange.cells import is_date, is_figure
from tasksorter.exchange.headings import is_composed, known_headings, meanings
from tasksorter.exchange.words import heading, means, names
from tasksorter.language import message, tr

MOST_ROWS = 50_000
MOST_COLUMNS = 1000
SEPARATORS = (",", ";", "\t")

_SAMPLE_CHARACTERS = 100_000
_SAMPLE_ROWS = 60
_SURELY_HEADINGS = 5
_SEPARATOR_LINE = re.compile(r'\A\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_BULLET = re.compile(r"^[ \t]*(?:[-*+•]|\d+[.)]|\[[ xX]\]) ", re.MULTILINE)
_RULE = re.compile(r"[-:| ]*-[-:| ]*")
_FIGURE = re.compile(r"\D{0,4}\d[\d., ]*\D*")
_END = "\ud800"  # no decoded text holds this; as a last row, it shows up an unclosed quote
_TOO_WIDE = message(
    "{row} has more cells than the header; put quotation marks round text that holds a {sign!r}"
)

csv.field_size_limit(2**30)  # the size of the file is the limit


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: Sequence[str]
    label: str = message("row {number}")

    @property
    def name(self) -> str:
        return tr(self.label, number=str(self.number))

    def raw(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def cell(self, column: int | None) -> str:
        return self.raw(column).strip()

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


@dataclass(frozen=True)
class Grid:
    """Rows of cells: a workbook's sheet, or else text split at a separator."""

    sheet: Sequence[Row] = ()
    text: str = ""
    separator: str = ""

    @cached_property
    def sample(self) -> list[Row]:
        """The first rows that are not empty."""
        rows = self.sheet or _split(self.text[:_SAMPLE_CHARACTERS], self.separator)
        narrowed = (Row(row.number, row.cells[: MOST_COLUMNS + 1]) for row in rows)
        return list(islice((row for row in narrowed if row.filled), _SAMPLE_ROWS))

    def rows(self, if_too_many: GameError) -> list[Row]:
        if not self.separator:
            if len(self.sheet) > MOST_ROWS:
                raise if_too_many
            return list(self.sheet)
        # A spreadsheet may save a million empty rows under the last one used.
        body = self.text.rstrip(f"{self.separator} \n") + self.separator
        rows = list(islice(_split(f"{body}\n{_END}", self.separator), MOST_ROWS + 2))
        if len(rows) > MOST_ROWS + 1:
            raise if_too_many
        if (last := rows.pop()).cells != [_END]:
            raise GameError(tr("{row} opens a quotation mark that is never closed", row=last.name))
        return rows


@dataclass(frozen=True)
class Header:
    """The row of headings over a table. Where there is none, its cells are blank."""

    row: Row
    grid: Grid = field(default_factory=Grid, repr=False)

    @property
    def headings(self) -> list[str]:
        return [heading(cell) for cell in self.row.cells]

    @property
    def sample(self) -> list[Row]:
        """The first rows beneath it."""
        return [row for row in self.grid.sample if row.number > self.row.number]

    def named(self, name: str) -> int | None:
        headings = self.headings
        return headings.index(name) if name in headings else None

    def has(self, *purposes: str) -> bool:
        """Whether any heading is exactly one of these purposes', from `words.toml`."""
        headings = set(self.headings)
        return any(headings.intersection(names("columns", purpose)) for purpose in purposes)

    def mentions(self, *purposes: str) -> bool:
        """Whether the words of any heading suggest one of these purposes."""
        return any(meanings(cell).keys() & purposes for cell in self.row.cells)


@dataclass(frozen=True)
class Table:
    header: Header
    rows: list[Row]
    notes: tuple[str, ...] = ()


def grids_in(text: str) -> list[Grid]:
    """The text under each separator that it may have."""
    if (told := _SEPARATOR_LINE.match(text[:100])) and told[1] not in '" ':
        return [Grid(text=text, separator=told[1])]
    # A Markdown table is the list only where the page has no list of its own.
    has_list = _BULLET.search(text, 0, _SAMPLE_CHARACTERS)
    separators = SEPARATORS if has_list else (*SEPARATORS, "|")
    return [Grid(text=text, separator=separator) for separator in separators]


def find_header(grids: Sequence[Grid], told: Collection[str] = ()) -> Header | None:
    """The row near the top that most looks like headings. `told` are more that count as known."""
    best, best_score = None, (0, 0.0)
    exact = known_headings() | {heading(cell) for cell in told if len(cell) > 2} - {""}
    for grid in grids:
        for index, row in enumerate(grid.sample):
            filled = row.filled
            known = len({heading(cell) for cell in filled} & exact)
            likely = known + sum(map(is_composed, filled[:_SAMPLE_ROWS]))
            score = (likely, likely / len(filled))
            is_better = (known or likely > 1) and score > best_score
            if is_better and _is_header(grid.sample, index, known, likely):
                best, best_score = Header(row, grid), score
    return best


def table_under(header: Header, if_too_many: GameError) -> Table:
    """Rows of bare separators are kept, since they count where rows are referred to by number."""
    width = len(header.row.cells)
    if width > MOST_COLUMNS:
        raise too_many("columns", MOST_COLUMNS)
    below = [row for row in header.grid.rows(if_too_many) if row.number > header.row.number]
    rows, notes = [], []
    for index, row in enumerate(below):
        after_gap = index > 0 and not below[index - 1].filled
        is_title = after_gap and len(row.filled) == 1 and index + 1 < len(below)
        top = below[index + 1] if is_title else row
        if after_gap and width > 1 and top.filled == header.row.filled:
            continue
        if after_gap and _heads_another(top):
            notes.append(tr("Left out a second table, from {row}.", row=row.name))
            break
        if "".join(row.cells[width:]).strip() and _is_data(row, header):
            raise GameError(tr(_TOO_WIDE, row=row.name, sign=header.grid.separator))
        if _is_data(row, header):
            rows.append(row)
    while rows and not rows[-1].filled:
        rows.pop()
    return Table(header, rows[:-1] if rows and _is_a_total(rows[-1]) else rows, tuple(notes))


def missing_column(header: Header, *headings: str) -> GameError:
    name = reduce(lambda one, two: tr("{one} or {two}", one=one, two=two), headings)
    if not header.row.filled:
        return GameError(tr("no column looks like {name}; add a header row", name=name))
    return GameError(tr("{row} has no column named {name}", row=header.row.name, name=name))


def _split(text: str, separator: str) -> Iterator[Row]:
    text = _SEPARATOR_LINE.sub("", text) if "=" in text[:100] else text
    if '"' in text:
        text = _requoted(text, separator)
    for number, cells in enumerate(csv.reader(io.StringIO(text), delimiter=separator), 1):
        yield Row(number, cells)


def _requoted(text: str, separator: str) -> str:
    """Mends spaces before a quoted cell, and a bare cell that starts with speech: `"Go!" he said`.

    `skipinitialspace` would do the first, but it also strips the indents that show an outline.
    """
    sign = re.escape(separator)
    quoted = rf' *+("(?:[^"]++|"")*+")(?= *+(?:{sign}|$))'
    speech = r'("[^\t\n]*+)' if separator == "\t" else rf'("[^"{sign}\n]*+"[^{sign}\n]*+)'
    cell = re.compile(rf"(?:^|(?<={sign}))(?:{quoted}|{speech})", re.MULTILINE)
    return cell.sub(lambda found: found[1] or '"' + found[2].replace('"', '""') + '"', text)


def _is_header(rows: Sequence[Row], index: int, known: int, likely: int) -> bool:
    """Whether that row, with `known` exact headings among `likely` ones, has a table under it.

    A line of prose can hold commas and a word like `date`, but has no columns beneath it.
    """
    row, below = rows[index], rows[index + 1 :]
    if len(row.cells) < 2 or _BULLET.match(row.cells[0]):
        return False
    if known > 1 and (index == 0 or known == len(row.filled) or known >= _SURELY_HEADINGS):
        return True
    if known > 1:
        return 2 * sum(len(other.cells) > 1 for other in below) > len(below)
    if any(map(is_date, row.filled[:3])) or (likely < 2 and _looks_like_data(rows, index)):
        return False
    as_wide = sum(len(other.cells) == len(row.cells) for other in below)
    return index < len(below) and 5 * as_wide >= 4 * len(below)


def _looks_like_data(rows: Sequence[Row], index: int) -> bool:
    """A row of data may hold `Done` or `No`, which are also headings."""
    row = rows[index]
    values = [c for c, cell in enumerate(row.cells) if means(cell, "done") or means(cell, "no")]
    others = (*rows[:index], *rows[index + 1 :])
    recurs = any(other.cell(c) == row.cell(c) for c in values for other in others)
    is_title = len(row.filled) == 1 and sum(len(other.filled) > 1 for other in others) > 1
    follows = index > 0 and len(rows[index - 1].filled) >= len(row.filled) and values
    return bool(recurs or follows or is_title)


def _heads_another(row: Row) -> bool:
    filled = row.filled[:_SAMPLE_ROWS]
    known = sum(heading(c) in known_headings() and not means(c, "no") for c in filled)
    known -= sum(means(cell, "done") for cell in filled)
    return known > 1 and not any(is_figure(cell) or is_date(cell) for cell in filled)


def _is_a_total(row: Row) -> bool:
    label, *rest = row.filled or [""]
    return means(label, "total") and any(_FIGURE.fullmatch(cell[:40]) for cell in rest)


def _is_data(row: Row, header: Header) -> bool:
    cells = row.cells
    if header.grid.separator and (len(cells) < 2 or (len(cells) == 2 and not cells[1])):
        line = row.cell(0)
        if len(header.row.cells) > 1 and line.startswith("# "):
            return False
        if len(cells) < 2 and not line:
            return False
    if header.grid.separator == "|" and _RULE.fullmatch("".join(cells)[:200]):
        return False
    return len(header.row.cells) == 1 or not header.row.filled or cells != header.row.cells
