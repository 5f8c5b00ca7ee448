"""Everything about Site Manager's sites that a program can check."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from tasksorter.content.buildings import buildings
from tasksorter.content.relay import trade_names
from tasksorter.content.relay_check import (
    LONGEST_LINE,
    LONGEST_TITLE,
    LONGEST_WHY,
    duplicates,
    link_problems,
    picture_problems,
    text_problems,
)
from tasksorter.rules.sites.chart import Past, chart_of
from tasksorter.rules.sites.defects import defects
from tasksorter.rules.sites.difficulty import longest_first_days, lucky_orders
from tasksorter.rules.sites.search import best_finish
from tasksorter.rules.sites.site import Site, SiteStep

FEWEST_STEPS = 6
FEWEST_CREWS = 2
FEWEST_PLAIN = 8
FIRST_HARD_SITE = 7
RANDOM_ORDERS = 300
MOST_LUCKY_PERCENT = 10


@dataclass(frozen=True)
class Measures:
    """Random orders and "longest step first" are given the best plan's shortcuts."""

    best_days: int
    proved: bool
    lucky_orders: int  # of `RANDOM_ORDERS`
    longest_first_days: int


@cache
def measure(site: Site) -> Measures:
    best = best_finish(site)
    site, bought = replace(site, best_days=best.days), best.plan.shortened
    lucky = lucky_orders(site, bought, RANDOM_ORDERS)
    return Measures(best.days, best.proved, lucky, longest_first_days(site, bought))


def check_sites(sites: Sequence[Site]) -> list[str]:
    findings = [f"site {site.number}: {problem}" for site in sites for problem in check_site(site)]
    if [site.number for site in sites] != list(range(1, len(sites) + 1)):
        findings.append("the sites are not numbered in order from 1")
    for field in ("id", "title", "lesson"):
        findings += duplicates("sites", field, (getattr(site, field) for site in sites))
    if (plain := sum(site.plain for site in sites)) < FEWEST_PLAIN:
        findings.append(f"{plain} sites are plain, under {FEWEST_PLAIN}")
    hard = [measure(site) for site in sites[FIRST_HARD_SITE - 1 :] if not any(defects(site))]
    solved = sum(each.longest_first_days <= each.best_days for each in hard)
    if 2 * solved > len(hard):
        findings.append(f"longest step first solves {solved} of {len(hard)} later sites, over half")
    return findings


def check_site(site: Site) -> list[str]:
    problems = [
        *text_problems("title", site.title, LONGEST_TITLE),
        *text_problems("brief", site.brief, LONGEST_LINE),
        *text_problems("lesson", site.lesson, LONGEST_LINE),
        *(f"step {step.id!r} {problem}" for step in site.steps for problem in _step_problems(step)),
        *duplicates("steps", "title", (step.title for step in site.steps)),
        *duplicates("steps", "picture", (step.picture for step in site.steps)),
        *link_problems(site.links),
    ]
    if site.building not in buildings().kinds:
        problems.append(f"has an unknown building, {site.building!r}")
    if site.kit:
        problems += picture_problems("steps", site.kit.picture)
    if site.mishap:
        problems += text_problems("warning", site.mishap.warning, LONGEST_WHY)
        problems += text_problems("news", site.mishap.news, LONGEST_WHY)
    if len(site.steps) < FEWEST_STEPS or len(site.crews) < FEWEST_CREWS:
        problems.append(f"has under {FEWEST_STEPS} steps or {FEWEST_CREWS} crews")
    return problems + (list(defects(site)) or list(_puzzle_problems(site)))


def _step_problems(step: SiteStep) -> Iterator[str]:
    yield from text_problems("title", step.title, LONGEST_TITLE)
    yield from picture_problems("steps", step.picture)
    if step.trade not in trade_names():
        yield f"has an unknown trade, {step.trade!r}"
    if step.shortcut:
        yield from text_problems("how", step.shortcut.how, LONGEST_LINE)


def _puzzle_problems(site: Site) -> Iterator[str]:
    found = measure(site)
    if not found.proved:
        yield "has a best finish that the search cannot prove"
    if found.best_days != site.best_days:
        yield f"has best_days of {site.best_days}, but its best finish is {found.best_days}"
    if len(set(site.star_days)) < len(site.star_days) or site.promised_days < site.best_days:
        yield "promises a day too soon for one, two and three stars to differ"
    too_lucky = 100 * found.lucky_orders > MOST_LUCKY_PERCENT * RANDOM_ORDERS
    if too_lucky and (site.number or 0) >= FIRST_HARD_SITE:
        share = f"{found.lucky_orders} of {RANDOM_ORDERS} random orders"
        yield f"is solved by {share}, over {MOST_LUCKY_PERCENT}%"
    if mishap := site.mishap:
        untroubled = best_finish(replace(site, mishap=None))
        if found.best_days >= untroubled.days + mishap.days:
            yield "has a mishap from which no slack saves a day"
        if chart_of(site, untroubled.plan, Past(mishap=mishap)).days <= found.best_days:
            yield "has a mishap that a plan can ignore"
