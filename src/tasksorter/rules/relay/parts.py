"""An imported job, cut to fit the board."""

from dataclasses import replace
from graphlib import TopologicalSorter
from heapq import heappop, heappush

from tasksorter.phrases import Phrase
from tasksorter.rules.arithmetic import divide_up
from tasksorter.rules.relay.jobs import ChangeOrder, Job, Step, links_among
from tasksorter.rules.relay.spec import RelaySpec
from tasksorter.rules.tuning import MOST_SLOTS, VERSION_1, Tuning

PAR_SECONDS_A_STEP = 10


def part_count(job: Job) -> int:
    return divide_up(len(job.steps), MOST_SLOTS)


def part_title(title: str, number: int | str, count: int | str) -> Phrase:
    return Phrase("{title}, part {part} of {parts}", title=title, part=number, parts=count)


def translatable_title(job_id: str, title: str) -> str:
    """A part's title as a `Phrase` again, since replays and set work store only its English."""
    _, _, number = job_id.partition("/")
    whole, is_part, count = title.rpartition(part_title("", number, ""))
    return part_title(whole, number, count) if number and is_part else title


def job_part(job: Job, number: int) -> Job:
    """Parts count from 1, and cut one right order into nearly equal lengths.

    A chain of links between two steps of a part never leaves it, so no implied order is lost.
    """
    count = part_count(job)
    if count == 1:
        return job
    order = working_order(job)
    steps = order[(number - 1) * len(order) // count : number * len(order) // count]
    ids = {step.id for step in steps}
    return replace(
        job,
        id=f"{job.id}/{number}",
        title=part_title(job.title, number, count),
        steps=tuple(steps),
        links=links_among(ids, job.links),
        change_order=_change_among(ids, job),
    )


def _change_among(ids: set[str], job: Job) -> ChangeOrder | None:
    """The change order arrives in each part that has a step or a link that it changes."""
    if not (change := job.change_order):
        return None
    affected = tuple(step for step in change.affected if step in ids)
    links = links_among(ids, change.links)
    if affected or set(links) != set(links_among(ids, job.links)):
        return ChangeOrder(change.description, affected, links)
    return None


def part_spec(job: Job, number: int, seed: int, tuning: Tuning = VERSION_1) -> RelaySpec:
    part = job_part(job, number)
    return RelaySpec((part,), PAR_SECONDS_A_STEP * len(part.steps), seed, tuning=tuning)


def working_order(job: Job) -> list[Step]:
    """The steps as listed, except that each waits for those it needs after any change order."""
    place = {step.id: index for index, step in enumerate(job.steps)}
    sorter: TopologicalSorter[int] = TopologicalSorter(dict.fromkeys(place.values(), ()))
    for link in job.final_links:
        sorter.add(place[link.after], place[link.before])
    sorter.prepare()
    ready: list[int] = []
    order = []
    while sorter.is_active():
        for index in sorter.get_ready():
            heappush(ready, index)
        index = heappop(ready)
        order.append(job.steps[index])
        sorter.done(index)
    return order
