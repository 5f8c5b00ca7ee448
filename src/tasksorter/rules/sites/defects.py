"""Whatever would make a site impossible to play. The other rules assume that there is none."""

from collections.abc import Iterator

from tasksorter.rules.relay.jobs import Job, Link, Step
from tasksorter.rules.relay.orders import defects as job_defects
from tasksorter.rules.sites.site import MishapKind, Site, SiteStep

MOST_STEPS = 14
MOST_CREWS = 4
MOST_DAYS = 10_000  # with every step and wait end to end


def defects(site: Site) -> Iterator[str]:
    if len(site.steps) > MOST_STEPS or len(site.links) > MOST_STEPS**2:
        yield f"has over {MOST_STEPS} steps or {MOST_STEPS**2} links"
        return
    if not 1 <= len(site.crews) <= MOST_CREWS:
        yield f"has {len(site.crews)} crews, not 1 to {MOST_CREWS}"
    steps = tuple(Step(step.id, step.title) for step in site.steps)
    links = tuple(Link(link.before, link.after) for link in site.links)
    yield from job_defects(Job(site.id, site.title, steps, links))
    for step in site.steps:
        yield from (f"step {step.id!r} {defect}" for defect in _step_defects(step, site))
    if mishap := site.mishap:
        if mishap.days < 1 or mishap.day < 0:
            yield "has a mishap that takes no time, or comes before the first day"
        if mishap.kind is not MishapKind.RAIN and mishap.step not in site.step_ids:
            yield f"has a mishap at an unknown step, {mishap.step!r}"
    if site.budget < 0:
        yield "has a budget under 0"
    if is_too_long(site):
        yield f"could last over {MOST_DAYS:,} days"


def is_too_long(site: Site) -> bool:
    work = sum(step.days for step in site.steps) + (site.mishap.days if site.mishap else 0)
    waits = sum(abs(link.lag) for link in site.links)
    return work + waits + max((step.not_before for step in site.steps), default=0) > MOST_DAYS


def _step_defects(step: SiteStep, site: Site) -> Iterator[str]:
    if step.days < 1 or step.not_before < 0:
        yield "takes no time, or is due before the first day"
    if step.shortcut and not (0 < step.shortcut.saves < step.days and step.shortcut.cost >= 0):
        yield "has a shortcut that saves no day, saves every day or costs under 0"
    if not any(map(step.suits, site.crews)):
        yield "needs a specialist that the site lacks"
    if step.uses_kit and not site.kit:
        yield "uses kit that the site lacks"
