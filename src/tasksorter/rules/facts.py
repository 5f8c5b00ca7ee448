"""Things that have happened to the player. Views commit these and never edit the profile."""

from dataclasses import dataclass
from datetime import date
from typing import TypeAlias

from tasksorter.rules.gear import Slot
from tasksorter.rules.modes import Mode
from tasksorter.rules.outcome import Outcome
from tasksorter.rules.profile import TUTORIAL as TUTORIAL
from tasksorter.rules.relay.outcome import RelayOutcome
from tasksorter.rules.sites.game import SiteOutcome

TEAMMATES_LESSON = "teammates"
GUIDE_OFFER = "guide-offer"


def run_mark(run_id: str) -> str:
    """It is in `Profile.seen` from when a kept run begins until it is settled."""
    return f"run/{run_id}"


@dataclass(frozen=True)
class RunFinished:
    mode: Mode
    outcome: Outcome
    pace: int = 100
    day: date | None = None  # when it was played
    kept_as: str | None = None  # the id of a run that was saved as it was played


@dataclass(frozen=True)
class RelayBegun:
    level: int


@dataclass(frozen=True)
class RelayFinished:
    level: int
    outcome: RelayOutcome
    day: date
    pace: int = 100


@dataclass(frozen=True)
class SiteFinished:
    number: int
    outcome: SiteOutcome
    day: date


@dataclass(frozen=True)
class ListSorted:
    """The player has sorted the tasks of My List."""


@dataclass(frozen=True)
class Bought:
    item: str


@dataclass(frozen=True)
class ToolUnlocked:
    tool: str


@dataclass(frozen=True)
class Equipped:
    slot: Slot
    item: str | None


@dataclass(frozen=True)
class Named:
    name: str


@dataclass(frozen=True)
class HeroChosen:
    hero: str


@dataclass(frozen=True)
class Rerolled:
    kind: str
    day: date


@dataclass(frozen=True)
class Seen:
    what: str


@dataclass(frozen=True)
class GoalsOpened:
    pass


@dataclass(frozen=True)
class ProgressReset:
    pass


Fact: TypeAlias = (
    RunFinished
    | RelayBegun
    | RelayFinished
    | SiteFinished
    | ListSorted
    | Bought
    | ToolUnlocked
    | Equipped
    | Named
    | HeroChosen
    | Rerolled
    | Seen
    | GoalsOpened
    | ProgressReset
)
