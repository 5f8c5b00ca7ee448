"""A job as a Gantt chart: every step as early as its links allow."""

from collections.abc import Sequence
from dataclasses import dataclass

from tasksorter.rules.relay.jobs import Days, Link, Step
from tasksorter.rules.relay.orders import a_right_order

_PLACES = 6  # far under a minute, and far over the error of adding thirds of a day


@dataclass(frozen=True)
class Bar:
    """Days count from 0. `slack` is how far the step could slip without delaying the job."""

    step: Step
    start: Days
    slack: Days

    @property
    def end(self) -> Days:
        return rounded(self.start + self.step.days)

    @property
    def critical(self) -> bool:
        return self.slack == 0


@dataclass(frozen=True)
class Schedule:
    days: Days
    bars: tuple[Bar, ...]  # by starting day, then in the order that the steps were given


def rounded(days: Days) -> Days:
    """Whole days come back as an int."""
    near = round(days, _PLACES)
    return int(near) if near == int(near) else near


def schedule(steps: Sequence[Step], links: Sequence[Link]) -> Schedule:
    """No step starts before day 0, or may slip past the end of the job."""
    days = {step.id: step.days for step in steps}
    order = a_right_order(list(days), links)
    followers: dict[str, list[tuple[str, Days]]] = {step: [] for step in order}
    for link in links:
        followers[link.before].append((link.after, link.gap(days[link.before], days[link.after])))
    earliest: dict[str, Days] = dict.fromkeys(order, 0)
    for step in order:
        for later, gap in followers[step]:
            earliest[later] = max(earliest[later], earliest[step] + gap)
    total = max(earliest[step] + days[step] for step in order)
    latest: dict[str, Days] = {}
    for step in reversed(order):
        allowed = (latest[later] - gap for later, gap in followers[step])
        latest[step] = min([total - days[step], *allowed])
    bars = (Bar(s, rounded(earliest[s.id]), rounded(latest[s.id] - earliest[s.id])) for s in steps)
    return Schedule(rounded(total), tuple(sorted(bars, key=lambda bar: bar.start)))
