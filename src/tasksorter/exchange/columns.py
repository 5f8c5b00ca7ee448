"""Chooses which column of a table holds what, for lists, packs and schedules alike.

A reader lists its `Field`s. Every column is scored for every field, by its heading's words and by
its cells, and the best pairs are taken first. What the player chose comes before any of that.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from tasksorter.errors import GameError
from tasksorter.exchange import cells
from tasksorter.exchange.cells import Fit, Judge
from tasksorter.exchange.headings import Match, meanings, same_heading
from tasksorter.exchange.tables import Header, Row
from tasksorter.exchange.words import quoted, tidy
from tasksorter.language import message, tr

_JUDGED_ROWS = 100
_JUDGED_COLUMNS = 100  # further ones are judged only if their heading fits
_DOUBT = 12  # what doubtful cells take from a heading's score
_BY_CELLS = 25
_LAST_RESORT = 1
_MOST_NAMED = 3


class Guess(Enum):
    """When a field may take a column for its cells alone."""

    NEVER = auto()
    UNHEADED = auto()  # if the column has no heading, or the table has none that is known
    ALONE = auto()  # that, or if it is the only one of its kind under an unknown heading
    ALWAYS = auto()


@dataclass(frozen=True)
class Field:
    """One thing that a reader wants from a table."""

    name: str  # as in `--column text=…`
    label: str  # a message, for the preview
    purposes: tuple[str, ...]  # lists of headings in `words.toml`, best first
    judge: Judge = cells.anything
    guess: Guess = Guess.NEVER
    strict: bool = False  # cells that do not fit rule out even an exact heading


@dataclass(frozen=True)
class Columns:
    """The column that each field took. `columns["due"]` is its position, or None."""

    header: Header
    rows: Sequence[Row]
    fields: Sequence[Field]
    taken: Mapping[str, int | None]
    told: frozenset[str]  # the fields that the player chose
    guessed: frozenset[str]  # those taken for their cells alone

    def __getitem__(self, name: str) -> int | None:
        return self.taken[name]

    @cached_property
    def headings(self) -> tuple[str, ...]:
        """A name for every column: its heading, or its letter."""
        return tuple(
            tidy(self.header.row.cell(column)[:200]) or tr("Column {letter}", letter=letter(column))
            for column in range(len(self.header.row.cells))
        )

    @property
    def examples(self) -> tuple[str, ...]:
        """The first thing in every column."""
        top, columns = _sample(self.rows), range(len(self.headings))
        return tuple(tidy(next(filter(None, (r.cell(c) for r in top)), "")[:200]) for c in columns)

    @property
    def unused(self) -> list[int]:
        """The columns that hold something, and that no field took."""
        free = (c for c in range(len(self.headings)) if c not in self.taken.values())
        return [c for c in free if any(row.cell(c) for row in self.rows[:_JUDGED_ROWS])]

    def notes(self, *, links: bool = False) -> Iterator[str]:
        """Names the guesses, and unused columns that look like dates, ticks or links."""
        if not self.header.row.filled and len(self.headings) > 1:
            yield tr("No header row was found, so the columns were judged by their cells.")
        for field in self.fields if self.header.row.filled else ():
            if field.name in self.guessed and (column := self[field.name]) is not None:
                note = message("Judging by its cells, {column} was taken for: {field}.")
                yield tr(note, column=quoted(self.headings[column]), field=tr(field.label))
        kinds = [
            (cells.dates, message("Not used, though it looks like dates: {columns}.")),
            (cells.ticks, message("Not used, though it looks like ticks: {columns}.")),
            (cells.links, message("Not used, though it looks like links: {columns}.")),
        ]
        sample = _sample(self.rows)
        unused = {c: [row.cell(c) for row in sample] for c in self.unused[:_JUDGED_COLUMNS]}
        for judge, note in kinds if links else kinds[:2]:
            if found := [self.headings[c] for c in unused if judge(unused[c]) is Fit.YES]:
                more = ["…"] * (len(found) > _MOST_NAMED)
                yield tr(note, columns=", ".join([*map(quoted, found[:_MOST_NAMED]), *more]))


def choose_columns(
    fields: Sequence[Field],
    header: Header,
    rows: Sequence[Row],
    told: Mapping[str, str | int | None] | None = None,
) -> Columns:
    """`told` gives a field its column's heading, letter or position from 0, or None for none."""
    told = told or {}
    if unknown := told.keys() - {field.name for field in fields}:
        refusal = message("{name} is not something a column can be taken for (use {names})")
        names = ", ".join(field.name for field in fields)
        raise GameError(tr(refusal, name=quoted(min(unknown)), names=names))
    taken = {name: _column_called(header, column) for name, column in told.items()}
    sample, guessed = _sample(rows), set()
    scores = [
        (-score, order, column)
        for order, field in enumerate(fields)
        if field.name not in taken
        for column, score in _scores(field, header, sample)
    ]
    for score, order, column in sorted(scores):
        name = fields[order].name
        if name not in taken and column not in taken.values():
            taken[name] = column
            if _LAST_RESORT < -score <= _BY_CELLS:
                guessed.add(name)
    every = {field.name: taken.get(field.name) for field in fields}
    return Columns(header, rows, fields, every, frozenset(told), frozenset(guessed))


