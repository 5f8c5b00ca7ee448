"""A stored value that changes at once in memory and is saved by the worker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

from tasksorter.app.worker import Worker
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.documents import Document
from tasksorter.storage.document_file import DocumentFile
from tasksorter.storage.lock import file_version

T = TypeVar("T")


@dataclass(frozen=True)
class _Replacement(Generic[T]):
    """A change that ignores the old value. Before it is saved, that goes to `set_aside`."""

    value: T
    set_aside: Callable[[T], None]

    def __call__(self, _: T) -> T:
        return self.value


class Store(Generic[T]):
    """One stored document. `value` changes at once, and the worker writes the file afterwards.

    A change is a function, so that it can be applied again to what another program has saved.
    One that cannot be saved stays in `value`, and is tried again with the next, or at `flush`.
    """

    def __init__(self, path: Path, document: Document[T], worker: Worker) -> None:
        self._file = DocumentFile(path, document, worker.notify)
        self._worker = worker
        self._lock = Lock()
        self._unsaved: list[Callable[[T], T]] = []
        self._version = file_version(path)
        try:
            self._saved = self._file.load()
        except GameError as error:
            self._saved = document.empty
            worker.notify(self._refusal(error))
        self.value = self._saved

    @property
    def saved(self) -> T:
        """The value without the changes that have yet to reach the disk."""
        return self._saved

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def change(self, change: Callable[[T], T]) -> T:
        with self._lock:
            self.value = changed = change(self.value)
            self._unsaved.append(change)
        self.flush()
        return changed

    def replace(self, value: T, set_aside: Callable[[T], None]) -> None:
        """The value on disk is first passed to `set_aside`, and stays there if that fails."""
        self.change(_Replacement(value, set_aside))

    def reload(self) -> None:
        """Has the worker read the file again, if it has been written since the last reload."""
        self._worker.send(self._reload, self._refusal)

    def flush(self) -> None:
        self._worker.send(self._save, self._refusal)

    def _refusal(self, error: GameError) -> str:
        notice = message("You can play on, but your {title} file is not being kept: {cause}.")
        return tr(notice, title=tr(self._file.document.title), cause=error)

    def _reload(self) -> None:
        version = file_version(self._file.path)
        if version not in (None, self._version):
            self._version = version
            self._saved = self._file.load(self._saved)
            with self._lock:
                self.value = _fold(self._unsaved, self._saved)

    def _save(self) -> None:
        with self._lock:
            batch = list(self._unsaved)
        if not batch:
            return
        self._saved = self._file.update(lambda old: _fold(batch, old, saving=True), self._saved)
        with self._lock:
            del self._unsaved[: len(batch)]
            self.value = _fold(self._unsaved, self._saved)


def _fold(changes: Sequence[Callable[[T], T]], value: T, *, saving: bool = False) -> T:
    for change in changes:
        if saving and isinstance(change, _Replacement):
            change.set_aside(value)
        value = change(value)
    return value
