"""Every card that a player has judged, and what that says about how they sort."""

import secrets
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from threading import Lock

from tasksorter.app.worker import Worker
from tasksorter.language import message
from tasksorter.protocol.history import HistoryRow
from tasksorter.rules.history import Attempt
from tasksorter.rules.learner import Learner, learn
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.history_file import HistoryFile
from tasksorter.storage.lock import file_version

_NOT_KEPT = message("You can play on, but your card history is not being kept: {cause}.")
_BATCHES_AT_A_TIME = 2
_PAUSE_SECONDS = 0.004  # between them, as frames need the interpreter too


@dataclass
class _Unsaved:
    """What the worker has still to do to the file, in this order. A wipe starts a new one."""

    wipe: bool = False
    copies: list[str] = field(default_factory=list)  # lines of another history
    rows: list[HistoryRow] = field(default_factory=list)  # both threads change these


class History:
    """One history file, and `learner`, which sums it up. The worker writes the file.

    A change shows at once. One that cannot be saved is tried again with the next.
    Nothing waits for the file: until it has been read, `learner` has only this visit's cards.
    `changes` counts the changes that were made on this device.
    """

    def __init__(
        self, folder: DataFolder, worker: Worker, on_wipe: Callable[[], None] = lambda: None
    ) -> None:
        """The worker calls `on_wipe` once it has emptied the file."""
        self.file = HistoryFile(folder, worker.notify)  # only the worker may use it
        self.changes = 0
        self._worker, self._on_wipe = worker, on_wipe
        self._lock = Lock()  # held to change `learner` together with the unsaved rows
        self.learner, self._unsaved = Learner(), _Unsaved()
        self._reading_on = False
        if file_version(folder.history):
            worker.send(self._read, _NOT_KEPT)

    @property
    def has_unsaved(self) -> bool:
        return self._unsaved != _Unsaved()

    def add(self, attempts: Iterable[Attempt]) -> None:
        if rows := [HistoryRow.of(attempt, secrets.token_hex(8)) for attempt in attempts]:
            self._queue(rows)
            self.flush()

    def add_once(self, offered: Iterable[HistoryRow]) -> None:
        """Adds the rows whose ids are new, after the worker's earlier jobs."""

        def add() -> None:
            if not (unsaved := self._unsaved).wipe:
                known = {row.id for row in unsaved.rows}
                self._queue(self.file.lacking(row for row in rows if row.id not in known))
                self.save()

        if rows := list(offered):
            self._worker.send(add, _NOT_KEPT)

    def take_in(self, other: "History") -> None:
        """Adds the rows of another history that this one lacks."""
        ours = self._unsaved  # as it is now, so that a later wipe cancels the copy

        def copy() -> None:
            theirs = other._unsaved
            lines = [] if theirs.wipe else self.file.lacking_from(other.file)
            ours.copies += lines + [row.line for row in self.file.lacking(theirs.rows)]
            self.save()

        self.changes += 1
        self._worker.send(copy, _NOT_KEPT)

    def wipe(self) -> None:
        with self._lock:
            self.learner, self._unsaved = Learner(), _Unsaved(wipe=True)
            self.changes += 1
        self.flush()

    def flush(self) -> None:
        self._worker.send(self.save, _NOT_KEPT)

    def save(self) -> None:
        """For the worker: writes what is unsaved, and reads whatever the file has gained."""
        if self.has_unsaved:
            unsaved = self._unsaved
            with self.file.lines.locked():
                if unsaved.wipe:
                    self.file.keep_only([])
                    self._on_wipe()
                    unsaved.wipe = False
                if unsaved.copies:
                    self.file.lines.append(unsaved.copies)
                    unsaved.copies.clear()
                if batch := list(unsaved.rows):
                    self.file.append(batch)
                    with self._lock:
                        del unsaved.rows[: len(batch)]
        self._read()

    def _queue(self, rows: list[HistoryRow]) -> None:
        with self._lock:
            self._unsaved.rows += rows
            self.learner = learn(self.learner, (row.attempt for row in rows))
            self.changes += 1

    def _read(self) -> None:
        """Reads a little and queues the rest, so that saves and quitting need not wait."""
        saved = self.file.learner(_BATCHES_AT_A_TIME)
        if self.file.caught_up:
            with self._lock:
                if not self._unsaved.wipe:
                    self.learner = learn(saved, (row.attempt for row in self._unsaved.rows))
        elif not (self._reading_on or self._worker.closing):
            self._reading_on = True
            self._worker.send(self._read_on, _NOT_KEPT)

    def _read_on(self) -> None:
        self._reading_on = False
        time.sleep(_PAUSE_SECONDS)
        self._read()
