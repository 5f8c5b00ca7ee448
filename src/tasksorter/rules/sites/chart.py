"""A plan as bars, each as early as its links, its crew and the shared kit allow."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from tasksorter.rules.sites.plan import Plan
from tasksorter.rules.sites.site import Mishap, Site, SiteLink, SiteStep
from tasksorter.rules.sites.timing import timing_of


class Wait(StrEnum):
    """Why a bar starts no sooner."""

    NOTHING = "nothing"
    LINK = "link"
    CREW = "crew"
    KIT = "kit"
    DELIVERY = "delivery"
    RAIN = "rain"


@dataclass(frozen=True)
class Bar:
    """It covers the days from `start` up to, but not including, `end`."""

    step: SiteStep
    crew: int
    start: int
    end: int
    slack: int  # how many days later it could start without delaying the finish
    wait: Wait = Wait.NOTHING

    @property
    def critical(self) -> bool:
        return self.slack == 0


@dataclass(frozen=True)
class Chart:
    """With a `broken` link the plan is impossible, and its bars are drawn as if without it."""

    bars: Mapping[str, Bar]  # of the steps on lanes, by starting day
    days: int
    chain: tuple[str, ...]  # the critical chain, first step to last
    broken: SiteLink | None = None


@dataclass(frozen=True)
class Past:
    """What a new plan cannot change: the day, what went wrong, and when steps started."""

    today: int = 0
    mishap: Mishap | None = None
    starts: Mapping[str, int] = field(default_factory=dict)


class _Hold(NamedTuple):
    """One step keeps another from starting until `lag` days after it ends."""

    before: str
    wait: Wait
    lag: int = 0


def chart_of(site: Site, plan: Plan, past: Past | None = None) -> Chart:
    """A step on no lane has no bar, but still holds up its followers, as if a spare crew did it.

    The kit goes to the step that is ready first, or in a tie to the one that the site lists first.
    """
    links, broken = _possible_links(site, plan)
    layout = _Layout(site, plan, links, past or Past())
    placed = {step: crew for crew, lane in enumerate(plan.lanes) for step in lane}
    days = max((layout.ends[step] for step in placed), default=0)
    latest = layout.latest_starts(days, placed)
    bars = {
        step: Bar(
            site.step(step),
            placed[step],
            start,
            layout.ends[step],
            latest[step] - start,
            layout.waits[step][0],
        )
        for step, start in sorted(layout.starts.items(), key=lambda item: item[1])
        if step in placed
    }
    chain = []
    step = next((step for step, bar in bars.items() if bar.end == days), None)
    while step:
        chain.append(step)
        step = layout.waits[step][1]
    return Chart(bars, days, tuple(step for step in reversed(chain) if step in bars), broken)


def _possible_links(site: Site, plan: Plan) -> tuple[list[SiteLink], SiteLink | None]:
    """The links that can be kept with the lanes in this order, and the first that cannot."""
    later: dict[str, set[str]] = {step.id: {step.id} for step in site.steps}

    def join(before: str, after: str) -> None:
        for followers in later.values():
            if before in followers:
                followers |= later[after]

    for lane in plan.lanes:
        for before, after in pairwise(lane):
            join(before, after)
    kept, broken = [], None
    for link in site.links:
        if link.before in later[link.after]:
            broken = broken or link
        else:
            kept.append(link)
            join(link.before, link.after)
    return kept, broken


class _Layout:
    """Gives every step its days, in the order in which they become ready."""

    def __init__(self, site: Site, plan: Plan, links: list[SiteLink], past: Past) -> None:
        self.starts: dict[str, int] = {}
        self.ends: dict[str, int] = {}
        self.waits: dict[str, tuple[Wait, str | None]] = {}  # why, and for which step
        self._past = past
        self._timings = {
            step.id: timing_of(step, step.id in plan.shortened, past.mishap) for step in site.steps
        }
        self._holds: dict[str, list[_Hold]] = {step.id: [] for step in site.steps}
        for link in links:
            self._holds[link.after].append(_Hold(link.before, Wait.LINK, link.lag))
        for lane in plan.lanes:
            for before, after in pairwise(lane):
                self._holds[after].append(_Hold(before, Wait.CREW))
        left, has_kit = list(site.steps), None
        while left:
            free = (s for s in left if all(hold.before in self.ends for hold in self._holds[s.id]))
            step = min(free, key=self._turn)
            left.remove(step)
            if step.uses_kit and plan.crew_of(step.id) is not None:
                if has_kit:
                    self._holds[step.id].append(_Hold(has_kit, Wait.KIT))
                has_kit = step.id
            self.starts[step.id] = start = self._start(step.id)
            self.ends[step.id] = self._timings[step.id].end(start)
            self.waits[step.id] = self._wait(step.id)

    def _released(self, hold: _Hold) -> int:
        return self.ends[hold.before] + hold.lag

    def _turn(self, step: SiteStep) -> tuple[bool, int]:
        """Today plays no part, so that a mishap leaves the queue for the kit as it was."""
        if step.id in self._past.starts:
            return False, self._past.starts[step.id]
        ready = max(map(self._released, self._holds[step.id]), default=0)
        return True, self._timings[step.id].start(ready)

    def _start(self, step: str) -> int:
        if step in self._past.starts:
            return self._past.starts[step]
        ready = max([self._past.today, *map(self._released, self._holds[step])])
        return self._timings[step].start(ready)

    def _wait(self, step: str) -> tuple[Wait, str | None]:
        start, timing = self.starts[step], self._timings[step]
        last = max(self._holds[step], key=self._released, default=None)
        if last and self._released(last) == start:
            return last.wait, last.before
        if start - 1 in timing.rain:
            return Wait.RAIN, last.before if last and self._released(last) in timing.rain else None
        return Wait.DELIVERY if 0 < start == timing.not_before else Wait.NOTHING, None

    def latest_starts(self, days: int, placed: Mapping[str, int]) -> dict[str, int]:
        due = {step: days if step in placed else max(self.ends.values()) for step in self.starts}
        latest = {}
        for step in reversed(self.starts):
            latest[step] = self._timings[step].latest_start(due[step])
            for hold in self._holds[step]:
                due[hold.before] = min(due[hold.before], latest[step] - hold.lag)
        return latest
