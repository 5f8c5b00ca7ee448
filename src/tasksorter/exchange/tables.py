"""Tables in text: finding the separator and the header, and reading the rows beneath."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import islice

from tasksorter.content.limits import too_many
from tasksorter.errors import GameError
from tasksorter.exchange.words import heading, means, names, vocabulary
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
_END = "\ud800"  # no decoded text holds this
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
class Header:
    separator: str
    row: Row

    @property
    def headings(self) -> list[str]:
        return [heading(cell) for cell in self.row.cells]

    def column(self, *purposes: str) -> int | None:
        """The best column for the first of these purposes, from `words.toml`, that has one."""
        headings = self.headings
        wanted = (name for purpose in purposes for name in names("columns", purpose))
        return next((headings.index(name) for name in wanted if name in headings), None)

    def named(self, name: str) -> int | None:
        headings = self.headings
        return headings.index(name) if name in headings else None

    def has(self, *purposes: str) -> bool:
        return self.column(*purposes) is not None


@cache
def known_headings() -> frozenset[str]:
    purposes = (purpose for purpose in vocabulary()["columns"] if purpose != "homely_task")
    return frozenset(name for purpose in purposes for name in names("columns", purpose))


def find_header(text: str) -> Header | None:
    """The row near the top, under any separator, that most looks like headings over a table."""
    best, best_score = None, (0, 0.0)
    for separator in _likely_separators(text):
        rows = sample(text, separator)
        for index, row in enumerate(rows):
            filled = row.filled
            known = len({heading(cell) for cell in filled} & known_headings())
            score = (known, known / len(filled))
            if known and score > best_score and _heads_a_table(rows, index, known):
                best, best_score = Header(separator, row), score
    return best


def sample(text: str, separator: str) -> list[Row]:
    """The first rows that are not empty."""
    rows = _split(text[:_SAMPLE_CHARACTERS], separator)
    narrowed = (Row(row.number, row.cells[: MOST_COLUMNS + 1]) for row in rows)
    return list(islice((row for row in narrowed if row.filled), _SAMPLE_ROWS))


def rows_under(header: Header, text: str, if_too_many: GameError) -> list[Row]:
    """Rows of bare separators are kept, since they count where rows are referred to by number."""
    width = len(header.row.cells)
    if width > MOST_COLUMNS:
        raise too_many("columns", MOST_COLUMNS)
    # A spreadsheet may save a million empty rows under the last one used.
    body = text.rstrip(f"{header.separator} \n") + header.separator
    rows = list(islice(_split(f"{body}\n{_END}", header.separator), MOST_ROWS + 2))
    if len(rows) > MOST_ROWS + 1:
        raise if_too_many
    if (last := rows.pop()).cells != [_END]:
        raise GameError(tr("{row} opens a quotation mark that is never closed", row=last.name))
    rows = [row for row in rows if row.number > header.row.number and _is_data(row, header)]
    for row in rows:
        if "".join(row.cells[width:]).strip():
            raise GameError(tr(_TOO_WIDE, row=row.name, sign=header.separator))
    return rows[:-1] if rows and _is_a_total(rows[-1]) else rows


def missing_column(header: Header, *headings: str) -> GameError:
    name = reduce(lambda one, two: tr("{one} or {two}", one=one, two=two), headings)
    return GameError(tr("{row} has no column named {name}", row=header.row.name, name=name))


def _likely_separators(text: str) -> Sequence[str]:
    if told := _SEPARATOR_LINE.match(text[:100]):
        return (told[1],) if told[1] not in '" ' else SEPARATORS
    # A Markdown table is the list only where the page has no list of its own.
    return SEPARATORS if _BULLET.search(text, 0, _SAMPLE_CHARACTERS) else (*SEPARATORS, "|")


def _split(text: str, separator: str) -> Iterator[Row]:
    text = _SEPARATOR_LINE.sub("", text) if "=" in text[:100] else text
    if f"{separator} " in text and ' "' in text:
        # `skipinitialspace` would do this, but it also strips the indents that show an outline.
        opening = rf"(?:^|(?<={re.escape(separator)})) *+"
        text = re.sub(opening + r'("(?:[^"]++|"")*+")', r"\1", text, flags=re.MULTILINE)
    for number, cells in enumerate(csv.reader(io.StringIO(text), delimiter=separator), 1):
        yield Row(number, cells)


def _heads_a_table(rows: Sequence[Row], index: int, known: int) -> bool:
    """A line of prose can hold commas and a word like `date`, but has no columns beneath it."""
    row, below = rows[index], rows[index + 1 :]
    if len(row.cells) < 2 or _BULLET.match(row.cells[0]):
        return False
    if known > 1 and (index == 0 or known == len(row.filled) or known >= _SURELY_HEADINGS):
        return True
    if known > 1:
        return 2 * sum(len(other.cells) > 1 for other in below) > len(below)
    as_wide = sum(len(other.cells) == len(row.cells) for other in below)
    return index < len(below) and 5 * as_wide >= 4 * len(below)


def _is_a_total(row: Row) -> bool:
    label, *rest = row.filled or [""]
    return means(label, "total") and any(_FIGURE.fullmatch(cell[:40]) for cell in rest)


def _is_data(row: Row, header: Header) -> bool:
    cells = row.cells
    if len(cells) < 2 or (len(cells) == 2 and not cells[1]):
        line = row.cell(0)
        if len(header.row.cells) > 1 and line.startswith("# "):
            return False
        if len(cells) < 2 and not line:
            return False
    if header.separator == "|" and _RULE.fullmatch("".join(cells)[:200]):
        return False
    return len(header.row.cells) == 1 or cells != header.row.cells
