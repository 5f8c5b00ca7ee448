"""Everything about Relay's levels and jobs that a program can check."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import factorial

from tasksorter.content.relay import trade_names
from tasksorter.content.relay_wording import wording_problems
from tasksorter.paths import SPRITES
from tasksorter.rules import tuning
from tasksorter.rules.relay.jobs import ChangeOrder, Job, Link, Step
from tasksorter.rules.relay.orders import count_right_orders, defects
from tasksorter.rules.relay.spec import RelayLevel, RelayTier, Sector
from tasksorter.rules.sites.site import SiteLink

LONGEST_TITLE = 24
LONGEST_LINE = 80  # a brief, or a step's description
LONGEST_WHY = 100
LONGEST_CHANGE = 180
MOST_RIGHT_PERCENT = 5
CHANGE_ORDER_PERCENTS = (60, 70)

Pools = Mapping[RelayLevel, Sequence[Job]]


def check_relay(pools: Pools) -> list[str]:
    findings = list(_level_list_problems(list(pools)))
    for level, pool in pools.items():
        findings += (f"level {level.number} {problem}" for problem in _pool_problems(level, pool))
        findings += (
            f"level {level.number}, job {job.id!r}: {problem}"
            for job in pool
            for problem in check_job(job, level.steps)
        )
    jobs = [job for pool in pools.values() for job in pool]
    findings += duplicates("jobs", "id", (job.id for job in jobs))
    findings += duplicates("jobs", "title", (job.title for job in jobs))
    step_lists = (", ".join(sorted(step.title for step in job.steps)) for job in jobs)
    return findings + duplicates("jobs", "steps", step_lists)


def check_job(job: Job, steps: int) -> list[str]:
    problems = [
        *text_problems("title", job.title, LONGEST_TITLE),
        *text_problems("brief", job.brief, LONGEST_LINE),
        *picture_problems("jobs", job.picture),
        *(f"step {step.id!r} {problem}" for step in job.steps for problem in _step_problems(step)),
        *duplicates("steps", "title", (step.title for step in job.steps)),
        *link_problems(job.links),
        *wording_problems(job),
    ]
    if job.change_order:
        problems += (f"change order {problem}" for problem in _change_problems(job.change_order))
    unsound = list(defects(job))
    if len(job.steps) != steps:
        unsound.append(f"has {len(job.steps)} steps, not {steps}")
    return problems + (unsound or list(_puzzle_problems(job)))


def _level_list_problems(levels: Sequence[RelayLevel]) -> Iterator[str]:
    if [level.number for level in levels] != list(range(1, len(levels) + 1)):
        yield "the levels are not numbered in order from 1"
    if [(level.tier, level.sector) for level in levels] != list(product(RelayTier, Sector)):
        yield f"each tier, in order, needs one level of each sector: {', '.join(Sector)}"


def _pool_problems(level: RelayLevel, pool: Sequence[Job]) -> Iterator[str]:
    yield from text_problems("title", level.title, LONGEST_TITLE)
    yield from picture_problems("jobs", level.picture)
    if level.steps > tuning.MOST_SLOTS:
        yield f"has {level.steps} steps a job, and the board holds {tuning.MOST_SLOTS}"
    if len(pool) != level.pool_size:
        yield f"has {len(pool)} jobs, not {level.pool_size}"
    changed = sum(job.change_order is not None for job in pool)
    least, most = CHANGE_ORDER_PERCENTS
    if not least * len(pool) <= 100 * changed <= most * len(pool):
        yield f"has change orders on {changed} of {len(pool)} jobs, outside {least}% to {most}%"


def _step_problems(step: Step) -> Iterator[str]:
    yield from text_problems("title", step.title, LONGEST_TITLE)
    yield from text_problems("description", step.description, LONGEST_LINE)
    yield from picture_problems("steps", step.picture)
    if step.trade in trade_names():
        yield from picture_problems("trades", step.trade)
    else:
        yield f"has an unknown trade, {step.trade!r}"
    if step.days <= 0:
        yield f"takes {step.days} days, which is no time"


def link_problems(links: Sequence[Link | SiteLink]) -> Iterator[str]:
    names = [f"{link.before} before {link.after}" for link in links]
    for name, link in zip(names, links, strict=True):
        yield from (
            f"link {name!r} {problem}" for problem in text_problems("why", link.why, LONGEST_WHY)
        )
    yield from duplicates("links", "steps", names)


def _change_problems(change: ChangeOrder) -> Iterator[str]:
    yield from text_problems("description", change.description, LONGEST_CHANGE)
    if not change.affected:
        yield "affects no step"
    yield from link_problems(change.links)


def _puzzle_problems(job: Job) -> Iterator[str]:
    steps = job.step_ids
    right = count_right_orders(steps, job.links)
    yield from _too_easy(right, factorial(len(steps)))
    if change := job.change_order:
        right_after = count_right_orders(steps, change.links)
        yield from (f"change order {p}" for p in _too_easy(right_after, factorial(len(steps))))
        kept = count_right_orders(steps, job.links + change.links)
        if 2 * kept > right:
            yield f"change order makes {right - kept} of {right} right orders wrong, under half"


def _too_easy(right: int, orders: int) -> Iterator[str]:
    if 100 * right > MOST_RIGHT_PERCENT * orders:
        yield f"has {right:,} right orders of {orders:,}, over {MOST_RIGHT_PERCENT}%"


def text_problems(field: str, value: str, longest: int) -> Iterator[str]:
    if not value.strip():
        yield f"has no {field}"
    elif len(value) > longest:
        yield f"has a {field} of {len(value)} characters, over {longest}"


def picture_problems(folder: str, name: str) -> Iterator[str]:
    if not (SPRITES / folder / f"{name}.webp").is_file():
        yield f"has no sprite {folder}/{name}"


def duplicates(things: str, field: str, values: Iterable[str]) -> list[str]:
    counts = Counter(" ".join(value.casefold().split()) for value in values)
    return [f"{n} {things} share the {field} {value!r}" for value, n in counts.items() if n > 1]
