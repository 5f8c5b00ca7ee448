"""From a schedule's rows, whatever their format, to a job's steps and links."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from graphlib import CycleError, TopologicalSorter

from tasksorter.content import own
from tasksorter.content.limits import too_many
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.left_out import left_out_note
from tasksorter.exchange.words import quoted
from tasksorter.language import message, tr, tr_n
from tasksorter.paths import RESOURCES
from tasksorter.rules.relay.jobs import Job, Link, Step
from tasksorter.rules.relay.parts import part_count

MOST_ROWS = 2 * own.MOST_STEPS  # with summaries and blanks

_LONGEST_DESCRIPTION = 80
_LOOP_STEPS_NAMED = 8


@dataclass
class Activity:
    """One row. `parent` and `needs` are positions among the rows."""

    where: str
    name: str
    days: int = 1
    notes: str = ""
    parent: int | None = None
    needs: list[int] = field(default_factory=list)
    active: bool = True

    @property
    def described(self) -> str:
        return f"{self.where} ({quoted(self.name)})"


@dataclass(frozen=True)
class FoundJob:
    format: str
    job: Job
    notes: tuple[str, ...] = ()


def nest(activities: Sequence[Activity], depths: Sequence[int], least_step: int = 1) -> None:
    """Each named row goes under the nearest row above it that is less deep."""
    above: list[int] = []
    for index, activity in enumerate(activities):
        if activity.name:
            while above and depths[index] - depths[above[-1]] < least_step:
                above.pop()
            activity.parent = above[-1] if above else None
            above.append(index)


def make_job(
    format_name: str, name: str, title: str, rows: Sequence[Activity], unused_links: int
) -> FoundJob:
    leaves = _leaves(rows)
    steps = [index for index, row in enumerate(rows) if leaves[index] == [index] and _in_use(row)]
    if not steps:
        raise FileError(tr("has no steps"))
    if len(steps) > own.MOST_STEPS:
        raise too_many("steps", own.MOST_STEPS)
    ids = dict(zip(steps, own.ids_for(rows[index].name for index in steps), strict=True))
    needs = _needs(rows, leaves)
    job = Job(
        id=own.id_for(name),
        title=title,
        steps=tuple(_step(ids[index], rows[index], rows) for index in steps),
        links=tuple(
            Link(ids[need], ids[index], _why(rows[need], rows[index]))
            for index in steps
            for need in sorted(needs[index])
        ),
        brief=tr("Put the steps of your schedule in working order."),
    )
    left_out = {
        "summary": sum(leaves[index] != [index] for index in range(len(rows))),
        "inactive": sum(bool(row.name) and not row.active for row in rows),
        "link": unused_links,
    }
    return FoundJob(format_name, job, (*left_out_note(left_out), *notes(job)))


def notes(job: Job) -> Iterator[str]:
    linked = {step for link in job.links for step in (link.before, link.after)}
    if loose := [step for step in job.steps if step.id not in linked]:
        yield tr_n(
            "No link holds {count} step, such as {title}, so any place is right for them.",
            "No link holds {count} steps, such as {title}, so any place is right for them.",
            len(loose),
            title=quoted(loose[0].title),
        )
    [(title, count)] = Counter(step.title for step in job.steps).most_common(1)
    if count > 1:
        note = message("{steps} steps are called {title}, which makes them hard to tell apart.")
        yield tr(note, steps=str(count), title=quoted(title))
    if (parts := part_count(job)) > 1:
        yield tr("Its {steps} steps play in {parts} parts.", steps=len(job.steps), parts=parts)


def _in_use(row: Activity) -> bool:
    return bool(row.name) and row.active


def _leaves(rows: Sequence[Activity]) -> list[list[int]]:
    parents = {row.parent for row in rows}
    leaves: list[list[int]] = [[] for _ in rows]
    for index, row in enumerate(rows):
        if len(row.name) > own.LONGEST_STEP:
            text = message("{where} has a name of {length} characters, over the limit of {most}")
            raise GameError(tr(text, where=row.where, length=len(row.name), most=own.LONGEST_STEP))
        holder = None if index in parents else index
        while holder is not None:
            leaves[holder].append(index)
            holder = rows[holder].parent
    return leaves


def _needs(rows: Sequence[Activity], leaves: Sequence[list[int]]) -> list[set[int]]:
    """What each step needs. Order is carried through rows that are blank or inactive."""
    needs: list[set[int]] = [set() for _ in rows]
    made = 0
    for index, row in enumerate(rows):
        earlier = {leaf for need in set(row.needs) for leaf in leaves[need]}
        made += len(earlier) * len(leaves[index])
        if made > own.MOST_LINKS:
            refusal = message("{cause}, counting a summary's for each of its steps")
            raise FileError(tr(refusal, cause=too_many("links", own.MOST_LINKS)))
        for leaf in leaves[index]:
            needs[leaf] |= earlier
    try:
        order = list(TopologicalSorter(dict(enumerate(needs))).static_order())
    except CycleError as error:
        raise _loop([rows[index] for index in error.args[1]]) from None
    for index in order:
        for skipped in [need for need in needs[index] if not _in_use(rows[need])]:
            made += len(needs[skipped]) - 1
            if made > own.MOST_LINKS:
                raise too_many("links", own.MOST_LINKS)
            needs[index] = needs[index] - {skipped} | needs[skipped]
    return needs


def _loop(rows: Sequence[Activity]) -> FileError:
    named = [f"{quoted(row.name)} ({row.where})" for row in rows[:-1]]
    if len(named) > _LOOP_STEPS_NAMED:
        named[_LOOP_STEPS_NAMED:] = [tr("{steps} more", steps=len(named) - _LOOP_STEPS_NAMED)]
    steps = reduce(lambda one, two: tr("{one} before {two}", one=one, two=two), named)
    refusal = message("has a loop: {steps} before {first} again")
    return FileError(tr(refusal, steps=steps, first=quoted(rows[-1].name)))


def _why(before: Activity, after: Activity) -> str:
    one, two = quoted(before.name, 34), quoted(after.name, 34)
    return tr("The schedule puts {one} before {two}.", one=one, two=two)


def _step(step_id: str, row: Activity, rows: Sequence[Activity]) -> Step:
    part_of = "" if row.parent is None else tr("Part of {name}.", name=rows[row.parent].name)
    description = row.notes or part_of
    if len(description) > _LONGEST_DESCRIPTION:
        description = description[: _LONGEST_DESCRIPTION - 1].rstrip() + "…"
    looks = (look for start, look in _looks() if start.search(row.name))
    trade, picture = next(looks, (Step.trade, Step.picture))
    return Step(step_id, row.name, description, trade, picture, max(row.days, 1))


@cache
def _looks() -> list[tuple[re.Pattern[str], tuple[str, str]]]:
    text = (RESOURCES / "exchange" / "looks.toml").read_text(encoding="utf-8")
    return [
        (
            re.compile(rf"\b(?:{'|'.join(look['words'].split())})", re.IGNORECASE),
            (look["trade"], look["picture"]),
        )
        for look in tomllib.loads(text)["looks"]
    ]
