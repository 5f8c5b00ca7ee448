"""Reads, checks and writes a player's own job."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import Field

from tasksorter.content.change_orders import ChangeFile, difference
from tasksorter.content.limits import too_many
from tasksorter.content.own import Id, id_for, parse_limited, sprite_or, to_toml
from tasksorter.errors import FileError, GameError
from tasksorter.language import as_users, message, tr
from tasksorter.rules.relay.jobs import Job, Link, LinkKind, Step
from tasksorter.rules.relay.orders import change_order_defects, defects
from tasksorter.validation import StrictSchema, validated

MOST_STEPS = 2000
MOST_LINKS = 20_000
LONGEST_STEP = 255
SCHEDULE_BRIEF = message("Put the steps of your schedule in working order.")
SCHEDULE_WHY = message("The schedule puts {one} before {two}.")

_JOB_HELP = "# A Relay job. Add a link wherever one step must come before another.\n"


class _JobFile(StrictSchema):
    id: Id | None = None
    title: str | None = Field(default=None, min_length=1)
    brief: str = ""
    picture: str = "house"
    steps: tuple[Step, ...]
    links: tuple[Link, ...] = ()
    change_order: ChangeFile | None = None


def job_from_toml(text: str, name: str) -> Job:
    limits = {"title": (MOST_STEPS, "steps"), "before": (MOST_LINKS, "links")}
    data = parse_limited(text, limits)
    if isinstance(jobs := data.get("jobs"), list):  # laid out like the game's own pools
        if len(jobs) != 1:
            refusal = message("holds {jobs} jobs, and an imported file holds one")
            raise FileError(tr(refusal, jobs=str(len(jobs))))
        data = jobs[0]
    file = validated(_JobFile, data)
    job_id, title = file.id or id_for(name), file.title or name
    change = file.change_order.applied_to(file.links) if file.change_order else None
    job = as_own_job(Job(job_id, title, file.steps, file.links, change, file.brief, file.picture))
    _check_job(job)
    return job


def as_own_job(job: Job) -> Job:
    """With texts that are never translated, and only pictures that the game has."""
    steps = tuple(
        replace(
            step,
            trade=sprite_or("trades/", step.trade, Step.trade),
            picture=sprite_or("steps/", step.picture, Step.picture),
            days=Step.days if step.days < 0 else step.days,
        )
        for step in job.steps
    )
    return as_users(replace(job, steps=steps, picture=sprite_or("jobs/", job.picture, Job.picture)))


def job_to_toml(job: Job) -> str:
    data = vars(job) | {"steps": [*map(vars, job.steps)], "links": _written(job.links)}
    if change := job.change_order:
        remove, add = map(_written, difference(job.links, change.links))
        data["change_order"] = vars(change) | {"links": None, "remove": remove, "add": add}
    return _JOB_HELP + to_toml(data)


def _written(links: Iterable[Link]) -> list[dict[str, object]]:
    """Without the fields that are as usual."""
    return [
        vars(link)
        | {"why": link.why or None, "lag": link.lag or None}
        | {"kind": None if link.kind is LinkKind.FS else link.kind.value}
        for link in links
    ]


def job_fault(job: Job) -> GameError | None:
    try:
        _check_job(job)
    except GameError as error:
        return error
    return None


def _check_job(job: Job) -> None:
    if len(job.steps) > MOST_STEPS:
        raise too_many("steps", MOST_STEPS)
    if len(job.links) > MOST_LINKS:
        raise too_many("links", MOST_LINKS)
    if defect := next(defects(job), None):
        has_subject = defect in change_order_defects(job)
        raise (GameError if has_subject else FileError)(tr(defect))
    for step in job.steps:
        if not 0 < len(step.title.strip()) <= LONGEST_STEP:
            refusal = message("step {id!r} needs a title of 1 to {most} characters")
            raise GameError(tr(refusal, id=step.id, most=LONGEST_STEP))
    for links in (job.links, job.final_links):
        if len({(link.pair, link.kind) for link in links}) < len(links):
            raise FileError(tr("links the same two steps twice"))
