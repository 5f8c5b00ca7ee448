"""From a schedule's rows, whatever their format, to a job's steps and links."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tasksorter.content import own, own_jobs
from tasksorter.content.limits import too_many
from tasksorter.errors import FileError
from tasksorter.exchange.left_out import left_out_note
from tasksorter.exchange.schedules.changes import change_order
from tasksorter.exchange.schedules.looks import look_for
from tasksorter.exchange.schedules.network import Network
from tasksorter.exchange.schedules.rows import Activity, BadRowsError, Fault, Rows
from tasksorter.exchange.words import quoted
from tasksorter.language import message, tr, tr_n
from tasksorter.rules.relay.jobs import Job, Link, Step
from tasksorter.rules.relay.parts import part_count

_LONGEST_DESCRIPTION = 80


@dataclass(frozen=True)
class FoundJob:
    format: str
    job: Job
    notes: tuple[str, ...] = ()


def make_job(name: str, title: str, found: Rows) -> FoundJob:
    rows = found.activities
    summaries = {row.parent for row in rows} - {None}
    steps = [index for index, row in enumerate(rows) if index not in summaries and row.in_use]
    network = _checked(found, len(steps))
    ids = dict(zip(steps, own.ids_for(rows[index].name for index in steps), strict=True))
    links = tuple(
        Link(ids[need], ids[index], _why(rows[need], rows[index], rows), kind, lag)
        for index in steps
        for (need, kind), lag in sorted(network.ties[index].items())
    )
    change, change_notes = change_order({ids[index]: rows[index] for index in steps}, links)
    job = Job(
        id=own.id_for(name),
        title=title,
        steps=tuple(_step(ids[index], rows[index], rows) for index in steps),
        links=links,
        change_order=change,
        brief=tr(own_jobs.SCHEDULE_BRIEF),
    )
    left_out = {
        "summary": len(summaries),
        "inactive": sum(bool(row.name) and not row.active for row in rows),
        "link": found.outside_links,
        "looping": network.looping,
    }
    unused = _unused(found, network, set(steps))
    every = (*left_out_note(left_out), *found.notes, *unused, *change_notes, *notes(job))
    return FoundJob(found.format, job, every)


def notes(job: Job) -> Iterator[str]:
    """What may make a job play badly, and how many parts it has."""
    linked = {step for link in job.links if link.sets_order for step in link.pair}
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


def _checked(found: Rows, steps: int) -> Network:
    """Refuses with all the rows' faults at once, and the first loop."""
    if steps > own_jobs.MOST_STEPS:
        raise too_many("steps", own_jobs.MOST_STEPS)
    faults = list(found.faults)
    for row in found.activities:
        if len(row.name) > own_jobs.LONGEST_STEP:
            text = message("{where} has a name of {length} characters, over the limit of {most}")
            text = tr(text, where=row.where, length=len(row.name), most=own_jobs.LONGEST_STEP)
            faults.append(Fault((row.number,), text))
    faults.sort(key=lambda fault: fault.rows)
    try:
        network = Network(found.activities)
    except BadRowsError as loop:
        raise BadRowsError([*loop.faults, *faults]) from None
    if faults:
        raise BadRowsError(faults)
    if not steps:
        raise FileError(tr("has no steps"))
    return network


def _unused(found: Rows, network: Network, steps: set[int]) -> Iterator[str]:
    """A note for each kind of thing that the schedule says and the job does not."""
    rows = list(enumerate(found.activities))
    for index, row in rows:
        if (row.elapsed and index in steps) or any(need.elapsed for need in row.needs):
            note = message("Elapsed days, as in {row}, are charted as working days.")
            yield tr(note, row=row.described)
            break
    for index, row in rows:
        if row.reason and not any(network.ties[leaf] for leaf in network.leaves[index]):
            note = message("A reason explains a link, so that of {row}, which has none, is unused.")
            yield tr(note, row=row.described)
            break
    if idle := next((row for index, row in rows if row.change and index not in steps), None):
        yield tr("The change order in {row} is not used, as that is no step.", row=idle.described)
    untimed = [row for index, row in rows if index in steps and row.days is None]
    if len(untimed) == len(steps):
        yield tr("No durations were found, so every step is charted as one day.")
    elif untimed:
        yield tr_n(
            "{count} step has no duration, and is charted as one day: {row}.",
            "{count} steps have no duration, and are charted as one day. The first is {row}.",
            len(untimed),
            row=untimed[0].described,
        )


def _why(before: Activity, after: Activity, rows: Sequence[Activity]) -> str:
    """The row's own reason, or else that of the nearest summary over it."""
    holder = after
    while not holder.reason and holder.parent is not None:
        holder = rows[holder.parent]
    if holder.reason:
        return holder.reason
    return tr(own_jobs.SCHEDULE_WHY, one=quoted(before.name, 34), two=quoted(after.name, 34))


def _step(step_id: str, row: Activity, rows: Sequence[Activity]) -> Step:
    part_of = "" if row.parent is None else tr("Part of {name}.", name=rows[row.parent].name)
    done_by = row.trade and tr("Done by: {trade}.", trade=row.trade)
    description = f"{row.notes or part_of} {done_by}".strip()
    if len(description) > _LONGEST_DESCRIPTION:
        description = description[: _LONGEST_DESCRIPTION - 1].rstrip() + "…"
    return Step(step_id, row.name, description, *look_for(row.name, row.trade), row.length)
