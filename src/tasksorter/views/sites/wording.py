"""What Site Manager says about a step, a link and a refused move."""

from collections.abc import Iterable, Iterator

from tasksorter.language import listed, number, tr, tr_n
from tasksorter.rules.sites.chart import Bar, Wait
from tasksorter.rules.sites.events import Refusal, Refused
from tasksorter.rules.sites.site import MishapKind, Site, SiteLink, SiteStep
from tasksorter.ui.wording import days_text, job_text, order_text


def money_text(dollars: int) -> str:
    return tr("${amount}", amount=number(dollars))


def site_kind(site: Site) -> str:
    return tr("Site {number}", number=site.number) if site.number else tr("My job")


def titles(site: Site, steps: Iterable[str]) -> str:
    return listed([tr("“{title}”", title=job_text(site.step(step).title)) for step in steps])


def link_text(site: Site, link: SiteLink) -> str:
    before, after = (job_text(site.step(step).title) for step in (link.before, link.after))
    return order_text(before, after)


def step_facts(site: Site, step: SiteStep) -> Iterator[str]:
    """Everything that limits when it can be done, and by whom, a sentence each."""
    links = [link for link in site.links if link.after == step.id]
    if at_once := [link.before for link in links if not link.lag]:
        yield tr("After {steps}.", steps=titles(site, at_once))
    for link in links:
        days, before = days_text(abs(link.lag)), titles(site, [link.before])
        if link.lag > 0:
            yield tr("Waits {days} after {step}.", days=days, step=before)
        elif link.lag < 0:
            yield tr("Can start {days} before {step} ends.", days=days, step=before)
    if step.not_before:
        yield tr("Not before day {day}.", day=step.not_before + 1)
    elif not links:
        yield tr("Can start at once.")
    if step.specialist:
        yield _specialists(site, step)
    if step.uses_kit and site.kit:
        yield tr("Shares: {kit}.", kit=job_text(site.kit.name))
    if step.outdoors and site.mishap and site.mishap.kind is MishapKind.RAIN:
        yield tr("Rain stops it.")


def bar_text(site: Site, bar: Bar, *, whole_plan: bool) -> str:
    """What holds it up, if that is not plain from the chart, and its slack."""
    if bar.wait is Wait.KIT and site.kit:
        return tr("Waiting for: {kit}", kit=job_text(site.kit.name))
    if bar.critical:
        return tr("Critical") if whole_plan else tr("Critical so far")
    return tr_n("{count} day to spare", "{count} days to spare", bar.slack)


def place_text(site: Site, bar: Bar) -> str:
    """What the chart shows of it."""
    crew, first = job_text(site.crews[bar.crew].name), bar.start + 1
    if bar.end <= first:
        return tr("{crew}, day {day}", crew=crew, day=first)
    return tr("{crew}, days {first} to {last}", crew=crew, first=first, last=bar.end)


def refusal_text(site: Site, refused: Refused) -> str:
    match refused:
        case Refused(link=SiteLink() as link):
            return link_text(site, link)
        case Refused(Refusal.SPECIALIST, str(step)):
            return _specialists(site, site.step(step))
        case Refused(Refusal.UNPLACED, str(step)):
            return tr("{step} has no crew yet.", step=titles(site, [step]))
        case Refused(Refusal.STARTED):
            return tr("Work that has started cannot be changed.")
        case Refused(Refusal.BUDGET):
            return tr("There is not enough money left.")
    return ""


def _specialists(site: Site, step: SiteStep) -> str:
    names = [job_text(crew.name) for crew in site.crews if step.suits(crew)]
    return tr("Only {crews} can do it.", crews=listed(names))
