"""A stored document with a spare copy, a lock, and recovery from damage."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Generic, TypeVar

from tasksorter.content.files import UnreadableError, blaming, decode, parse_json, read_bytes
from tasksorter.errors import GameError
from tasksorter.protocol.documents import Document, NewerFormatError
from tasksorter.storage.atomic import write_atomically
from tasksorter.storage.lock import locked

T = TypeVar("T")

_LOCK_WAIT_SECONDS = 5
_LARGEST_MB = 32


class DocumentFile(Generic[T]):
    """A file that is unreadable, or from a newer version, is refused and never written over."""

    def __init__(self, path: Path, document: Document[T], warn: Callable[[str], None]) -> None:
        self.path = path
        self.document = document
        self._spare = path.with_name(f"{path.name}.bak")
        self._warn = warn

    def load(self) -> T:
        value, damage = self._read(self.document.empty)
        if damage:
            try:
                return self.update(lambda recovered: recovered)
            except GameError:  # it cannot be mended on this disk, but it can still be played
                self._warn(damage)
        return value

    def update(self, change: Callable[[T], T], last_known: T | None = None) -> T:
        """Lock, reload, change and save, so that two writers never lose each other's changes."""
        with self._writing():
            value, damage = self._read(self.document.empty if last_known is None else last_known)
            if damage:
                self._warn(f"{damage} The damaged file is kept as {self._set_aside().name}.")
            value = change(value)
            text = json.dumps(self.document.to_json(value), indent=1)
            write_atomically(self.path, text.encode())
            # The change is saved now. To refuse it here would have the caller make it twice.
            try:
                write_atomically(self._spare, text.encode())
            except OSError as error:
                self._warn(f"Your {self.document.title} file has no new spare ({error.strerror}).")
            return value

    @contextmanager
    def _writing(self) -> Iterator[None]:
        # A schema is compiled at its first use, which is too slow to do while others wait.
        self.document.from_json(self.document.to_json(self.document.empty))
        with locked(self.path, _LOCK_WAIT_SECONDS):
            yield

    def _read(self, fallback: T) -> tuple[T, str | None]:
        """The best copy there is, and a sentence about the damage if there was any."""
        damaged = None
        try:
            if _exists(self.path):
                return self._parse(self.path), None
        except (NewerFormatError, UnreadableError):
            raise
        except GameError as error:
            damaged = f"Your {self.document.title} file was damaged ({error})"
        try:
            if _exists(self._spare):
                return self._parse(self._spare), damaged and f"{damaged}; its spare copy is in use."
        except (NewerFormatError, UnreadableError):
            raise
        except GameError:
            pass
        return fallback, damaged and f"{damaged} and has no good spare copy."

    def _parse(self, path: Path) -> T:
        with blaming(path.name):
            return self.document.from_json(parse_json(decode(read_bytes(path, _LARGEST_MB))))

    def _set_aside(self) -> Path:
        data = self.path.read_bytes()
        aside = self.path.with_name(f"{self.path.stem}.damaged-{sha256(data).hexdigest()[:6]}.json")
        write_atomically(aside, data)
        return aside


def _exists(path: Path) -> bool:
    with suppress(OSError):
        return path.exists()
    return True  # reading it will say why it cannot be seen
