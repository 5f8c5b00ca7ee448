"""A text file that only grows, a line at a time, and is read on from where a reader stopped."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from tasksorter.content.files import blaming, decode, reading, stored_text
from tasksorter.errors import FileError
from tasksorter.storage.atomic import write_atomically
from tasksorter.storage.lock import locked
from tasksorter.validation import Count

_BATCH_LINES = 250
_FINGERPRINT_BYTES = 4096


@dataclass(frozen=True)
class Bookmark:
    """A place in the file. The hash of what comes before it shows if it is still that file."""

    offset: Count = 0
    fingerprint: str = ""


START = Bookmark()


class LineFile:
    """Reading takes no lock. Write only inside `with file.locked():`."""

    def __init__(self, path: Path, is_whole: Callable[[bytes], object]) -> None:
        """`is_whole` tells a last line that only lacks its line end from one that was cut off."""
        self.path = path
        self._is_whole = is_whole

    def locked(self) -> AbstractContextManager[None]:
        return locked(self.path)

    def has(self, bookmark: Bookmark) -> bool:
        with self._opened() as file:
            return _bookmark(file, bookmark.offset) == bookmark

    def end(self) -> Bookmark:
        with self._opened() as file:
            return _bookmark(file, file.seek(0, os.SEEK_END))

    def batches(self, after: Bookmark = START) -> Iterator[tuple[list[bytes], Bookmark]]:
        """A few lines at a time, with the place after them. Blank lines are left out."""
        with self._opened() as file:
            file.seek(after.offset)
            offset = after.offset
            rest = (line for part in file for line in part.splitlines(keepends=True))
            while lines := list(islice(rest, _BATCH_LINES)):
                last = not lines[-1].endswith((b"\n", b"\r"))
                if last and not self._is_whole(_bare(lines[-1])):
                    lines.pop()  # another program may be writing it
                offset += sum(map(len, lines))
                yield list(filter(None, map(_bare, lines))), _bookmark(file, offset)
                if last:
                    return

    def append(self, lines: Iterable[str]) -> None:
        """Adds all of the lines or none, so that trying again never doubles one."""
        data = _joined(lines)
        if self._wide_encoding():
            self.replace(line.decode() for batch, _ in self.batches() for line in batch)
        with self.path.open("ab+", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - 1))
            if file.read(1) not in (b"", b"\n"):
                data = b"\n" + data
            try:
                while data:
                    data = data[file.write(data) :]
                os.fsync(file.fileno())
            except OSError:
                with suppress(OSError):
                    file.truncate(size)
                raise

    def replace(self, lines: Iterable[str]) -> None:
        write_atomically(self.path, _joined(lines))

    def _wide_encoding(self) -> str | None:
        """UTF-16 or UTF-32, if an editor saved it so. Such a file cannot be split into lines."""
        with suppress(OSError), self.path.open("rb") as file:
            head = file.read(4)  # all zeros after a power cut
            if any(head) and "utf-8" not in (encoding := json.detect_encoding(head)):
                return encoding
        return None

    @contextmanager
    def _opened(self) -> Iterator[BinaryIO]:
        """With one byte for each ASCII character. A missing file is an empty one."""
        with blaming(self.path.name), reading():
            if not self.path.exists():
                yield BytesIO()
            elif encoding := self._wide_encoding():
                yield BytesIO(decode(self.path.read_bytes(), encoding).encode())
            else:
                with self.path.open("rb") as file:
                    yield file


def _bookmark(file: BinaryIO, offset: int) -> Bookmark:
    was, start = file.tell(), file.seek(max(0, offset - _FINGERPRINT_BYTES))
    before = file.read(offset - start)
    file.seek(was)
    return Bookmark(offset, sha256(before).hexdigest()[:16]) if offset else START


def _bare(line: bytes) -> bytes:
    """As UTF-8, and without spaces or the zeros that a power cut can leave.

    Each line is decoded alone, since the game may have added to a file that an editor saved.
    """
    line = line.strip(b" \t\r\n\0\x1a")
    with suppress(FileError):
        return stored_text(line).encode()
    return line


def _joined(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