def letter(column: int) -> str:
    """As a spreadsheet shows it: A, B … Z, AA."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def _sample(rows: Sequence[Row]) -> list[Row]:
    """Section titles fill one cell, and would make every other column look sparse."""
    first = [row for row in rows[: 2 * _JUDGED_ROWS] if any(row.cells)][:_JUDGED_ROWS]
    full = [row for row in first if len(row.filled) > 1]
    return full if 2 * len(full) > len(first) else first


def _scores(field: Field, header: Header, sample: Sequence[Row]) -> Iterator[tuple[int, float]]:
    """The columns that a field could take, each with a score. The highest is taken first.

    A fitting heading scores its `Match`, 50 to 100. A column that fits by its cells alone scores
    up to `_BY_CELLS`, and one whose cells do not fit at most `_LAST_RESORT`.
    """
    by_column = [meanings(cell) for cell in header.row.cells]
    guesses, can_guess = [], field.guess is not Guess.NEVER
    for column, purposes in enumerate(by_column):
        strengths = [
            purposes[purpose].match - place / 2 - purposes[purpose].rank / 1000
            for place, purpose in enumerate(field.purposes)
            if purpose in purposes
        ]
        if not strengths and (not can_guess or column >= _JUDGED_COLUMNS):
            continue
        fit = field.judge([row.cell(column) for row in sample])
        is_whole = any(one.match in (Match.EXACT, Match.VAGUE) for one in purposes.values())
        # A needed field falls back on a vague heading too, so that its cells are complained of.
        is_kept = max(strengths, default=0) > Match.PART or (is_whole and can_guess)
        if strengths and fit > Fit.POOR:
            yield column, max(strengths) - (_DOUBT if fit is not Fit.YES else 0)
        elif strengths and is_kept and not field.strict and fit is not Fit.NEVER:
            yield column, max(strengths) / Match.EXACT * _LAST_RESORT
        elif not strengths and not is_whole and fit >= Fit.DOUBTFUL:
            guesses.append((column, fit))
        elif not purposes and fit is Fit.POOR:
            yield column, _LAST_RESORT / 2
    for column, fit in guesses:
        is_sure = fit is Fit.YES and not by_column[column]
        is_unheaded = not header.row.cell(column) or not any(by_column)
        is_alone = field.guess is Guess.ALONE and len(guesses) == 1
        if field.guess is Guess.ALWAYS or (is_sure and (is_unheaded or is_alone)):
            # Dates, ticks and trays are told more surely than words are, so they choose first.
            doubts = (
                (field.guess is Guess.ALWAYS) + 2 * bool(by_column[column]) + 4 * (fit < Fit.YES)
            )
            yield column, _BY_CELLS - doubts


def _column_called(header: Header, called: str | int | None) -> int | None:
    headings = header.row.cells
    if called is None or (isinstance(called, int) and 0 <= called < len(headings)):
        return called
    called = str(called).strip()
    for is_it in (
        lambda column: headings[column].strip() == called,
        lambda column: same_heading(headings[column], called),
        lambda column: called.upper() in (letter(column), str(column + 1)),
    ):
        if (found := next(filter(is_it, range(len(headings))), None)) is not None:
            return found
    names = [quoted(cell) if cell.strip() else letter(n) for n, cell in enumerate(headings[:20])]
    refusal = message("no column is called {name}; there are {columns}")
    raise GameError(tr(refusal, name=quoted(called), columns=", ".join(names)))
