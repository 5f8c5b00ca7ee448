"""The search and the chart, against trying every plan and working each out a day at a time."""

from dataclasses import replace
from itertools import combinations, combinations_with_replacement, pairwise, permutations

import pytest

from support.sites import link, played, random_site, site, step
from tasksorter.rules.sites.chart import Past, chart_of
from tasksorter.rules.sites.plan import Plan
from tasksorter.rules.sites.search import best_finish


def every_plan(site):
    offers = [each.id for each in site.steps if each.shortcut]
    bought = [frozenset(c) for n in range(site.budget + 1) for c in combinations(offers, n)]
    size = len(site.steps)
    for order in permutations(site.step_ids):
        for cuts in combinations_with_replacement(range(size + 1), len(site.crews) - 1):
            lanes = tuple(order[a:b] for a, b in pairwise((0, *cuts, size)))
            pairs = zip(site.crews, lanes, strict=True)
            if all(site.step(name).suits(crew) for crew, lane in pairs for name in lane):
                yield from (Plan(lanes, shortened) for shortened in bought)


def day_by_day(site, plan):
    """Each step's first day and the day after its last, or None if the crews get stuck."""
    trouble = site.mishap
    kind, target = (trouble.kind, trouble.step) if trouble else ("", "")
    left, due = {}, {}
    for each in site.steps:
        lost = trouble.days if each.id == target else 0
        left[each.id] = each.days - (each.id in plan.shortened) + lost * (kind == "inspection")
        due[each.id] = each.not_before + lost * (kind == "delivery")
    needs = [(k.before, k.after, k.lag) for k in site.links]
    needs += [(*pair, 0) for lane in plan.lanes for pair in pairwise(lane)]
    starts, ends, queue = {}, {}, []
    for day in range(100):
        wet = kind == "rain" and trouble.day <= day < trouble.day + trouble.days
        workable = [
            each
            for each in site.steps
            if left[each.id]
            and day >= due[each.id]
            and not (wet and each.outdoors)
            and all(ends.get(a, 999) + lag <= day for a, b, lag in needs if b == each.id)
        ]
        queue += [each for each in workable if each.uses_kit and each not in queue]
        has_kit = next((each for each in queue if left[each.id]), None)
        for each in workable:
            if not each.uses_kit or each is has_kit:
                starts.setdefault(each.id, day)
                left[each.id] -= 1
                if not left[each.id]:
                    ends[each.id] = day + 1
        if len(ends) == len(site.steps):
            return {name: (starts[name], ends[name]) for name in ends}
    return None


@pytest.mark.parametrize("seed", range(40))
def test_every_plan_charts_and_plays_as_it_is_worked_day_by_day(seed):
    site = random_site(seed, 4)
    for plan in list(every_plan(site))[seed % 3 :: 3]:
        chart, worked = chart_of(site, plan, Past(mishap=site.mishap)), day_by_day(site, plan)
        assert (chart.broken is None) == (worked is not None)
        if worked:
            for bars in (chart.bars, played(site, plan).chart.bars):
                assert {name: (bar.start, bar.end) for name, bar in bars.items()} == worked


@pytest.mark.parametrize(("seed", "size", "crews"), [(n, 5 - n % 2, 2 + n % 2) for n in range(30)])
def test_the_search_finds_the_best_of_every_plan(seed, size, crews):
    site = random_site(seed, size, crews)
    charts = (chart_of(site, plan, Past(mishap=site.mishap)) for plan in every_plan(site))
    soonest = min(chart.days for chart in charts if not chart.broken)
    best = best_finish(site)
    assert played(site, best.plan).outcome().days == best.days == soonest
    assert best.proved or site.kit


@pytest.mark.parametrize("seed", [n for n in range(30) if random_site(n, 4).mishap])
def test_no_replanning_beats_a_proved_finish(seed):
    site = random_site(seed, 4)
    best, plans, seen = best_finish(site), list(every_plan(site)), set()
    finishes = []
    for first in plans:
        game = played(site, first)
        finishes += [game.chart.days] if game.finished else []
        if game.mishap_day is None:
            continue
        starts = {name: day for name, day in game.past.starts.items() if day < game.mishap_day}
        begun = tuple(tuple(name for name in lane if name in starts) for lane in first.lanes)
        state = (begun, first.shortened & set(starts), game.mishap_day)
        if state in seen:
            continue
        seen.add(state)
        for second in plans:
            heads = tuple(lane[: len(b)] for lane, b in zip(second.lanes, begun, strict=True))
            if (heads, second.shortened & set(starts)) == state[:2]:
                chart = chart_of(site, second, Past(game.mishap_day, site.mishap, starts))
                finishes += [] if chart.broken else [chart.days]
    assert min(finishes) == best.days or not best.proved


@pytest.mark.parametrize("seed", range(30))
def test_slack_is_how_late_a_step_can_start_without_moving_the_finish(seed):
    site = replace(random_site(seed, 7), kit=None)
    site = replace(site, steps=tuple(replace(each, uses_kit=False) for each in site.steps))
    plan = best_finish(site).plan
    chart = chart_of(site, plan, Past(mishap=site.mishap))
    for name, bar in chart.bars.items():
        on_time = chart_of(site, plan, Past(0, site.mishap, {name: bar.start + bar.slack}))
        late = chart_of(site, plan, Past(0, site.mishap, {name: bar.start + bar.slack + 1}))
        assert on_time.days == chart.days
        assert late.days > chart.days or site.mishap.kind == "rain"


def test_a_short_search_gives_a_real_plan_and_claims_no_proof():
    hard = site(*(step(name, 2 * n + 2) for n, name in enumerate("abcdefghijklmn")))
    best = best_finish(hard, most_tries=50)
    assert (best.proved, played(hard, best.plan).outcome().days) == (False, best.days)


def test_a_step_that_may_start_before_the_one_it_follows_leaves_the_best_unproved():
    assert not best_finish(site(step("a", 1), step("b", 5), links=[link("ab", -5)])).proved
