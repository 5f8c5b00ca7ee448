"""A table's links: which columns hold them, and what they call the rows."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

from tasksorter.content.limits import too_many
from tasksorter.content.own_jobs import MOST_LINKS
from tasksorter.errors import GameError
from tasksorter.exchange.cells import has_words
from tasksorter.exchange.columns import Columns
from tasksorter.exchange.headings import Match, meanings
from tasksorter.exchange.schedules.durations import days_in, is_elapsed, unit_in
from tasksorter.exchange.schedules.references import key_of, kind_named, may_be_a_list, references
from tasksorter.exchange.schedules.rows import Activity, Fault, Need
from tasksorter.exchange.tables import Row
from tasksorter.exchange.words import heading, names, quoted, words_in
from tasksorter.language import message, tr

_MOST_LINK_COLUMNS = 20
_MOST_FAULTS = 500  # past these, the column is surely the wrong one
_MOST_GUESSES = 8
_JUDGED_CHARACTERS = 4000
_DOTTED = re.compile(r"(?<!\d)\d++(?:\.\d+)+")


class TableLinks:
    """Reads a table's links into its activities' `needs`.

    A key is what links call a row: its ID, its WBS code or its number. `known` has each row's
    position by its key and by its name. `columns` has the ID column that the links proved to use.
    """

    def __init__(self, columns: Columns, activities: Sequence[Activity], unit: str) -> None:
        self.columns = columns
        self.notes: list[str] = []
        self.faults: list[Fault] = []
        self.further: dict[str, int] = {}  # the columns that were read besides the fields' own
        self._rows, self._activities, self._unit = columns.rows, activities, unit
        self._names = _by_name(activities)
        before, after = self._columns_of("predecessors"), self._columns_of("successors")
        is_forward = bool(after) and not any(self._cells(before))
        main = after if is_forward else before
        self._cited = list(self._cells(main))  # each cell of links, with its row
        ends = accumulate(len(cell) for _, cell in self._cited)
        self._judged = self._cited[: sum(end <= _JUDGED_CHARACTERS for end in ends)]  # a sample
        texts = (cell for _, cell in self._cells([*before, *after]))
        count = sum(sum(map(text.count, ",;\n/+&")) + text.count(" ") // 4 for text in texts)
        if count > 4 * MOST_LINKS or len(self._cited) > MOST_LINKS:
            raise too_many("links", MOST_LINKS)
        self.known = self._names | self._keys(self._heading(main[0]) if main else "")
        for column in main:
            self._read(column, main[0], is_forward)
        if after and not is_forward:
            self._add_missing(after)

    def _heading(self, column: int | None) -> str:
        return self.columns.header.row.cell(column)[:100]

    def _cells(self, columns: Sequence[int]) -> Iterator[tuple[int, str]]:
        rows = enumerate(self._rows)
        return ((n, row.cell(c)) for n, row in rows for c in columns if row.cell(c))

    def _columns_of(self, name: str) -> list[int]:
        """Its own, those under the same merged heading, and "Predecessor 2" and so on."""
        if (first := self.columns[name]) is None:
            return []
        found, taken = [first], self.columns.taken.values()
        for column in range(len(self.columns.headings)):
            if column in taken or len(found) == _MOST_LINK_COLUMNS:
                continue
            if self._heading(column):
                belongs = _stem(self._heading(column)) == _stem(self._heading(first))
            else:
                cells = (cell for _, cell in self._cells([column]))
                belongs = column - 1 in found and any(map(self._could_refer, cells))
            if belongs:
                found.append(column)
                self.further[str(column)] = column
        return found

    def _could_refer(self, cell: str) -> bool:
        return cell[0].isdigit() or not has_words(cell) or key_of(cell) in self._names

    def _keys(self, links_heading: str) -> dict[str, int]:
        column = self._key_column(links_heading)
        if column is None:
            keys = min(self._countings(), key=self._misses)
            if "id" not in self.columns.told:
                self.columns = replace(self.columns, taken={**self.columns.taken, "id": None})
            if self._misses(keys) < self._misses({}):
                first, row = next(iter(keys)), self._rows[0].name
                note = message("There is no ID column, so links count rows, with {row} as {first}.")
                self.notes.append(tr(note, row=row, first=first))
        else:
            keys = self._keys_in(column, self.faults)
            if column != self.columns["wbs"]:
                self.columns = replace(self.columns, taken={**self.columns.taken, "id": column})
        for key, index in keys.items():
            self._activities[index].key = key
        return keys

    def _countings(self) -> Iterator[dict[str, int]]:
        """From 1, or else as the spreadsheet numbers its rows."""
        counted = {str(index + 1): index for index in range(len(self._rows))}
        yield counted
        shown = {str(row.number): index for index, row in enumerate(self._rows)}
        if self._misses(counted) > 1 and not self._misses(shown):
            yield shown

    def _key_column(self, links_heading: str) -> int | None:
        """None means that links count rows."""
        own, wbs, said = self.columns["id"], self.columns["wbs"], meanings(links_heading)
        if "id" in self.columns.told:
            return own
        if "unique_predecessors" in said:
            unique = (c for c in self.columns.unused if "unique_id" in meanings(self._heading(c)))
            return next(unique, own)
        codes = {key_of(row.cell(wbs)) for row in self._rows}
        cited = {key_of(code) for _, cell in self._cited for code in _DOTTED.findall(cell[:2000])}
        has_own = own is not None and any(self._cells([own]))
        if "wbs_predecessors" in said or any("." in code for code in cited & codes):
            return own if own is not None and not self._misses(self._keys_in(own, [])) else wbs
        matches = [one.match for one in meanings(self._heading(own)).values()]
        if has_own and max(matches, default=0) > Match.PART:
            return own
        return self._guessed_keys([own] if own is not None and has_own else [])

    def _guessed_keys(self, likely: Sequence[int]) -> int | None:
        """A column of different values that the links fit as well as they fit a count of rows."""
        counted = min(map(self._misses, self._countings()))
        scored, unnamed = [], self._misses({})
        for column in [*likely, *self.columns.unused][:_MOST_GUESSES]:
            repeats: list[Fault] = []
            keys = self._keys_in(column, repeats)
            misses, is_first = self._misses(keys), column < (self.columns["text"] or 0)
            if misses < unnamed and (is_first or column in likely or not (repeats or misses)):
                is_likely = is_first and not repeats
                if misses < counted or (misses == counted and is_likely):
                    scored.append((misses, not is_likely, column))
        if not scored:
            return None
        column = min(scored)[-1]
        note = message("Links are taken to refer to the column {column}.")
        self.notes.append(tr(note, column=quoted(self.columns.headings[column])))
        return column

    def _keys_in(self, column: int, faults: list[Fault]) -> dict[str, int]:
        """A row with no name, such as Primavera's band over a group, gives way to a step."""
        known: dict[str, int] = {}
        for index, cell in self._cells([column]):
            key = key_of(cell)
            if key not in known or not self._activities[known[key]].name:
                known[key] = index
            elif self._activities[index].name:
                one, two = self._rows[known[key]].number, self._rows[index].number
                fault = message("rows {one} and {two} have the same ID, {id}")
                text = tr(fault, one=str(one), two=str(two), id=quoted(key))
                faults.append(Fault((one, two), text))
        return known

    def _misses(self, keys: Mapping[str, int]) -> int:
        """How many of the first links would lead nowhere, or back to their own row."""
        known = {**self._names, **keys}
        return sum(
            isinstance(need, str) or need.row == index
            for index, cell in self._judged
            for need in references(cell, known)
        )

    def _read(self, column: int, first: int, is_forward: bool) -> None:
        kind, lag = (self._beside(name, column - first) for name in ("kind", "lag"))
        doubt = None
        for index, cell in self._cells([column]):
            row, activity = self._rows[index], self._activities[index]
            needs = list(dict.fromkeys(references(cell, self.known, self._unit)))
            for unknown in [need for need in needs if isinstance(need, str)][:_MOST_LINK_COLUMNS]:
                fault = message("{where} is linked to {name}, which is no row of the schedule")
                self._add_fault(row, tr(fault, where=activity.described, name=quoted(unknown)))
            found = [need for need in needs if isinstance(need, Need)]
            for need in self._with_kinds_and_lags(found, row, kind, lag):
                if is_forward:
                    self._activities[need.row].needs.append(need._replace(row=index))
                else:
                    activity.needs.append(need)
            if not doubt and may_be_a_list(cell, self.known):
                doubt = message("{cell} in {row} is read as a lag. Put commas between several IDs.")
                self.notes.append(tr(doubt, cell=quoted(cell), row=activity.described))

    def _beside(self, name: str, shift: int) -> int | None:
        """With "Predecessor 2" goes "Lag 2"."""
        if (first := self.columns[name]) is None:
            return None
        if first + shift < 0 or _stem(self._heading(first + shift)) != _stem(self._heading(first)):
            return first
        self.further[str(first + shift)] = first + shift
        return first + shift

    def _with_kinds_and_lags(
        self, needs: list[Need], row: Row, kind: int | None, lag: int | None
    ) -> Iterator[Need]:
        """Kinds and lags in columns of their own: one for the whole row, or one for each link."""
        kinds, lags = (_spread(row.cell(column), len(needs)) for column in (kind, lag))
        unit = unit_in(self._heading(lag)) or self._unit
        for need, kind_cell, lag_cell in zip(needs, kinds, lags, strict=True):
            named, days = kind_named(kind_cell), days_in(lag_cell, unit)
            if (kind_cell and not named) or (lag_cell and days is None):
                fault = message("{row} has {cell}, which is no kind of link or lag")
                cell = kind_cell if kind_cell and not named else lag_cell
                self._add_fault(row, tr(fault, row=row.name, cell=quoted(cell)))
            yield need._replace(
                kind=named or need.kind,
                lag=(-days if lag_cell[0] in "-−(" else days) if days else need.lag,
                elapsed=need.elapsed or is_elapsed(lag_cell, unit),
            )

    def _add_fault(self, row: Row, text: str) -> None:
        self.faults.append(Fault((row.number,), text))
        if len(self.faults) > _MOST_FAULTS + 1:
            refusal = message("{fault}; and over {most} more faults")
            raise GameError(tr(refusal, fault=self.faults[0].text, most=_MOST_FAULTS))

    def _add_missing(self, successors: Sequence[int]) -> None:
        """Successors mostly repeat the predecessors, and may do so in less detail."""
        if heading(self._heading(successors[0])) not in names("columns", "successors"):
            return
        rows = enumerate(self._activities)
        linked = {(need.row, index) for index, activity in rows for need in activity.needs}
        unknown = []
        for index, cell in self._cells(successors):
            for need in references(cell, self.known, self._unit):
                if isinstance(need, str):
                    unknown.append((quoted(need), self._activities[index].described))
                elif (index, need.row) not in linked:
                    self._activities[need.row].needs.append(need._replace(row=index))
        for name, row in unknown[:1]:
            note = message("Successors that are no row, such as {name} in {row}, are left out.")
            self.notes.append(tr(note, name=name, row=row))


def _stem(cell: str) -> list[str]:
    """A heading without its numbering: "2nd predecessor" and "Predecessors" are alike."""
    words = (word for word in words_in(cell) if word not in names("headings", "ordinals"))
    return [re.sub("e?s$", "", word) for word in words if word.isalpha() and len(word) > 2]


def _spread(cell: str, count: int) -> list[str]:
    parts = [part.strip() for part in re.split("[,;\n]", cell)]
    parts = parts if len(parts) == count else [cell] * count
    return [
        part if part.strip("-–—") and not re.fullmatch("(?i)n/?a", part) else "" for part in parts
    ]


def _by_name(activities: Sequence[Activity]) -> dict[str, int]:
    """Some programs name predecessors in words. A name that repeats is ignored."""
    keys = [key_of(activity.name) for activity in activities]
    counts = Counter(keys)
    return {
        key: n for n, key in enumerate(keys) if key and counts[key] == 1 and not key.isdecimal()
    }
