"""`history.jsonl`, which has a row for each judged card, and the checkpoint of what they say."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Self

from pydantic import ValidationError, model_validator

from tasksorter import __version__
from tasksorter.errors import GameError
from tasksorter.language import tr_n
from tasksorter.protocol.history import HistoryRow
from tasksorter.rules.cards import Box, Trap
from tasksorter.rules.learner import Learner, learn
from tasksorter.storage.atomic import write_atomically
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.line_file import START, Bookmark, LineFile
from tasksorter.validation import Schema

CHECKPOINT_ROWS = 200  # a new checkpoint is written once this many rows follow the last
_CHECKPOINT_ROWS_MIDWAY = 10_000  # or this many, while there are more to read
_ID = re.compile(rb'"id":\s*"([0-9a-f]{16})"')


class _Checkpoint(Schema):
    """The learner as of a place in the file. Another version of the game may learn otherwise."""

    game: str
    read_to: Bookmark
    learner: Learner

    @model_validator(mode="after")
    def _check(self) -> Self:
        matrix = self.learner.matrix
        trays = all(set(matrix.get(right, ())) == set(Box) for right in Box)
        if not (trays and set(self.learner.traps) == set(Trap) and self.game == __version__):
            raise ValueError("it must be rebuilt")
        return self


class HistoryFile:
    """One player's history. The checkpoint is only a cache, and is rebuilt if it does not fit.

    A damaged line is skipped with a warning, and left where it is. Use it from one thread.
    """

    def __init__(self, folder: DataFolder, warn: Callable[[str], None]) -> None:
        self.lines = LineFile(folder.history, _row)
        self._checkpoint, self._warn = folder.history_checkpoint, warn
        self._learner, self._read_to = Learner(), START
        self._checkpoint_rows = self._damaged = 0
        self.caught_up = False  # whether `learner` last read to the end
        self._ids: set[str] = set()
        self._ids_to = START

    def learner(self, most_batches: int | None = None) -> Learner:
        """Reads only the rows that are new since the last call, or since the checkpoint."""
        if self._read_to == START or not self.lines.has(self._read_to):
            self._learner, self._read_to = self._load_checkpoint()
            self._checkpoint_rows = self._learner.attempts
        batches = self.lines.batches(self._read_to)
        for lines, read_to in islice(batches, most_batches):
            rows = _rows(lines)
            self._damaged += len(lines) - len(rows)
            self._learner = learn(self._learner, (row.attempt for row in rows))
            self._read_to = read_to
        self.caught_up = next(batches, None) is None
        damaged = self._damaged if self.caught_up else 0
        if damaged:
            self._damaged = 0
            self._warn(
                tr_n(
                    "{count} damaged line of your card history is left out.",
                    "{count} damaged lines of your card history are left out.",
                    damaged,
                )
            )
        every = CHECKPOINT_ROWS if self.caught_up else _CHECKPOINT_ROWS_MIDWAY
        if damaged or self._learner.attempts - self._checkpoint_rows >= every:
            self._save_checkpoint()
        return self._learner

    def batches(self, after: Bookmark = START) -> Iterator[tuple[list[HistoryRow], Bookmark]]:
        return ((_rows(lines), end) for lines, end in self.lines.batches(after))

    def rows(self, after: Bookmark = START) -> Iterator[HistoryRow]:
        return (row for batch, _ in self.batches(after) for row in batch)

    def lacking(self, rows: Iterable[HistoryRow]) -> list[HistoryRow]:
        """Those of `rows` that the file does not have."""
        offered = {row.id: row for row in rows}
        held = self._held_ids() if offered else set()
        return [row for row in offered.values() if row.id not in held]

    def lacking_from(self, other: "HistoryFile") -> list[str]:
        """The lines of another file that this one does not have, none marked as fetched."""
        held = self._held_ids()
        lines = {_id(line): line for batch, _ in other.lines.batches() for line in batch}
        return [
            line.replace(b',"fetched":true', b"").decode(errors="replace")
            for row_id, line in lines.items()
            if row_id and row_id not in held
        ]

    def append(self, rows: Iterable[HistoryRow]) -> None:
        """Call it, and `keep_only`, inside `with file.lines.locked():`."""
        self.lines.append(row.line for row in rows)

    def keep_only(self, rows: list[HistoryRow]) -> None:
        """Replaces the history. With no rows it only deletes, and so works on a full disk."""
        self._checkpoint.unlink(missing_ok=True)
        if rows:
            self.lines.replace(row.line for row in rows)
        else:
            self.lines.path.unlink(missing_ok=True)

    def _held_ids(self) -> set[str]:
        """The first call skims the whole file."""
        if not self.lines.has(self._ids_to):
            self._ids, self._ids_to = set(), START
        for lines, end in self.lines.batches(self._ids_to):
            self._ids.update(map(_id, lines))
            self._ids_to = end
        return self._ids

    def _load_checkpoint(self) -> tuple[Learner, Bookmark]:
        with suppress(OSError, ValidationError):
            kept = _Checkpoint.model_validate_json(self._checkpoint.read_bytes())
            if self.lines.has(kept.read_to):
                return kept.learner, kept.read_to
        return Learner(), START

    def _save_checkpoint(self) -> None:
        self._checkpoint_rows = self._learner.attempts
        now = _Checkpoint(game=__version__, read_to=self._read_to, learner=self._learner)
        with suppress(GameError), self.lines.locked():
            if self.lines.has(self._read_to):  # another program may have reset it
                write_atomically(self._checkpoint, now.model_dump_json().encode())


def _id(line: bytes) -> str:
    """Much quicker than reading the row. A line that was cut off has none."""
    found = _ID.search(line)
    return found[1].decode() if found and line.endswith(b"}") else ""


def _row(line: bytes) -> HistoryRow | None:
    try:
        return HistoryRow.model_validate_json(line)
    except ValidationError:
        return None


def _rows(lines: list[bytes]) -> list[HistoryRow]:
    return [row for row in map(_row, lines) if row is not None]
