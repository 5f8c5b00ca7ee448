"""Achievements, and the best run on each leaderboard."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from tasksorter.app.store import Store
from tasksorter.app.worker import Worker
from tasksorter.language import message
from tasksorter.protocol.documents import Json, model_document
from tasksorter.validation import Schema

_KEPT_DATED_BOARDS = 30  # of each kind


@dataclass(frozen=True)
class Entry:
    """A finished run. A server ignores `score` and works it out from the replay."""

    board: str
    score: int
    replay: Json

    @property
    def key(self) -> str:
        """Its name in a file. Scores of different rules versions are never compared."""
        rules = self.replay.get("rules", 1)
        return self.board if rules == 1 else f"{self.board}@{rules}"


class Records(Schema):
    achievements: tuple[str, ...] = ()
    boards: dict[str, Entry] = Field(default_factory=dict)


RECORDS = model_document(message("records"), Records)


class RecordBook(Store[Records]):
    """A file of records: the player's offline ones, or those waiting to be sent to a server."""

    def __init__(self, path: Path, worker: Worker) -> None:
        super().__init__(path, RECORDS, worker)

    def clear(self) -> None:
        self.change(lambda _: RECORDS.empty)

    def unlock(self, badge: str) -> None:
        def add(records: Records) -> Records:
            achievements = tuple(dict.fromkeys((*records.achievements, badge)))
            return records.model_copy(update={"achievements": achievements})

        self.change(add)

    def submit(self, entry: Entry) -> None:
        def keep_if_best(records: Records) -> Records:
            old = records.boards.get(entry.key)
            best = old if old and old.score >= entry.score else entry
            boards = records.boards | {entry.key: best}
            for kind in ("daily/", "crunch/"):
                dated = [name for name in boards if name.startswith(kind)]
                for stale in dated[:-_KEPT_DATED_BOARDS]:
                    del boards[stale]
            return records.model_copy(update={"boards": boards})

        self.change(keep_if_best)

    def remove(self, badges: tuple[str, ...] = (), entry: Entry | None = None) -> None:
        def without(records: Records) -> Records:
            return Records(
                achievements=tuple(a for a in records.achievements if a not in badges),
                boards={name: kept for name, kept in records.boards.items() if kept != entry},
            )

        self.change(without)
