"""The history of judged cards, as it is stored and as it is exchanged with a server."""

import json
from datetime import date
from typing import Annotated

from pydantic import Field

from tasksorter.protocol.documents import Json
from tasksorter.rules.cards import Box, Trap
from tasksorter.rules.history import Attempt
from tasksorter.rules.learner import Learner
from tasksorter.validation import Count, Schema

PAGE_ROWS = 500  # the most in one request, and in one answer
_LONGEST_NAME = 200

_Name = Annotated[str, Field(max_length=_LONGEST_NAME)]
RowId = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]


class HistoryRow(Schema):
    """An `Attempt`, with a random id by which every device knows it."""

    id: RowId
    pack: _Name
    card: _Name
    family: _Name | None = None
    trap: Trap | None = None
    right: Box
    chosen: Box | None
    ms: Count
    day: date
    mode: _Name
    fetched: bool = False  # it came from the server, so it is not sent there

    @classmethod
    def of(cls, attempt: Attempt, row_id: str) -> "HistoryRow":
        values: Json = {
            key: value[:_LONGEST_NAME] if type(value) is str else value
            for key, value in vars(attempt).items()
        }
        return cls.model_construct(id=row_id, **values)

    @property
    def attempt(self) -> Attempt:
        card = self.pack, self.card, self.family, self.trap
        return Attempt(*card, self.right, self.chosen, self.ms, self.day, self.mode)

    @property
    def line(self) -> str:
        """In ASCII, like the game's other files, so that any code page leaves it as it is."""
        return json.dumps(
            self.model_dump(mode="json", exclude_defaults=True), separators=(",", ":")
        )


class Cursor(Schema):
    """A row of the server's. The id shows whether that number still means the same row."""

    number: Count
    id: RowId


class HistoryOffer(Schema):
    """A device's new rows, and the last of the server's that it has.

    `reset_at` is the time of the latest Reset that the device knows of, in Unix milliseconds.
    """

    reset_at: Count
    after: Cursor | None = None
    rows: Annotated[tuple[HistoryRow, ...], Field(max_length=PAGE_ROWS)] = ()


class HistoryAnswer(HistoryOffer):
    """The rows that follow the offer's `after`, without those that it offered.

    With `start_over`, nothing was taken: the history was reset, or the server has lost rows.
    """

    more: bool = False
    start_over: bool = False


def stats_report(learner: Learner) -> Json:
    """What `stats --json` prints."""
    return {
        "attempts": learner.attempts,
        "matrix": learner.matrix,
        "traps": {
            trap: {
                "attempts": record.attempts,
                "right": record.rights,
                "rating": record.rating,
                "trend": record.trend,
            }
            for trap, record in learner.traps.items()
        },
    }
