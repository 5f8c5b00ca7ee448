"""A user's file as text or sheets, and its format, which is detected from the content."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import islice
from pathlib import Path

from tasksorter.content.files import decode, encoding_name, encoding_of, read_bytes
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.choices import Choices, Reading, Taken
from tasksorter.exchange.columns import Columns, Field, choose_columns
from tasksorter.exchange.containers import is_workbook
from tasksorter.exchange.headings import SUBJECTS
from tasksorter.exchange.tables import Grid, Header, Row, Table, find_header, grids_in
from tasksorter.exchange.unheaded import anki_header, header_in_text, header_on_sheet
from tasksorter.exchange.words import quoted, tidy
from tasksorter.exchange.workbooks import read_workbook
from tasksorter.language import message, tr


class Shape(Enum):
    """What a file's content is written in."""

    ICALENDAR = auto()
    JSON = auto()
    XML = auto()
    XER = auto()
    PACK_TOML = auto()
    JOB_TOML = auto()
    TEXT = auto()  # a table, or lines
    WORKBOOK = auto()


_HEAD = 20_000
_MOST_SHEETS_NAMED = 5
_SAME_AS_UTF8 = ("ascii", "utf-8-sig")
_COLOUR_CODE = re.compile(rb"\x1b\[[0-9;]*m")  # left by a program that wrote for a terminal
_MOST_ACCENTED = 3
# A word with a byte outside ASCII. The last class has every byte that can continue a character.
_ACCENTED = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][0-9@-\xff]*")
_FOLD = re.compile(rb"(?:\r\n|\n|\r)[ \t]")
_CALENDAR = re.compile(rb"(?:\xef\xbb\xbf)*\s*BEGIN:VCALENDAR", re.IGNORECASE)
_TOML_KEY = r"(?ms)\A(?=.*?^[ \t]*\w+ *= *[\"'\[]).*?^[ \t]*"
_SHAPES = (
    (Shape.ICALENDAR, re.compile(r"(?i)\s*BEGIN:V(?:CALENDAR|TODO)")),
    # `[ ] Buy milk` and `[[A wiki link]]` start like JSON but are lines of a list.
    (Shape.JSON, re.compile(r'(?://.*\n|\s)*+(?:\{\s*(?:["\'}/]|$)|\[\s*(?:[{"/]|\]?\s*$))')),
    (Shape.JSON, re.compile(r"\s*(?:\[\s*){2,}+[^\w\s]|\s*\[[\s\d,.]*,")),
    (Shape.XML, re.compile(r"(?is)\s*(?:<!--.*?-->\s*)?<(?:\?xml|!doctype|html|(?:\w+:)?project)")),
    (Shape.XER, re.compile(r"\s*(?:ERMHDR\b|%T\t)")),
    (Shape.PACK_TOML, re.compile(_TOML_KEY + r"(?:\[\[(?:cards|levels)\]\]|cards *= *\[)")),
    (Shape.JOB_TOML, re.compile(_TOML_KEY + r"(?:\[\[(?:steps|jobs)\]\]|steps *= *\[)")),
)


