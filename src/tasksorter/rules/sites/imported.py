"""An imported job as sites, a part at a time. Each part keeps its place in the whole schedule."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil

from tasksorter.phrases import Phrase
from tasksorter.rules.arithmetic import divide_up
from tasksorter.rules.relay.jobs import Job, Link, Step
from tasksorter.rules.relay.parts import part_title, working_order
from tasksorter.rules.relay.schedule import Bar, schedule
from tasksorter.rules.sites.defects import MOST_STEPS
from tasksorter.rules.sites.search import best_finish
from tasksorter.rules.sites.site import Crew, Site, SiteLink, SiteStep

MOST_TRIES = 3000
_CREWS = ("Ana's crew", "Bo's crew", "Cy's crew", "Di's crew")
_REST, _REST_WAITS = Phrase("Rest of the job"), Phrase("Later steps of the job wait for it.")


def site_count(job: Job) -> int:
    """Milestones need no crew and are left out, so a job of nothing else has no site."""
    steps = sum(step.days > 0 for step in job.steps)
    return min(steps, 1) if steps <= MOST_STEPS else divide_up(steps, MOST_STEPS - 1)


def job_site(job: Job, part: int = 1, crews: int = 2) -> Site:
    """Part days are rounded up, and every kind of link becomes a lag, which may be under 0.

    Earlier parts decide when a step can start, and one last step stands for the later parts. So
    the critical steps are the whole job's.
    """
    order = [replace(step, days=ceil(step.days)) for step in working_order(job)]
    links = [replace(link, lag=ceil(link.lag)) for link in job.final_links]
    whole = {bar.step.id: bar for bar in schedule(order, links).bars}
    work, count = [step for step in order if step.days > 0], site_count(job)
    chosen = work[(part - 1) * len(work) // count : part * len(work) // count]
    bars = {step.id: whole[step.id] for step in chosen}
    inside = list(_site_links(bars, order, links))
    steps = list(_steps(bars, inside))
    critical = [step for step, bar in bars.items() if bar.critical]
    if part < count:
        rest = SiteStep(f"{max(bars, key=len)}+", _REST, 1, "office", "plans")
        inside += _links_to(rest, bars, inside)
        steps.append(rest)
        critical += [rest.id] if critical else []
    site = Site(
        id=job.id if count == 1 else f"{job.id}/{part}",
        title=job.title if count == 1 else part_title(job.title, part, count),
        crews=tuple(map(Crew, _CREWS[:crews])),
        steps=tuple(steps),
        links=tuple(inside),
        best_days=0,
        promised_days=0,
        brief=job.brief,
        critical=tuple(critical),
    )
    best = best_finish(site, MOST_TRIES)
    promised = best.days + max(2, best.days // 5)
    return replace(site, best_days=best.days, promised_days=promised, proved=best.proved)


def with_phrases(site: Site) -> Site:
    """A site read from a replay, with the words that `job_site` added as a `Phrase` again."""
    steps = (replace(step, title=_REST) if step.title == _REST else step for step in site.steps)
    links = (replace(k, why=_REST_WAITS) if k.why == _REST_WAITS else k for k in site.links)
    return replace(site, steps=tuple(steps), links=tuple(links))


def _site_links(
    bars: Mapping[str, Bar], order: Sequence[Step], links: Sequence[Link]
) -> Iterator[SiteLink]:
    """One link for each pair of steps: the tightest, whether direct or through milestones."""
    days = {step.id: int(step.days) for step in order}
    onward: dict[str, list[Link]] = {step: [] for step in days}
    for link in links:
        onward[link.before].append(link)
    for first in bars:
        reached = {first: (0, "")}  # the days from its start to theirs, and why
        for step in days:
            if step in reached and (step == first or days[step] <= 0):
                for link in onward[step]:
                    gap = reached[step][0] + int(link.gap(days[step], days[link.after]))
                    if link.after not in reached or gap > reached[link.after][0]:
                        reached[link.after] = gap, link.why or reached[step][1]
        for step, (gap, why) in reached.items():
            if step != first and step in bars:
                yield SiteLink(first, step, why, gap - days[first])


def _steps(bars: Mapping[str, Bar], links: Sequence[SiteLink]) -> Iterator[SiteStep]:
    origin = min(bar.start for bar in bars.values())
    held = {k.after for k in links if bars[k.before].end + k.lag == bars[k.after].start}
    for bar in bars.values():
        step, due = bar.step, 0 if bar.step.id in held else int(bar.start - origin)
        yield SiteStep(
            step.id, step.title, int(step.days), step.trade, step.picture, not_before=due
        )


def _links_to(rest: SiteStep, bars: Mapping[str, Bar], links: Sequence[SiteLink]) -> list[SiteLink]:
    """`rest` starts a day after the last step ends, so that a step with float keeps some."""
    start = max(bar.end for bar in bars.values()) + 1
    due = {step: bar.end + bar.slack for step, bar in bars.items()}
    held = {
        k.before for k in links if due[k.before] + k.lag + bars[k.after].step.days == due[k.after]
    }
    return [
        SiteLink(step, rest.id, _REST_WAITS, max(0, int(start - day)))
        for step, day in due.items()
        if step not in held
    ]
