"""Measures a workbook before it is loaded.

calamine makes a full grid out to a sheet's furthest cell, and copies a text for each cell that
shares or repeats it. So a file of two kilobytes could ask for gigabytes.
"""

import re
from functools import lru_cache
from xml.parsers import expat

from tasksorter.content.limits import too_many
from tasksorter.errors import FileError
from tasksorter.language import message, tr

MOST_CELLS = 2_000_000
MOST_CHARACTERS = 30_000_000
MOST_TAGS = 2_000_000  # measuring takes a call for each

_REFERENCE = re.compile(r"([A-Za-z]{1,7})([0-9]{1,10})")
_ODS_CELLS = ("table-cell", "covered-table-cell")


class Extent:
    """The cells and characters of a workbook's sheets. It refuses once there are too many."""

    def __init__(self) -> None:
        self._cells = self._characters = 0  # the cells are those of the sheets before this one
        self._tags = 0
        self._shared: list[int] = []  # the length of each shared text
        self._height = self._width = 0
        self._row = self._column = 0  # the last that the present cell covers
        self._rows = self._columns = 1  # how often it is repeated
        self._text: list[str] = []
        self._spaces = 0
        self._is_shared = self._is_filled = False

    def measure(self, xml: bytes) -> None:
        """Adds one part of the archive. The shared texts must come first."""
        self._tags += xml.count(b"<")
        if self._tags > MOST_TAGS:
            raise too_many("parts", MOST_TAGS)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text.append
        parser.StartDoctypeDeclHandler = _refuse_definitions
        parser.Parse(xml, True)
        self._end_sheet()

    def add_sheet(self, height: int, width: int) -> None:
        self._reach(height, width)
        self._end_sheet()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self._move_to(attributes.get("r"))
                self._is_shared = attributes.get("t") == "s"
            case "v" | "is":
                self._text.clear()
                self._reach(self._row, self._column)
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "si":
                self._text.clear()
            case "sst" if int(attributes.get("uniqueCount") or 0) > MOST_CELLS:
                raise _too_many_cells()
            case "table-row":
                self._rows = _count(attributes, "table:number-rows-repeated")
                self._row, self._column = self._row + self._rows, 0
            case name if name in _ODS_CELLS:
                self._columns = _count(attributes, "table:number-columns-repeated")
                self._column += self._columns
                values = [v for key, v in attributes.items() if "value" in key or "formula" in key]
                self._is_filled, self._spaces = bool(values), 0
                self._text[:] = values
            case "s":
                self._spaces += _count(attributes, "text:c")

    def _end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "v" if self._is_shared:
                index = "".join(self._text).strip()
                known = index.isdecimal() and int(index) < len(self._shared)
                self._write(self._shared[int(index)] if known else sum(self._shared[:1]))
            case "si":
                self._shared.append(sum(map(len, self._text)))
            case name if name in _ODS_CELLS and self._is_filled:
                self._reach(self._row, self._column)
                length = sum(map(len, self._text)) + self._spaces
                self._write(length * self._rows * self._columns)
            case "table" if tag == "table:table":
                self._end_sheet()

    def _move_to(self, reference: str | None) -> None:
        if reference is None:
            self._column += 1
        elif place := _REFERENCE.fullmatch(reference):
            self._row, self._column = int(place[2]), _column_number(place[1])
        else:
            raise ValueError(reference)

    def _reach(self, row: int, column: int) -> None:
        self._height, self._width = max(self._height, row), max(self._width, column)
        if self._cells + self._height * self._width > MOST_CELLS:
            raise _too_many_cells()

    def _write(self, characters: int) -> None:
        self._characters += characters
        if self._characters > MOST_CHARACTERS:
            refusal = message("is a workbook with more than the limit of {most} characters")
            raise FileError(tr(refusal, most=MOST_CHARACTERS))

    def _end_sheet(self) -> None:
        self._cells += self._height * self._width
        self._height = self._width = self._row = self._column = 0
        self._text.clear()


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))


@lru_cache(maxsize=1024)
def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _too_many_cells() -> FileError:
    refusal = message(
        "is a workbook that spreads over more than the limit of {most} cells;"
        " delete any far from the table"
    )
    return FileError(tr(refusal, most=MOST_CELLS))


def _refuse_definitions(name: str, system: str | None, public: str | None, has_own: int) -> None:
    if has_own:
        raise ValueError(name)
