"""What a Relay run reports, and the records that its result is worked out from."""

from dataclasses import dataclass, field

from tasksorter.rules.events import Event
from tasksorter.rules.relay.board import Shift
from tasksorter.rules.relay.jobs import ChangeOrder, Job, Link
from tasksorter.rules.relay.schedule import Schedule, schedule
from tasksorter.rules.relay.scoring import chain_percent
from tasksorter.rules.tuning import RELAY_1, RelayTuning


@dataclass(frozen=True)
class Briefed(Event):
    index: int
    job: Job


@dataclass(frozen=True)
class Counted(Event):
    """3, 2, 1, and 0 for GO."""

    number: int


@dataclass(frozen=True)
class Uncovered(Event):
    """The board is open and the stopwatch runs."""


@dataclass(frozen=True)
class TilesMoved(Event):
    shifts: tuple[Shift, ...]


@dataclass(frozen=True)
class ChangeOrdered(Event):
    change: ChangeOrder
    shifts: tuple[Shift, ...]


@dataclass(frozen=True)
class Rejected(Event):
    """`faults` are the steps that come too early. `reason` is the link that the first breaks."""

    faults: tuple[str, ...]
    reason: Link
    order: tuple[str, ...] = field(default=(), compare=False)  # as it was judged


@dataclass(frozen=True)
class Activated(Event):
    """A job done: one line of the results. `ms` includes its penalties."""

    index: int
    job: Job
    order: tuple[str, ...]
    ms: int
    penalties: int
    chain: int
    tuning: RelayTuning = RELAY_1

    @property
    def penalty_ms(self) -> int:
        return self.penalties * self.tuning.penalty_ms

    @property
    def multiplier_percent(self) -> int:
        return chain_percent(self.chain, self.tuning)

    @property
    def schedule(self) -> Schedule:
        return schedule([self.job.step(step) for step in self.order], self.job.final_links)
