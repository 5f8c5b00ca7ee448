"""Orders of steps, measured against links. Any order that keeps every link is right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from tasksorter.rules.relay.jobs import Job, Link


def broken_links(order: Sequence[str], links: Sequence[Link]) -> list[Link]:
    """By the place of the step that came too soon; for one step, its furthest need first."""
    place = {step: index for index, step in enumerate(order)}
    broken = [link for link in links if place[link.after] < place[link.before]]
    return sorted(broken, key=lambda link: (place[link.after], -place[link.before]))


def a_right_order(steps: Sequence[str], links: Sequence[Link]) -> tuple[str, ...]:
    sorter: TopologicalSorter[str] = TopologicalSorter(dict.fromkeys(steps, ()))
    for link in links:
        sorter.add(link.after, link.before)
    return tuple(sorter.static_order())


def count_right_orders(steps: Sequence[str], links: Sequence[Link]) -> int:
    """Counts the ways to reach each set of finished steps, so it never lists the orders."""
    bit = {step: 1 << index for index, step in enumerate(steps)}
    needs = dict.fromkeys(bit.values(), 0)
    for link in links:
        needs[bit[link.after]] |= bit[link.before]
    ways = Counter({0: 1})
    for _ in steps:
        onward: Counter[int] = Counter()
        for done, count in ways.items():
            for step, needed in needs.items():
                if not done & step and done & needed == needed:
                    onward[done | step] += count
        ways = onward
    return ways.total()


def defects(job: Job) -> Iterator[str]:
    """Whatever would make the job impossible to play. The rules assume that there is none."""
    if not job.steps:
        yield "has no steps"
    known = Counter(job.step_ids)
    yield from (f"has {n} steps with the id {step!r}" for step, n in known.items() if n > 1)
    yield from _link_defects(known, job.links)
    if change := job.change_order:
        for step in change.affected:
            if step not in known:
                yield f"change order affects an unknown step, {step!r}"
        yield from (f"change order {defect}" for defect in _link_defects(known, change.links))


def _link_defects(known: Counter[str], links: Sequence[Link]) -> Iterator[str]:
    named = dict.fromkeys(step for link in links for step in (link.before, link.after))
    yield from (f"links an unknown step, {step!r}" for step in named if step not in known)
    try:
        a_right_order(list(known), links)
    except CycleError as loop:
        yield f"has a loop: {' before '.join(loop.args[1])}"
