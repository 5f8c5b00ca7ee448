"""How often a site's best finish is reached without thought."""

from collections.abc import Callable, Sequence

from tasksorter.rules.draws import Stream
from tasksorter.rules.sites.chart import Past, chart_of
from tasksorter.rules.sites.plan import Plan
from tasksorter.rules.sites.site import Site, SiteStep
from tasksorter.rules.sites.timing import timing_of

_Chooser = Callable[[Sequence[SiteStep], int], SiteStep]  # from the valid steps, at this turn


def days_choosing(site: Site, shortened: frozenset[str], choose: _Chooser) -> int:
    """Takes the steps in a valid order, and gives each to the crew that can start it soonest.

    Of equal crews, it takes one with no specialty, and then the one that waits least.
    """
    lanes: list[list[str]] = [[] for _ in site.crews]
    free = [0] * len(site.crews)
    ends: dict[str, int] = {}
    for turn in range(len(site.steps)):
        waiting = {link.after for link in site.links if link.before not in ends}
        step = choose([s for s in site.steps if s.id not in ends and s.id not in waiting], turn)
        timing = timing_of(step, step.id in shortened, site.mishap)
        ready = max((ends[k.before] + k.lag for k in site.links if k.after == step.id), default=0)
        start, *_, chosen = min(
            (timing.start(max(ready, free[number])), bool(crew.specialty), -free[number], number)
            for number, crew in enumerate(site.crews)
            if step.suits(crew)
        )
        lanes[chosen].append(step.id)
        free[chosen] = ends[step.id] = timing.end(start)
    if not site.kit:
        return max(free)
    return chart_of(site, Plan(tuple(map(tuple, lanes)), shortened), Past(mishap=site.mishap)).days


def lucky_orders(site: Site, shortened: frozenset[str], orders: int) -> int:
    """How many of this many random valid orders reach the best day."""
    streams = (Stream(seed, "sites/orders") for seed in range(orders))
    return sum(days_choosing(site, shortened, each.pick) <= site.best_days for each in streams)


def longest_first_days(site: Site, shortened: frozenset[str]) -> int:
    return days_choosing(site, shortened, lambda steps, _: max(steps, key=lambda step: step.days))
