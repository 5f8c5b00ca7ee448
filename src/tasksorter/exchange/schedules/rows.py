"""A schedule's rows, whatever their format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tasksorter.content.own_jobs import MOST_STEPS
from tasksorter.errors import GameError
from tasksorter.exchange.words import quoted
from tasksorter.language import message, tr, tr_n
from tasksorter.rules.relay.jobs import Days, LinkKind

MOST_ROWS = 2 * MOST_STEPS  # with summaries and blanks
_FAULTS_NAMED = 3


class Need(NamedTuple):
    """A link from the row at that position. `share` is more lag, as a part of that row's length."""

    row: int
    kind: LinkKind = LinkKind.FS
    lag: Days = 0
    share: float = 0
    elapsed: bool = False

    @property
    def from_finish(self) -> bool:
        """Whether it counts from the earlier row's finish, and not from its start."""
        return self.kind[0] == "F"

    @property
    def to_finish(self) -> bool:
        """Whether it holds back the later row's finish, and not its start."""
        return self.kind[1] == "F"


class Fault(NamedTuple):
    """What is wrong, and the numbers of the table's rows that it concerns."""

    rows: tuple[int, ...]
    text: str
    lacks_subject: bool = False


class BadRowsError(GameError):
    """Its message names the first few faults, and `faults` has them all."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = tuple(dict.fromkeys(faults))
        self.lacks_subject = faults[0].lacks_subject
        texts = [fault.text for fault in self.faults[:_FAULTS_NAMED]]
        if more := len(self.faults) - len(texts):
            texts.append(tr_n("and {count} more fault", "and {count} more faults", more))
        super().__init__("; ".join(texts))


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
    number: int = 0  # in a table, as a spreadsheet shows it
    elapsed: bool = False  # its length counts weekends too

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
    """What every schedule reader returns, and `make_job` turns into a job.

    `outside_links` counts the links to other projects, which are left out.
    """

    activities: Sequence[Activity]
    format: str
    title: str = ""
    outside_links: int = 0
    notes: Sequence[str] = ()
    faults: Sequence[Fault] = ()


def parents_by_depth(
    activities: Sequence[Activity], depths: Sequence[int], least_step: int = 1
) -> list[int | None]:
    """Each named row goes under the nearest row above it that is less deep."""
    above: list[int] = []
    parents: list[int | None] = [None] * len(activities)
    for index, activity in enumerate(activities):
        if activity.name:
            while above and depths[index] - depths[above[-1]] < least_step:
                above.pop()
            parents[index] = above[-1] if above else None
            above.append(index)
    return parents


def positions_by_id(uids: Sequence[str], activities: Sequence[Activity]) -> dict[str, int]:
    """Each row's position, by the id that a program gave it. A repeated id is refused."""
    known: dict[str, int] = {}
    for index, uid in enumerate(uids):
        if uid and known.setdefault(uid, index) != index:
            one, two = activities[known[uid]].where, activities[index].where
            refusal = message("{one} and {two} have the same UID, {uid}")
            raise GameError(tr(refusal, one=one, two=two, uid=quoted(uid)))
    return known
