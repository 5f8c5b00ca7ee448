"""Achievements and leaderboards: the interface, and its implementation on this device."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pydantic import Field

from tasksorter.app.store import Store
from tasksorter.app.worker import Worker
from tasksorter.language import message
from tasksorter.protocol.documents import Document, Json
from tasksorter.validation import Schema, validated


@dataclass(frozen=True)
class Entry:
    """A finished run. A service that does not trust `score` can work it out from the replay."""

    board: str
    score: int
    replay: Json


class GameServices(Protocol):
    """Calls come from the frame, so they return at once and never raise."""

    def unlock(self, badge: str) -> None: ...

    def submit(self, entry: Entry) -> None: ...

    def clear(self) -> None:
        """Progress has been reset: forget what is kept of it on this device."""


class Records(Schema):
    achievements: tuple[str, ...] = ()
    boards: dict[str, Entry] = Field(default_factory=dict)


RECORDS = Document(
    title=message("records"),
    version=1,
    empty=Records.model_construct(),
    read=lambda data: validated(Records, data),
    write=lambda records: records.model_dump(mode="json"),
)
_KEPT_DAILY_BOARDS = 30


class LocalServices:
    """Keeps the achievements, and each board's best run with its replay."""

    def __init__(self, path: Path, worker: Worker) -> None:
        self._store = Store(path, RECORDS, worker)

    @property
    def records(self) -> Records:
        return self._store.value

    def clear(self) -> None:
        self._store.change(lambda _: RECORDS.empty)

    def unlock(self, badge: str) -> None:
        def add(records: Records) -> Records:
            achievements = tuple(dict.fromkeys((*records.achievements, badge)))
            return records.model_copy(update={"achievements": achievements})

        self._store.change(add)

    def submit(self, entry: Entry) -> None:
        def keep_if_best(records: Records) -> Records:
            old = records.boards.get(entry.board)
            boards = {
                **records.boards,
                entry.board: old if old and old.score >= entry.score else entry,
            }
            for stale in [name for name in boards if name.startswith("daily/")][
                :-_KEPT_DAILY_BOARDS
            ]:
                del boards[stale]
            return records.model_copy(update={"boards": boards})

        self._store.change(keep_if_best)
