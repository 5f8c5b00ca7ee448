"""Finds which rows of a table are summaries, and which rows are under each."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from tasksorter.exchange.columns import Columns
from tasksorter.exchange.schedules.network import reached
from tasksorter.exchange.schedules.references import key_of
from tasksorter.exchange.schedules.rows import Activity, Fault, parents_by_depth
from tasksorter.exchange.words import heading, means, names, quoted
from tasksorter.language import message, tr
from tasksorter.rules.relay.jobs import LinkKind

Parents: TypeAlias = Sequence[int | None]

_LEAST_INDENT = 2  # one space is probably a typing mistake
_MOST_TRACED = 50  # summaries whose chains of links are followed
_CODE = re.compile(r"\w+(?:\.\w+)+")


class Outline:
    """Gives the activities their parents. `columns` loses a level that proved to be a storey."""

    def __init__(
        self, columns: Columns, activities: Sequence[Activity], known: Mapping[str, int]
    ) -> None:
        self.columns = columns
        self.notes: list[str] = []
        self.faults: list[Fault] = []
        self._activities, self._known = activities, known
        self._flags = self._cells("summary")
        for activity, parent in zip(activities, self._parents(), strict=True):
            activity.parent = parent

    def _cells(self, name: str) -> list[str]:
        pairs = zip(self.columns.rows, self._activities, strict=True)
        return [row.cell(self.columns[name]) if one.name else "" for row, one in pairs]

    def _heading(self, name: str) -> str:
        return self.columns.header.row.cell(self.columns[name])

    def _parents(self) -> Parents:
        """By the first sign that the links agree with: levels, parents, codes, indents or flags."""
        if (by_level := self._by_level()) is not None:
            return by_level
        for name, parents in self._other_signs():
            if all(parent is None for parent in parents):
                continue
            if name in self.columns.told - {"text", "id"} or self._agrees_with_links(parents):
                return parents
            self._reject(name)
        return self._by_flag()

    def _reject(self, name: str) -> None:
        note = message("{column} is not taken to show summary rows, as the rows do not fit that.")
        self.notes.append(tr(note, column=quoted(self._heading(name))))

    def _by_level(self) -> Parents | None:
        if not any(cells := self._cells("level")):
            return None
        depths = [_depth(cell) for cell in cells]
        levels = [depth or 0 for depth in depths]
        odd = [n for n, cell in enumerate(cells) if cell and depths[n] is None]
        is_plain = heading(self._heading("level")) in names("headings", "outlines")
        if is_plain or "level" in self.columns.told:
            for index in odd:
                row, cell = self._activities[index], quoted(cells[index])
                fault = message("{row} has the outline level {cell}, not a whole number")
                self.faults.append(Fault((row.number,), tr(fault, row=row.where, cell=cell)))
            if odd:  # the file is refused, and guessed summaries could add a loop that is not there
                return [None] * len(cells)
            return self._with_blanks(cells, levels)
        # A column headed Level may hold storeys.
        parents = parents_by_depth(self._activities, levels)
        if odd or not self._agrees_with_links(parents) or not self._looks_outlined(parents, depths):
            self._reject("level")
            self.columns = replace(self.columns, taken={**self.columns.taken, "level": None})
            return None
        if (first := next((parent for parent in parents if parent is not None), None)) is not None:
            note = message("{column} is taken for outline levels, so {row} is a summary.")
            column, summary = quoted(self._heading("level")), self._activities[first].described
            self.notes.append(tr(note, column=column, row=summary))
        return parents

    def _with_blanks(self, cells: Sequence[str], depths: Sequence[int]) -> Parents:
        """A row with no level holds those below it, unless the links show that it is a step."""
        parents = self._in_id_order(depths)
        under = reversed(list(enumerate(parents)))  # so that a blank's first row is kept
        blanks = {p: depths[n] for n, p in under if p is not None and not cells[p]}
        if not blanks:
            return parents
        note = message("The outline level is blank in {row}, so it is taken for a summary.")
        if not self._agrees_with_links(parents):
            filled = [blanks.get(index, depth) for index, depth in enumerate(depths)]
            if self._agrees_with_links(as_steps := parents_by_depth(self._activities, filled)):
                parents = as_steps
                note = message("The outline level is blank in {row}, so it is taken for a step.")
        self.notes.append(tr(note, row=self._activities[min(blanks)].described))
        return parents

    def _in_id_order(self, depths: Sequence[int]) -> Parents:
        """Sorting, by trade say, parts rows from their summaries. Their IDs keep the order."""
        rows = self._activities
        parents = parents_by_depth(rows, depths)
        keys = [int(row.key) if re.fullmatch(r"[0-9]{1,9}", row.key) else -1 for row in rows]
        order = sorted((n for n, row in enumerate(rows) if row.name), key=keys.__getitem__)
        if order == sorted(order) or keys[order[0]] < 0:
            return parents
        restored: list[int | None] = [None] * len(rows)
        nested = parents_by_depth([rows[n] for n in order], [depths[n] for n in order])
        for index, parent in zip(order, nested, strict=True):
            restored[index] = None if parent is None else order[parent]
        if restored == parents:
            return parents
        for found, note in (
            (parents, message("The IDs are out of order. Summaries follow the rows' order.")),
            (restored, message("The IDs are out of order. Summaries follow the IDs' order.")),
        ):
            if self._agrees_with_links(found) and self._looks_outlined(found, depths):
                self.notes.append(tr(note))
                return found
        return parents

    def _looks_outlined(self, parents: Parents, depths: Sequence[int | None]) -> bool:
        """Each row is at the top or one level under a summary, which is no shorter than it."""
        rows = self._activities
        top = min((depth or 0 for depth, row in zip(depths, rows, strict=True) if row.name))
        for index, parent in enumerate(parents):
            depth, above = depths[index] or 0, top - 1 if parent is None else depths[parent] or 0
            length = None if parent is None else rows[parent].days
            if rows[index].name and (
                depth != above + 1 or 0 < (length or 0) < (rows[index].days or 0)
            ):
                return False
        return top <= 1

    def _other_signs(self) -> Iterator[tuple[str, Parents]]:
        named = (self._known.get(key_of(cell)) for cell in self._cells("parent"))
        yield "parent", [p if p is not None and p < n else None for n, p in enumerate(named)]
        # Primavera's WBS code names an activity's folder, and starts with the project's name.
        is_primavera = heading(self._heading("id")) in names("headings", "primavera")
        for name in ("wbs", "id"):
            codes = [key_of(cell)[:200] for cell in self._cells(name)]
            is_folder = is_primavera and name == "wbs" and any(c[:1].isalpha() for c in codes)
            if not is_folder and any(map(_CODE.fullmatch, codes)):
                yield name, _by_code(codes)
        cells = [row.raw(self.columns["text"])[:200].expandtabs(4) for row in self.columns.rows]
        indents = [len(cell) - len(cell.lstrip()) for cell in cells]
        yield "text", parents_by_depth(self._activities, indents, _LEAST_INDENT)

    def _by_flag(self) -> Parents:
        """A row that is marked as a summary, or is a title with no ID, holds those below it."""
        rows, ids = self._activities, self._cells("id")
        has_titles = any(ids) and any(row.days is not None for row in rows)
        needed = {need.row for row in rows for need in row.needs}
        depths, run = [0] * len(rows), 0
        for index, row in reversed(list(enumerate(self.columns.rows))):
            is_title = has_titles and not ids[index] and len(row.filled) == 1
            if rows[index].name:
                is_summary = means(self._flags[index], "yes") or (is_title and index not in needed)
                run = run + 1 if is_summary else 0
                depths[index] = -run
        parents, ended = parents_by_depth(rows, depths), set[int]()
        for index, activity in enumerate(rows):  # it ends at the first row that waits for it
            ended |= {need.row for need in activity.needs if need.row < index}
            while (parent := parents[index]) is not None and parent in ended:
                parents[index] = parents[parent]
        return parents

    def _agrees_with_links(self, parents: Parents) -> bool:
        """No row is linked to its own summary, and the marks on summaries agree."""
        summaries = sorted({parent for parent in parents if parent is not None})
        if any(means(self._flags[index], "no") for index in summaries):
            return False
        if any(means(flag, "yes") and n not in summaries for n, flag in enumerate(self._flags)):
            return False
        later: dict[int, list[int]] = {}
        under: dict[int, list[int]] = {}
        for index, (activity, parent) in enumerate(zip(self._activities, parents, strict=True)):
            if parent is not None:
                under.setdefault(parent, []).append(index)
            for need in activity.needs:
                if parent == need.row or parents[need.row] == index:
                    return False
                if need.kind is not LinkKind.SF:
                    later.setdefault(need.row, []).append(index)
        return not any(reached(n, later) & reached(n, under) for n in summaries[:_MOST_TRACED])


def _depth(cell: str) -> int | None:
    with suppress(ValueError):
        number = float(key_of(cell).replace(",", "."))
        return int(number) if number.is_integer() else None
    return None


def _by_code(codes: Sequence[str]) -> Parents:
    """In any order of rows. A code that several rows share is a folder's, and no summary's."""
    counts = Counter(codes)
    places = {code: index for index, code in enumerate(codes) if code and counts[code] == 1}
    parents = []
    for code in codes:
        parts = code.split(".")
        holders = (".".join(parts[:length]) for length in range(len(parts) - 1, 0, -1))
        parents.append(next((places[h] for h in holders if h in places), None))
    return parents
