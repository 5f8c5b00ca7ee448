"""Reads the list of names that a teacher pastes: lines, or columns from a spreadsheet."""

import csv
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tasksorter.errors import GameError
from tasksorter.exchange.words import loose
from tasksorter.language import tr

_MOST_CHARACTERS = 50_000
_MOST_LINES = 500
_LIST_MARK = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
_SEPARATORS = ("\t", ";", ",")
_COMMAS = re.compile("[,;，、،]")
_NAME_HEADING = re.compile(
    "(first|last|given|family|full|sur|fore|preferred|pupil|student)?names?|pupils?|students?"
    "|nombres?|apellidos?|alumn[oa]s?|(pre)?nom|(vor|nach)name"
)


@dataclass(frozen=True)
class PastedNames:
    rows: Sequence[Sequence[str]]  # all of one width

    @classmethod
    def read(cls, text: str) -> "PastedNames":
        if len(text) > _MOST_CHARACTERS or len(text.splitlines()) > _MOST_LINES:
            raise GameError(tr("That is too much text for a class. Paste only its names."))
        lines = [_LIST_MARK.sub("", line) for line in text.splitlines() if line.strip()]
        if len(lines) == 1 and len(names := _COMMAS.split(lines[0])) > 2:
            return cls([[name.strip()] for name in names if name.strip()])
        rows = [[line] for line in lines]
        for separator in _SEPARATORS:
            # A tab is always a spreadsheet's. One comma in a long list is part of a name.
            having = sum(separator in line for line in lines)
            if having and (separator == "\t" or 2 * having > len(lines)):
                rows = [next(csv.reader([line], delimiter=separator)) for line in lines]
                break
        width = max(map(len, rows), default=0)
        rows = [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in rows]
        used = [column for column in range(width) if any(row[column] for row in rows)]
        return cls([[row[column] for column in used] for row in rows if any(row)])

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @property
    def has_headings(self) -> bool:
        return bool(self._headed_columns())

    def likely_columns(self) -> list[int]:
        """Those headed as names, or else those with no numbers, dates or email addresses."""
        return self._headed_columns() or [
            column
            for column in range(self.width)
            if 2 * sum(bool(re.search(r"[\d@]", row[column])) for row in self.rows) < len(self.rows)
        ]

    def names(self, columns: Collection[int], skip_first: bool, backwards: bool) -> list[str]:
        order = sorted(columns, reverse=backwards)
        names = (" ".join(filter(None, (row[c] for c in order))) for row in self.rows[skip_first:])
        return [name for name in names if name]

    def _headed_columns(self) -> list[int]:
        first = self.rows[0] if self.rows else ()
        return [column for column, cell in enumerate(first) if _NAME_HEADING.fullmatch(loose(cell))]
