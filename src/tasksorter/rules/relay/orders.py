"""Orders of steps, measured against links. Any order that keeps every link is right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from tasksorter.phrases import Phrase
from tasksorter.rules.relay.jobs import Job, Link

MOST_DAYS = 10**15


def broken_links(order: Sequence[str], links: Sequence[Link]) -> list[Link]:
    """Sorted by the position of the step that came too soon, then by its latest need first."""
    place = {step: index for index, step in enumerate(order)}
    broken = [link for link in links if link.sets_order and place[link.after] < place[link.before]]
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
        if link.sets_order:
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
        yield Phrase("has no steps")
    known = Counter(job.step_ids)
    for step, uses in known.items():
        if uses > 1:
            yield Phrase("has {steps} steps with the id {id!r}", steps=str(uses), id=step)
    lags = (link.lag for link in (*job.links, *job.final_links))
    if not all(abs(days) <= MOST_DAYS for days in (*lags, *(step.days for step in job.steps))):
        yield Phrase("has a length or a lag that is no number of days")
    yield from _link_defects(known, job.links)
    yield from change_order_defects(job)


def change_order_defects(job: Job) -> Iterator[str]:
    """The last of `defects`. Unlike the others, each names its own subject."""
    known = Counter(job.step_ids)
    if change := job.change_order:
        for step in change.affected:
            if step not in known:
                yield Phrase("change order affects an unknown step, {id!r}", id=step)
        for defect in _link_defects(known, change.links):
            yield Phrase("change order {defect}", defect=defect)


def _link_defects(known: Counter[str], links: Sequence[Link]) -> Iterator[str]:
    named = dict.fromkeys(step for link in links for step in (link.before, link.after))
    yield from (Phrase("links an unknown step, {id!r}", id=s) for s in named if s not in known)
    try:
        a_right_order(list(known), links)
    except CycleError as loop:
        yield Phrase("has a loop: {steps}", steps=_chain(loop.args[1]))


def _chain(steps: Sequence[str]) -> str:
    """Joined by halves, so that a long loop does not nest its phrases deeply."""
    if half := len(steps) // 2:
        return Phrase("{one} before {two}", one=_chain(steps[:half]), two=_chain(steps[half:]))
    return steps[0]
