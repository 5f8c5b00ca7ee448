"""Finds a site's soonest finish by branch and bound, with its mishap known from the start."""

from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import TopologicalSorter
from itertools import combinations

from tasksorter.rules.arithmetic import divide_up
from tasksorter.rules.sites.chart import Past, chart_of
from tasksorter.rules.sites.plan import Plan
from tasksorter.rules.sites.site import Site
from tasksorter.rules.sites.timing import timing_of

_NEVER = 10**9


@dataclass(frozen=True)
class Best:
    """`plan` finishes in `days`. If `proved`, no play finishes sooner, however it is replanned."""

    days: int
    plan: Plan
    proved: bool


def best_finish(site: Site, most_tries: int = _NEVER) -> Best:
    """After `most_tries` partial plans, it settles for the best that it has found."""
    search = _Search(site, most_tries)
    for shortened in _purchases(site):
        search.run(shortened)
    starts_in_order = all(site.step(link.before).days + link.lag >= 0 for link in site.links)
    exhausted = starts_in_order and search.tries <= most_tries
    return Best(search.days, search.plan, exhausted and search.days == search.bound)


def _purchases(site: Site) -> Iterator[frozenset[str]]:
    """Every set of shortcuts that the budget covers, the largest first."""
    offers = [step.id for step in site.steps if step.shortcut]
    for count in range(len(offers), -1, -1):
        for chosen in map(frozenset, combinations(offers, count)):
            if Plan((), chosen).cost(site) <= site.budget:
                yield chosen


class _Search:
    """Adds steps to the ends of lanes in order of their starting days, which reaches every plan.

    It may lend the kit in any order, so `bound` is a day that no play can beat. `days` is the
    soonest finish among those plans when they are charted by the game's own rules.
    """

    def __init__(self, site: Site, most_tries: int) -> None:
        self.days = self.bound = _NEVER
        self.plan = Plan.empty(site)
        self.tries = 0
        self._site, self._most_tries = site, most_tries
        needs = {s.id: [link for link in site.links if link.after == s.id] for s in site.steps}
        graph = {step: [link.before for link in links] for step, links in needs.items()}
        order = list(TopologicalSorter(graph).static_order())
        self._steps = [site.step(step) for step in order]
        self._needs = [[(order.index(k.before), k.lag) for k in needs[step]] for step in order]
        self._crews = [
            [number for number, crew in enumerate(site.crews) if step.suits(crew)]
            for step in self._steps
        ]

    def run(self, shortened: frozenset[str]) -> None:
        site, steps = self._site, self._steps
        self._shortened = shortened
        self._timings = [timing_of(step, step.id in shortened, site.mishap) for step in steps]
        self._tails = [0] * len(steps)  # the least number of days from a step's end to the finish
        for step in reversed(range(len(steps))):
            for before, lag in self._needs[step]:
                tail = lag + self._timings[step].days + self._tails[step]
                self._tails[before] = max(self._tails[before], tail)
        self._seen: set[object] = set()
        self._extend({}, ((),) * len(site.crews), (0,) * len(site.crews), 0, 0)

    def _extend(
        self,
        ends: dict[int, int],
        lanes: tuple[tuple[str, ...], ...],
        free: tuple[int, ...],
        kit_free: int,
        today: int,
    ) -> None:
        """`free` is the day on which each crew is next free, and nothing starts before `today`."""
        self.tries += 1
        if len(ends) == len(self._steps):
            self._consider(Plan(lanes, self._shortened), max(free))
            return
        if self.tries > self._most_tries and self.days < _NEVER:
            return
        starts = self._earliest_starts(ends, max(today, min(free)), kit_free)
        if self._least_days(starts, free) >= self.days:
            return
        crews = [
            (c.specialty, max(day, today)) for c, day in zip(self._site.crews, free, strict=True)
        ]
        state = (tuple(starts.items()), tuple(sorted(crews)), max(kit_free, today))
        if not self._site.kit and state in self._seen:  # with kit, how it got here matters too
            return
        self._seen.add(state)
        for start, _, step, crew in sorted(self._choices(ends, starts, crews)):
            end = self._timings[step].end(start)
            self._extend(
                ends | {step: end},
                (*lanes[:crew], (*lanes[crew], self._steps[step].id), *lanes[crew + 1 :]),
                (*free[:crew], end, *free[crew + 1 :]),
                end if self._steps[step].uses_kit else kit_free,
                start,
            )

    def _earliest_starts(self, ends: dict[int, int], today: int, kit_free: int) -> dict[int, int]:
        """Of the steps that are left, if there were crews and kit enough."""
        starts, ends = {}, dict(ends)
        for step, timing in enumerate(self._timings):
            if step not in ends:
                ready = max(today, kit_free) if self._steps[step].uses_kit else today
                for before, lag in self._needs[step]:
                    ready = max(ready, ends[before] + lag)
                starts[step] = timing.start(ready)
                ends[step] = timing.end(starts[step])
        return starts

    def _least_days(self, starts: dict[int, int], free: tuple[int, ...]) -> int:
        """No sooner than the longest chain, the crews' shared work, or the kit's work."""
        timings, tails = self._timings, self._tails
        chain = max(timings[step].end(start) + tails[step] for step, start in starts.items())
        first = min(starts.values())
        work = sum(timings[step].days for step in starts) + sum(max(day, first) for day in free)
        least = max(chain, *free, divide_up(work, len(free)))
        if lifts := [step for step in starts if self._steps[step].uses_kit]:
            begin, tail = min(starts[s] for s in lifts), min(tails[s] for s in lifts)
            least = max(least, begin + sum(timings[step].days for step in lifts) + tail)
        return least

    def _choices(
        self, ends: dict[int, int], starts: dict[int, int], crews: list[tuple[str, int]]
    ) -> Iterator[tuple[int, int, int, int]]:
        """(start, tie-break, step, crew) for each next step. Of like crews, only one is tried."""
        for step, ready in starts.items():
            if all(before in ends for before, _ in self._needs[step]):
                timing = self._timings[step]
                longest_first = -timing.days - self._tails[step]
                first_of_each = {crews[crew]: crew for crew in reversed(self._crews[step])}
                for (_, free), crew in first_of_each.items():
                    yield timing.start(max(ready, free)), longest_first, step, crew

    def _consider(self, plan: Plan, days: int) -> None:
        self.bound = min(self.bound, days)
        if days < self.days:
            charted = chart_of(self._site, plan, Past(mishap=self._site.mishap)).days
            if charted < self.days:
                self.days, self.plan = charted, plan
                self.bound = min(self.bound, charted)
