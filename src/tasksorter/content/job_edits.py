"""Carries a user's edits of a stored job over to a new import of its schedule."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, replace
from typing import TypeVar

from tasksorter.content.change_orders import ChangeFile, difference
from tasksorter.content.own_jobs import SCHEDULE_WHY, job_fault
from tasksorter.rules.relay.jobs import ChangeOrder, Job, Link, Step, links_among

K = TypeVar("K")
T = TypeVar("T", Step, Link)

_MADE_WHY = re.compile(SCHEDULE_WHY.format(one="'.*'", two="'.*'"))


def with_edits(base: Job, mine: Job, new: Job) -> tuple[Job, bool]:
    """`new`, with what `mine` changed in `base`, and whether all of that could be kept.

    Where the edited links do not fit the new ones, as by making a loop, only words are kept.
    """
    steps = tuple(_merged(*({step.id: step for step in job.steps} for job in (base, mine, new))))
    ids = {step.id for step in steps}
    links = links_among(ids, _merged(*(_keyed(job.links) for job in (base, mine, new))))
    change = _change(mine if _change(mine) != _change(base) else new)
    job = Job(
        new.id,
        (new if mine.title == base.title else mine).title,
        steps,
        links,
        _applied(change, ids, links),
        (new if mine.brief == base.brief else mine).brief,
        (new if mine.picture == base.picture else mine).picture,
    )
    if not job_fault(job):
        return job, True
    edited, whys = {step.id: step for step in steps}, {link.pair: link.why for link in links}
    steps = tuple(edited.get(step.id, step) for step in new.steps)
    links = tuple(replace(link, why=whys.get(link.pair, link.why)) for link in new.links)
    order = _applied(_change(new), set(new.step_ids), links)
    return replace(job, steps=steps, links=links, change_order=order), False


def likely_base(mine: Job, new: Job) -> Job:
    """What was imported, for a job stored by 0.1.0, which kept no copy of that.

    It gave every link one form of reason, which tells its links from the user's.
    """
    made = {link.pair for link in mine.links if _MADE_WHY.fullmatch(link.why)}
    if not made and mine.brief != new.brief:
        return mine  # it came from no schedule
    pairs, fresh = made | {link.pair for link in new.links}, {step.id: step for step in new.steps}
    linked = {step for pair in made for step in pair}
    return replace(
        new,
        steps=tuple(
            _likely_step(step, fresh.get(step.id, step))
            for step in mine.steps
            if step.id in fresh or step.id in linked
        ),
        links=tuple(
            Link(*link.pair, link.why if link.pair in made else "")
            for link in mine.links
            if link.pair in pairs
        ),
        change_order=None,
    )


def _likely_step(mine: Step, new: Step) -> Step:
    """The step as it was probably imported: with no trade or picture, and the stored days."""
    was_made = new.description.startswith(mine.description)
    return Step(mine.id, new.title, mine.description if was_made else "", days=mine.days)


def _merged(base: Mapping[K, T], mine: Mapping[K, T], new: Mapping[K, T]) -> Iterator[T]:
    """What either side removed stays out, and what either added comes in."""
    for key, item in new.items():
        if key in mine:
            was, edited = base.get(key), mine[key]
            # Where both sides added it, a field that was left as its default is no edit.
            old = {field.name: getattr(was, field.name, field.default) for field in fields(item)}
            edits = [name for name, value in old.items() if getattr(edited, name) != value]
            yield replace(item, **{name: getattr(edited, name) for name in edits})
        elif key not in base:
            yield item
    yield from (item for key, item in mine.items() if key not in base and key not in new)


def _keyed(links: Iterable[Link]) -> dict[tuple[str, str, int], Link]:
    """By their steps and not their kind, so that a link keeps its reason when its kind changes."""
    seen: defaultdict[tuple[str, str], int] = defaultdict(int)
    keyed = {}
    for link in links:
        seen[link.pair] += 1
        keyed[*link.pair, seen[link.pair]] = link
    return keyed


def _change(job: Job) -> ChangeFile | None:
    if not (change := job.change_order):
        return None
    remove, add = map(tuple, difference(job.links, change.links))
    return ChangeFile(
        description=change.description, affected=change.affected, remove=remove, add=add
    )


def _applied(
    change: ChangeFile | None, ids: set[str], links: tuple[Link, ...]
) -> ChangeOrder | None:
    """Without whatever names a step or a link that has gone."""
    if not change:
        return None
    pairs = {link.pair for link in links}
    left = {
        "affected": tuple(step for step in change.affected or () if step in ids),
        "remove": tuple(link for link in change.remove if link.pair in pairs),
        "add": links_among(ids, change.add),
    }
    return change.model_copy(update=left).applied_to(links)
