"""A schedule's rows, whatever their format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tasksorter.content.own import MOST_STEPS
from tasksorter.exchange.words import quoted
from tasksorter.rules.relay.jobs import Days, LinkKind

MOST_ROWS = 2 * MOST_STEPS  # with summaries and blanks


class Need(NamedTuple):
    """A link from the row at that position. `share` is more lag, as a part of that row's length."""

    row: int
    kind: LinkKind = LinkKind.FS
    lag: Days = 0
    share: float = 0


@dataclass
class Activity:
    """One row. `parent` is a position among the rows, and `days` is None if it gave none."""

    where: str
    name: str
    days: Days | None = None
    notes: str = ""
    parent: int | None = None
    needs: list[Need] = field(default_factory=list)
    active: bool = True
    trade: str = ""
    reason: str = ""
    change: str = ""
    key: str = ""  # what links call it

    @property
    def described(self) -> str:
        return f"{self.where} ({quoted(self.name)})"

    @property
    def in_use(self) -> bool:
        return bool(self.name) and self.active

    @property
    def length(self) -> Days:
        return 1 if self.days is None else self.days


@dataclass(frozen=True)
class Rows:
    """What a reader found."""

    activities: Sequence[Activity]
    outside_links: int = 0
    unused_columns: Sequence[str] = ()


def nest(activities: Sequence[Activity], depths: Sequence[int], least_step: int = 1) -> None:
    """Each named row goes under the nearest row above it that is less deep."""
    above: list[int] = []
    for index, activity in enumerate(activities):
        if activity.name:
            while above and depths[index] - depths[above[-1]] < least_step:
                above.pop()
            activity.parent = above[-1] if above else None
            above.append(index)
