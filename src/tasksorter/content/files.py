"""Reads text, JSON and TOML however they were saved. Every reader in the game starts here."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tasksorter.content.syntax import parse_json as parse_json
from tasksorter.content.syntax import parse_toml
from tasksorter.errors import FileError, GameError
from tasksorter.language import tr
from tasksorter.validation import S, validated

LARGEST_FILE_MB = 10

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class UnreadableError(FileError):
    """The system refused to read the file, so its content may still be good."""


@contextmanager
def blaming(source: Path | str) -> Iterator[None]:
    """Puts the file's name in front of any refusal raised inside."""
    try:
        yield
    except GameError as error:
        error.args = (tr("{source}: {cause}", source=source, cause=error),)
        error.lacks_subject = False
        raise


def read_bytes(path: Path, limit_mb: int = LARGEST_FILE_MB) -> bytes:
    limit = limit_mb * 1024 * 1024
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UnreadableError(tr("cannot be read ({cause})", cause=error.strerror)) from None
    if len(data) > limit:
        raise FileError(tr("is larger than the limit of {size} MB", size=limit_mb))
    return data


def decode(data: bytes) -> str:
    """By byte-order mark, then as UTF-8, then as Windows-1252. Line ends become newlines."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a").lstrip("\ufeff")
    raise FileError(tr("is not text in UTF-8, UTF-16 or Windows-1252"))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    if 0 in data[:2]:  # UTF-16 without its mark: half of a Latin letter is zero
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    return ("utf-8", "cp1252")


def read_toml(path: Path, schema: type[S]) -> S:
    with blaming(path):
        return validated(schema, parse_toml(decode(read_bytes(path))))
