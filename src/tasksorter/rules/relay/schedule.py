"""A job as a Gantt chart: every step as early as its links allow."""

from collections.abc import Sequence
from dataclasses import dataclass

from tasksorter.rules.relay.jobs import Link, Step
from tasksorter.rules.relay.orders import a_right_order


@dataclass(frozen=True)
class Bar:
    """Days count from 0. `slack` is how far the step could slip without delaying the job."""

    step: Step
    start: int
    slack: int

    @property
    def end(self) -> int:
        return self.start + self.step.days

    @property
    def critical(self) -> bool:
        return self.slack == 0


@dataclass(frozen=True)
class Schedule:
    days: int
    bars: tuple[Bar, ...]  # by starting day, then in the order that the steps were given


def schedule(steps: Sequence[Step], links: Sequence[Link]) -> Schedule:
    days = {step.id: step.days for step in steps}
    order = a_right_order(list(days), links)
    earliest: dict[str, int] = {}
    for step in order:
        needs = [link.before for link in links if link.after == step]
        earliest[step] = max((earliest[need] + days[need] for need in needs), default=0)
    total = max(earliest[step] + days[step] for step in order)
    latest: dict[str, int] = {}
    for step in reversed(order):
        followers = [link.after for link in links if link.before == step]
        latest[step] = min((latest[later] for later in followers), default=total) - days[step]
    bars = (Bar(step, earliest[step.id], latest[step.id] - earliest[step.id]) for step in steps)
    return Schedule(total, tuple(sorted(bars, key=lambda bar: bar.start)))
