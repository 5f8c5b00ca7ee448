"""What Site Manager's rules report. A `Start` reports all its days at once, in order."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from tasksorter.rules.sites.chart import Chart
from tasksorter.rules.sites.site import Mishap, SiteLink


class Refusal(StrEnum):
    NOT_NOW = "not-now"  # the wrong phase, or no such step, crew or shortcut
    STARTED = "started"  # it would move a step that has started, or go before one
    SPECIALIST = "specialist"
    BUDGET = "budget"
    UNPLACED = "unplaced"  # a step is on no lane
    IMPOSSIBLE = "impossible"  # the plan breaks `link`


@dataclass(frozen=True)
class Refused:
    why: Refusal
    step: str | None = None
    link: SiteLink | None = None


@dataclass(frozen=True)
class Planned:
    chart: Chart


@dataclass(frozen=True)
class DayWorked:
    """`working` includes the steps that finish that day, and none that rain stops."""

    day: int
    working: tuple[str, ...]
    finished: tuple[str, ...]
    raining: bool = False


@dataclass(frozen=True)
class MishapStruck:
    """It is the morning of `day`, and the rest can be planned again."""

    mishap: Mishap
    day: int
    before: Chart
    after: Chart


@dataclass(frozen=True)
class HandedOver:
    days: int
    stars: int


@dataclass(frozen=True)
class Marked:
    step: str
    on: bool


@dataclass(frozen=True)
class Answered:
    missed: tuple[str, ...]  # critical, but not marked
    extra: tuple[str, ...]  # marked, but not critical

    @property
    def right(self) -> bool:
        return not (self.missed or self.extra)


SiteEvent: TypeAlias = Refused | Planned | DayWorked | MishapStruck | HandedOver | Marked | Answered
