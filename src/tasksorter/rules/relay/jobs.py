"""A building job: its steps, and the links that say which must come before which."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

Days = int | float  # working days. They place bars on a chart, and never decide a score.


class LinkKind(StrEnum):
    """Which end of the earlier step holds which end of the later: its finish or its start."""

    FS = "FS"
    SS = "SS"
    FF = "FF"
    SF = "SF"


@dataclass(frozen=True)
class Step:
    id: str
    title: str
    description: str = ""
    trade: str = ""
    picture: str = "wrench"
    days: Days = 1  # 0 is a milestone


@dataclass(frozen=True)
class Link:
    before: str
    after: str
    why: str = ""
    kind: LinkKind = LinkKind.FS
    lag: Days = 0  # under 0, the steps may overlap

    @property
    def pair(self) -> tuple[str, str]:
        return self.before, self.after

    @property
    def sets_order(self) -> bool:
        """A start-to-finish link holds on the chart, but either step may start first."""
        return self.kind is not LinkKind.SF

    def gap(self, before_days: Days, after_days: Days) -> Days:
        """The least time from the start of `before` to the start of `after`."""
        held_from = before_days if self.kind[0] == "F" else 0
        return held_from + self.lag - (after_days if self.kind[1] == "F" else 0)


@dataclass(frozen=True)
class ChangeOrder:
    """Its links replace all of the job's own."""

    description: str
    affected: tuple[str, ...]
    links: tuple[Link, ...]


@dataclass(frozen=True)
class Job:
    id: str
    title: str
    steps: tuple[Step, ...]
    links: tuple[Link, ...] = ()
    change_order: ChangeOrder | None = None
    brief: str = ""
    picture: str = "house"

    @property
    def step_ids(self) -> tuple[str, ...]:
        return tuple(step.id for step in self.steps)

    @property
    def final_links(self) -> tuple[Link, ...]:
        """A change order always arrives before the slots are full, so these judge the job."""
        return self.change_order.links if self.change_order else self.links

    def step(self, step_id: str) -> Step:
        return self.steps[self.step_ids.index(step_id)]


def links_among(step_ids: set[str], links: Iterable[Link]) -> tuple[Link, ...]:
    return tuple(link for link in links if step_ids.issuperset(link.pair))