class Source:
    """A file that is being read.

    It remembers the sheet and the columns that its reader took, so `reading` can report them
    whether the reader then succeeded or refused.
    """

    def __init__(
        self,
        path: Path,
        text: str = "",
        choices: Choices | None = None,
        encoding: str | None = None,
        sheets: Mapping[str, Sequence[Row]] | None = None,
        accented: bytes = b"",
    ) -> None:
        self.path = path
        self.text = text
        self.choices = choices or Choices()
        self._encoding, self._accented = encoding, accented
        self._grids = {name: Grid(rows) for name, rows in (sheets or {}).items()}
        self._headers: dict[str | None, Header | None] = {}
        self._columns: Columns | None = None
        self._sheet = next(iter(self._grids), None)
        if self.choices.sheet is not None:
            self._sheet = self._sheet_called(self.choices.sheet)
        self.prefer_sheet(lambda header: header.mentions(*SUBJECTS))

    @cached_property
    def shape(self) -> Shape:
        if self._grids:
            return Shape.WORKBOOK
        head = self.text[:_HEAD]
        return next((shape for shape, start in _SHAPES if start.match(head)), Shape.TEXT)

    @property
    def header(self) -> Header | None:
        """The top of the table, or None if this is no table."""
        return self._header_of(self._sheet)

    def prefer_sheet(self, wanted: Callable[[Header], bool]) -> None:
        """Goes to a workbook's first sheet with such a table, unless the player chose a sheet."""
        if self.choices.sheet is None:
            fitting = (n for n in self._grids if (top := self._header_of(n)) and wanted(top))
            self._sheet = next(fitting, self._sheet)

    def choose(self, fields: Sequence[Field], table: Table) -> Columns:
        return self.record(choose_columns(fields, table.header, table.rows, self.choices.columns))

    def record(self, columns: Columns) -> Columns:
        """Keeps the columns for `reading`. A reader that revises them calls it again."""
        self._columns = columns
        return columns

    @property
    def reading(self) -> Reading:
        taken = self._columns
        return Reading(
            self._encoding,
            self._sheet,
            tuple(self._grids),
            taken.headings if taken else (),
            taken.examples if taken else (),
            tuple(Taken(f.name, f.label, taken[f.name]) for f in taken.fields) if taken else (),
            self._accented,
        )

    def notes(self) -> Iterator[str]:
        """What was guessed about the file as a whole. Ask once the reader has finished."""
        if self.choices.columns and not self._columns:
            yield tr("This file is not a table, so no columns were chosen.")
        others = [quoted(name) for name in self._grids if name != self._sheet]
        if self._sheet and others and self.choices.sheet is None:
            named = ", ".join(others[:_MOST_SHEETS_NAMED])
            note = message("Only the sheet {sheet} was read, and not {others}.")
            yield tr(note, sheet=quoted(self._sheet), others=named)
        if self._encoding and not (self._encoding.startswith("utf") or self.choices.encoding):
            note = message("It was read as {encoding}. If letters look wrong, change the encoding.")
            yield tr(note, encoding=encoding_name(self._encoding))

    @property
    def title(self) -> str:
        """The file's name as words: `year-7_cards.csv` is `Year 7 cards`."""
        words = " ".join(re.split(r"[-_\s]+", tidy(self.path.stem))).strip() or tr("Untitled")
        return words[:1].upper() + words[1:]

    def _header_of(self, sheet: str | None) -> Header | None:
        if sheet not in self._headers:
            self._headers[sheet] = self._find_header(sheet)
        return self._headers[sheet]

    def _find_header(self, sheet: str | None) -> Header | None:
        told = [name for name in self.choices.columns.values() if isinstance(name, str)]
        if sheet is not None:
            return find_header([self._grids[sheet]], told) or header_on_sheet(self._grids[sheet])
        if self.shape is not Shape.TEXT:
            return None
        named_as_table = self.path.suffix.lower() in (".csv", ".tsv") or bool(told)
        return (
            anki_header(self.text)
            or find_header(grids_in(self.text), told)
            or header_in_text(self.text, named_as_table)
        )

    def _sheet_called(self, called: str) -> str:
        if not self._grids:
            raise FileError(tr("is not a workbook, so it has no sheets"))
        numbered = {str(number): name for number, name in enumerate(self._grids, 1)}
        known = numbered | {name.strip().casefold(): name for name in self._grids}
        if name := called if called in self._grids else known.get(called.strip().casefold()):
            return name
        refusal = message("no sheet with anything on it is called {name}; there are {sheets}")
        sheets = ", ".join(map(quoted, list(self._grids)[:20]))
        raise GameError(tr(refusal, name=quoted(called), sheets=sheets))


def open_source(path: Path, choices: Choices | None = None) -> Source:
    return source_from(path, read_bytes(path), choices)


def source_from(name: Path | str, data: bytes, choices: Choices | None = None) -> Source:
    """For a file's bytes, such as an upload. The name gives the title, and is never opened."""
    path = Path(name)
    if is_workbook(data, path.suffix.lower()):
        if sheets := read_workbook(data):
            return Source(path, choices=choices, sheets=sheets)
        raise FileError(tr("is empty"))
    if _CALENDAR.match(data):
        data = _FOLD.sub(b"", data)  # before decoding, since a fold can split a character
    data = _COLOUR_CODE.sub(b"", data)
    encoding = (choices and choices.encoding) or encoding_of(data)
    text = decode(data, encoding)
    if not text.replace("\x00", "").strip():
        raise FileError(tr("is empty"))
    encoding = "utf-8" if encoding in _SAME_AS_UTF8 else encoding
    return Source(path, _unfenced(text), choices, encoding, accented=_accented(data, encoding))


def _accented(data: bytes, encoding: str) -> bytes:
    """The first few words outside ASCII. UTF-16 and UTF-32 need none, being never in doubt."""
    data = data.removeprefix(BOM_UTF8)
    if data.isascii() or encoding.startswith(("utf-16", "utf-32")):
        return b""
    return b" ".join(word[0] for word in islice(_ACCENTED.finditer(data), _MOST_ACCENTED))


def _unfenced(text: str) -> str:
    """A file copied from a chat or a web page may bring a code fence round the whole of it."""
    bare = text.strip()
    if bare.startswith("```") and bare.endswith("\n```") and bare.count("\n```") == 1:
        return bare.partition("\n")[2].removesuffix("```")
    return text
