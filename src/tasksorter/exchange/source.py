"""A user's file as text, and its format, which is detected from the content."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from pathlib import Path

from tasksorter.content.files import decode, read_bytes
from tasksorter.errors import FileError
from tasksorter.exchange.tables import Header, find_header
from tasksorter.exchange.words import tidy
from tasksorter.language import message, tr


class Shape(Enum):
    ICALENDAR = auto()
    JSON = auto()
    XML = auto()
    PACK_TOML = auto()
    JOB_TOML = auto()
    TEXT = auto()  # a table, or lines


_HEAD = 20_000
_NOT_TEXT = {
    b"PK\x03\x04": message("is a workbook, document or zip archive; save the sheet as CSV"),
    b"\xd0\xcf\x11\xe0": message(
        "is in an Office program's own format; save it as CSV or Project XML"
    ),
    b"%PDF-": message("is a PDF; save its content as text or CSV"),
    b"{\\rtf": message("is rich text; save it as plain text"),
    b"\x89PNG": message("is a picture, not text"),
    b"\xff\xd8\xff": message("is a picture, not text"),
}
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1a\x1c-\x1f]|\x1b(?!\[)|\x00+")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # left by a program that wrote for a terminal
_FOLD = re.compile(rb"(?:\r\n|\n|\r)[ \t]")
_CALENDAR = re.compile(rb"(?:\xef\xbb\xbf)*\s*BEGIN:VCALENDAR", re.IGNORECASE)
_TOML_KEY = r"(?ms)\A(?=.*?^[ \t]*\w+ *= *[\"'\[]).*?^[ \t]*"
_SHAPES = (
    (Shape.ICALENDAR, re.compile(r"(?i)\s*BEGIN:V(?:CALENDAR|TODO)")),
    # `[ ] Buy milk` and `[[A wiki link]]` start like JSON but are lines of a list.
    (Shape.JSON, re.compile(r'(?://.*\n|\s)*+(?:\{\s*(?:["\'}/]|$)|\[\s*(?:[{"/]|\]?\s*$))')),
    (Shape.JSON, re.compile(r"\s*(?:\[\s*){2,}+[^\w\s]|\s*\[[\s\d,.]*,")),
    (Shape.XML, re.compile(r"(?is)\s*(?:<!--.*?-->\s*)?<(?:\?xml|!doctype|html|(?:\w+:)?project)")),
    (Shape.PACK_TOML, re.compile(_TOML_KEY + r"(?:\[\[(?:cards|levels)\]\]|cards *= *\[)")),
    (Shape.JOB_TOML, re.compile(_TOML_KEY + r"(?:\[\[(?:steps|jobs)\]\]|steps *= *\[)")),
)


@dataclass(frozen=True)
class Source:
    path: Path
    text: str

    @cached_property
    def shape(self) -> Shape:
        head = self.text[:_HEAD]
        return next((shape for shape, start in _SHAPES if start.match(head)), Shape.TEXT)

    @cached_property
    def header(self) -> Header | None:
        return find_header(self.text) if self.shape is Shape.TEXT else None

    @property
    def title(self) -> str:
        """The file's name as words: `year-7_cards.csv` is `Year 7 cards`."""
        words = " ".join(re.split(r"[-_\s]+", tidy(self.path.stem))).strip() or tr("Untitled")
        return words[:1].upper() + words[1:]


def open_source(path: Path) -> Source:
    data = read_bytes(path)
    for start, refusal in _NOT_TEXT.items():
        if data.startswith(start):
            raise FileError(tr(refusal))
    if _CALENDAR.match(data):
        data = _FOLD.sub(b"", data)  # before decoding, since a fold can split a character
    text = _COLOUR_CODE.sub("", decode(data))
    head = text[:_HEAD]
    if len(_CONTROL.findall(head)) > 1 + len(head) // 30:
        raise FileError(tr("is not a text file"))
    if not text.replace("\x00", "").strip():
        raise FileError(tr("is empty"))
    return Source(path, _unfenced(text))


def _unfenced(text: str) -> str:
    """A file copied from a chat or a web page may bring a code fence round the whole of it."""
    bare = text.strip()
    if bare.startswith("```") and bare.endswith("\n```") and bare.count("\n```") == 1:
        return bare.partition("\n")[2].removesuffix("```")
    return text
