"""Reads text, JSON and TOML however they were saved. Every reader in the game starts here."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tasksorter.content.syntax import parse_json, parse_toml
from tasksorter.errors import FileError, GameError
from tasksorter.language import tr
from tasksorter.paths import RESOURCES
from tasksorter.validation import S, validated

LARGEST_FILE_MB = 10

# Unicode and the Windows code pages, by Python's names.
ENCODINGS = {
    "utf-8": "UTF-8",
    **{f"cp{page}": f"Windows-{page}" for page in (1252, 1250, 1251, *range(1253, 1259), 874)},
    "cp932": "Shift JIS",
    "gb18030": "GBK",
    "cp949": "Windows-949",
    "big5hkscs": "Big5",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "utf-32": "UTF-32",
}
_UNICODE = tuple(f"utf-{n}" for n in (8, "8-sig", 16, "16-le", "16-be", 32, "32-le", "32-be"))
_DETECTED = ("ascii", *_UNICODE, *ENCODINGS)
# For the game's own files, where a few accents among ASCII are too little to tell code pages apart.
_STORED = (*_UNICODE, "cp1252")
_PLAIN = re.compile(rb"[\t\n\r -~]*")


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


@contextmanager
def reading() -> Iterator[None]:
    """Turns an OSError into an `UnreadableError`."""
    try:
        yield
    except OSError as error:
        raise UnreadableError(tr("cannot be read ({cause})", cause=error.strerror)) from None


def read_bytes(path: Path, limit_mb: int = LARGEST_FILE_MB) -> bytes:
    limit = limit_mb * 1024 * 1024
    with reading(), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise FileError(tr("is larger than the limit of {size} MB", size=limit_mb))
    return data


def encoding_of(data: bytes, among: tuple[str, ...] = _DETECTED) -> str:
    if _PLAIN.fullmatch(data):  # as the game's saves are, so it starts without chardet
        return "ascii"
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=among, compat_names=False
    )
    if not found["encoding"]:
        raise FileError(tr("is not a text file"))
    return found["encoding"]


def decode(data: bytes, encoding: str | None = None) -> str:
    """In this encoding, or the one detected. Line ends become newlines."""
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise FileError(tr("is not text in {encoding}", encoding=encoding_name(encoding))) from None
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a").lstrip("\ufeff")


def encoding_name(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding.upper())


def stored_text(data: bytes) -> str:
    """JSON that the game wrote, which an editor may have saved again."""
    return decode(data, encoding_of(data, _STORED))


def json_from(data: bytes) -> object:
    return parse_json(stored_text(data))


def read_toml(path: Path, schema: type[S]) -> S:
    with blaming(path):
        encoding = "utf-8" if path.is_relative_to(RESOURCES) else None
        return validated(schema, parse_toml(decode(read_bytes(path), encoding)))
