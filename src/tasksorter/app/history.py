"""Every card that a player has judged, and what that says about how they sort."""

import secrets
from collections.abc import Callable, Iterable
from threading import Event, Lock

from tasksorter.app.worker import Worker
from tasksorter.language import message
from tasksorter.protocol.history import HistoryRow
from tasksorter.rules.history import Attempt
from tasksorter.rules.learner import Learner, learn
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.history_file import HistoryFile
from tasksorter.storage.lock import file_version

_NOT_KEPT = message("You can play on, but your card history is not being kept: {cause}.")


class History:
    """A change shows in `learner` at once, and the worker saves it.

    One that cannot be saved stays in memory, and is tried again with the next.
    `changes` counts the changes that were made on this device.
    """

    def __init__(
        self, folder: DataFolder, worker: Worker, on_wipe: Callable[[], None] = lambda: None
    ) -> None:
        """The worker calls `on_wipe` once it has emptied the file."""
        self.file = HistoryFile(folder, worker.notify)  # only the worker may use it
        self.changes = 0
        self._worker, self._on_wipe = worker, on_wipe
        self._lock = Lock()
        self._learner = Learner()
        self._unsaved: list[HistoryRow] = []
        self._unsaved_wipes = 0
        self._loaded = Event()
        if file_version(folder.history):
            self._load()
        else:
            self._loaded.set()

    @property
    def learner(self) -> Learner:
        """Waits if the file has not been read yet, which is slow only with no checkpoint."""
        self._loaded.wait()
        return self._learner

    def add(self, attempts: Iterable[Attempt]) -> None:
        if rows := [HistoryRow.of(attempt, secrets.token_hex(8)) for attempt in attempts]:
            self._queue(rows)
            self.flush()

    def add_once(self, offered: Iterable[HistoryRow]) -> None:
        """Adds the rows whose ids are new, after the worker's earlier jobs."""

        def add() -> None:
            with self._lock:
                unsaved, wiped = {row.id for row in self._unsaved}, self._unsaved_wipes
            if not wiped:
                self._queue(self.file.lacking(row for row in rows if row.id not in unsaved))
                self.save()

        if rows := list(offered):
            self._worker.send(add, _NOT_KEPT)

    def take_in(self, other: "History") -> None:
        """Adds the rows of another history that this one lacks."""

        def copy() -> None:
            with other._lock:
                unsaved, wiped = list(other._unsaved), other._unsaved_wipes
            rows = self.file.lacking([*(() if wiped else other.file.rows()), *unsaved])
            own = {"fetched": False}  # a new account's server does not have them
            self._queue([row.model_copy(update=own) if row.fetched else row for row in rows])
            self.save()

        self._load(copy)

    def wipe(self) -> None:
        with self._lock:
            self._learner, self._unsaved = Learner(), []
            self._unsaved_wipes += 1
            self.changes += 1
        self.flush()

    def flush(self) -> None:
        self._worker.send(self.save, _NOT_KEPT)

    def save(self) -> None:
        """For the worker: writes what is unsaved, and reads whatever the file has gained."""
        with self._lock:
            queue, wipes = self._unsaved, self._unsaved_wipes
            batch = list(queue)
        if batch or wipes:
            with self.file.lines.locked():
                if wipes:
                    self.file.keep_only([])
                    self._on_wipe()
                    with self._lock:
                        self._unsaved_wipes -= wipes
                if batch:
                    self.file.append(batch)
                with self._lock:
                    del queue[: len(batch)]  # after a wipe, this is no longer `_unsaved`
        self._read()

    def _read(self) -> None:
        saved = self.file.learner()
        with self._lock:
            if not self._unsaved_wipes:
                self._learner = learn(saved, (row.attempt for row in self._unsaved))

    def _queue(self, rows: list[HistoryRow]) -> None:
        with self._lock:
            self._unsaved += rows
            self._learner = learn(self._learner, (row.attempt for row in rows))
            self.changes += 1

    def _load(self, then: Callable[[], None] = lambda: None) -> None:
        self._loaded = loaded = Event()

        def load() -> None:
            try:
                self._read()
                then()
            finally:
                loaded.set()

        self._worker.send(load, _NOT_KEPT)
