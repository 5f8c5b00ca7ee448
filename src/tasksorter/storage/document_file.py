"""A stored document with a spare copy, a lock, and recovery from damage."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from tasksorter.content.files import UnreadableError, blaming, json_from, read_bytes
from tasksorter.errors import GameError
from tasksorter.language import listed, message, tr
from tasksorter.protocol.documents import Document, Json, NewerFormatError, checked_format
from tasksorter.storage.atomic import keep_damaged, write_atomically
from tasksorter.storage.lock import locked

T = TypeVar("T")

_LARGEST_MB = 32
_LARGEST_INDENTED = 100_000  # indenting is ten times slower, and holds up the game's frames


@dataclass
class _Found(Generic[T]):
    """The best copy there is, and what is wrong with the others."""

    value: T
    data: Json | None = None  # None when no copy is good
    damaged: list[Path] = field(default_factory=list)
    notice: str | None = None
    spare_refusal: str | None = None  # why the spare must be left as it is


class DocumentFile(Generic[T]):
    """One JSON file and its `.bak` spare. A damaged copy is kept aside and mended from the other.

    A file that is unreadable, or from a newer version, is refused and never written over.
    """

    def __init__(self, path: Path, document: Document[T], warn: Callable[[str], None]) -> None:
        self.path = path
        self.document = document
        self._spare = path.with_name(f"{path.name}.bak")
        self._warn = warn
        self._written: tuple[bytes, T, Json] | None = None  # so that it need not be parsed

    def load(self, last_known: T | None = None) -> T:
        """Returns `last_known`, or else the empty value, when no copy is good."""
        found = self._read(last_known)
        if found.notice:
            try:
                return self._mend(last_known)
            except GameError:  # it cannot be mended on this disk, but it can still be played
                self._warn(found.notice)
        return found.value

    def peek(self) -> T:
        """The best copy, or else the empty value. It mends nothing, and never fails."""
        with suppress(GameError):
            return self._read(None).value
        return self.document.empty

    def update(self, change: Callable[[T], T], last_known: T | None = None) -> T:
        """Lock, reload, change and save, so that two writers never lose each other's changes."""
        with self._writing(last_known) as found:
            value = change(found.value)
            self._write(value, self._to_json(value, found), found)
            return value

    def remove(self) -> None:
        for path in (self._spare, self.path):
            with suppress(OSError):
                path.unlink()

    def _mend(self, last_known: T | None) -> T:
        """The good copy is written whole, with any fields that this document does not read."""
        with self._writing(last_known) as found:
            self._write(found.value, found.data or self._to_json(found.value, found), found)
            return found.value

    @contextmanager
    def _writing(self, last_known: T | None) -> Iterator[_Found[T]]:
        # The schema loads at its first use, which is too slow while others wait.
        self.document.from_json(self.document.to_json(self.document.empty))
        with locked(self.path):
            found = self._read(last_known)
            if kept := [*dict.fromkeys(keep_damaged(path).name for path in found.damaged)]:
                where = tr("What was damaged is kept as {files}.", files=listed(kept))
                self._warn(f"{found.notice} {where}")
            elif found.notice:
                self._warn(found.notice)
            yield found

    def _to_json(self, value: T, found: _Found[T]) -> Json:
        data, carried = self.document.to_json(value), self.document.carried
        earlier = found.data or carried
        return data | {name: earlier[name] for name in carried if name in earlier.keys() - data}

    def _write(self, value: T, data: Json, found: _Found[T]) -> None:
        text = json.dumps(data).encode()
        if len(text) <= _LARGEST_INDENTED:
            text = json.dumps(data, indent=1).encode()
        write_atomically(self.path, text)
        self._written = text, value, data
        # The change is saved by now. Raising here would make the caller apply it twice.
        if not (refusal := found.spare_refusal):
            try:
                write_atomically(self._spare, text)
            except OSError as error:
                refusal = error.strerror
        if refusal:
            title = tr(self.document.title)
            self._warn(
                tr("Your {title} file has no new spare ({cause}).", title=title, cause=refusal)
            )

    def _read(self, last_known: T | None) -> _Found[T]:
        found = _Found(self.document.empty if last_known is None else last_known)
        good, causes = None, {}
        for path in filter(_exists, (self.path, self._spare)):
            try:
                with blaming(path.name):
                    content = read_bytes(path, _LARGEST_MB)
                    if good is None:
                        found.value, found.data = self._parse(content)
                        good = path, content
                    elif content != good[1]:
                        self._parse(content)
            except (NewerFormatError, UnreadableError) as error:
                if good is None:
                    raise
                found.spare_refusal = str(error)
            except GameError as error:
                causes[path] = error
        found.damaged = list(causes)
        found.notice = self._describe(good[0] if good else None, causes)
        return found

    def _parse(self, content: bytes) -> tuple[T, Json]:
        if (written := self._written) and written[0] == content:
            return written[1:]
        data = checked_format(json_from(content), self.document.version)
        return self.document.read(data), data

    def _describe(self, in_use: Path | None, causes: dict[Path, GameError]) -> str | None:
        damaged = self.path in causes
        if in_use == self._spare and damaged:
            notice = message("Your {title} file was damaged ({cause}); its spare copy is in use.")
        elif in_use == self._spare:
            notice = message("Your {title} file was missing; its spare copy is in use.")
        elif not causes:
            return None
        elif in_use:
            notice = message("Your {title} file is whole, but its spare copy was damaged.")
        elif damaged:
            notice = message("Your {title} file was damaged ({cause}) and has no good spare copy.")
        else:
            notice = message("Your {title} file was missing and has no good spare copy.")
        return tr(notice, title=tr(self.document.title), cause=causes.get(self.path))


def _exists(path: Path) -> bool:
    with suppress(OSError):
        return path.exists()
    return True  # reading it will say why it cannot be seen
