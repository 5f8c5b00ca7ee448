"""The one place where the profile changes: coins, records, missions and badges."""

from dataclasses import dataclass, replace
from datetime import date

from tasksorter.rules import tuning
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.crunch.content import Perk
from tasksorter.rules.facts import (
    Bought,
    Equipped,
    Fact,
    GoalsOpened,
    HeroChosen,
    ListSorted,
    Named,
    ProgressReset,
    RelayBegun,
    RelayFinished,
    Rerolled,
    RunFinished,
    Seen,
    SiteFinished,
    ToolUnlocked,
    run_mark,
)
from tasksorter.rules.figures import (
    badge_progress,
    relay_figures,
    run_figures,
    standing,
    with_peaks,
    with_totals,
)
from tasksorter.rules.gear import Item, Slot
from tasksorter.rules.goals import Badge, Figures, Measure, Mission
from tasksorter.rules.milestones import Milestone, milestones
from tasksorter.rules.missions import advance_missions, fill_missions, replace_mission, spent_kinds
from tasksorter.rules.modes.base import with_worn_bonus
from tasksorter.rules.modes.crunch import open_pressures, with_tool
from tasksorter.rules.profile import Profile


@dataclass(frozen=True)
class Settlement:
    """The new profile, and the rewards to show the player."""

    profile: Profile
    coins: int = 0  # everything paid: the run, the daily bonus and missions
    daily_bonus: int = 0
    new_best: bool = False
    missions: tuple[Mission, ...] = ()
    badges: tuple[Badge, ...] = ()
    unlocked: tuple[Item, ...] = ()
    first_relay: bool = False  # no Relay level had been completed before this run
    rematch: bool = False  # a win over a boss whose prize had already been paid that day
    pressures: tuple[Perk, ...] = ()  # of Crunch Time, newly opened
    milestones: tuple[Milestone, ...] = ()


def settle(profile: Profile, fact: Fact, catalogue: Catalogue) -> Settlement:
    """A fact that does not hold for this profile, such as an unaffordable buy, changes nothing."""
    profile = fill_missions(profile, catalogue)
    if isinstance(fact, RunFinished):
        settlement = _settle_run(profile, fact, catalogue)
    elif isinstance(fact, RelayFinished):
        settlement = _settle_relay(profile, fact, catalogue)
    elif isinstance(fact, SiteFinished):
        settlement = _settle_site(profile, fact, catalogue)
    elif isinstance(fact, ToolUnlocked):
        settlement = Settlement(with_tool(profile, fact.tool, catalogue))
    else:
        settlement = Settlement(fill_missions(_change(profile, fact, catalogue), catalogue))
    settlement = replace(settlement, milestones=milestones(profile, settlement.profile, catalogue))
    unlocked = tuple(
        item
        for item in catalogue.items.values()
        if settlement.profile.through(item.gate) and not profile.through(item.gate)
    )
    before, after = (open_pressures(each, catalogue) for each in (profile, settlement.profile))
    settlement = replace(settlement, unlocked=unlocked, pressures=after[len(before) :])
    return _award_badges(settlement, catalogue)


def _settle_run(profile: Profile, run: RunFinished, catalogue: Catalogue) -> Settlement:
    if run.kept_as:
        mark = run_mark(run.kept_as)
        if mark not in profile.seen:
            return Settlement(profile)
        profile = replace(profile, seen=tuple(each for each in profile.seen if each != mark))
    entered = run.mode.enter(profile, run.outcome, run.pace)
    if not run.mode.earns(catalogue):
        return Settlement(entered.profile, new_best=entered.new_best)
    payment = run.mode.pay(entered.profile, run.outcome, run.day, catalogue)
    figures = run_figures(run.mode, run.outcome)
    settlement = _pay(payment.profile, payment.coins + entered.bonus, figures, catalogue, run.day)
    return replace(
        settlement, daily_bonus=entered.bonus, new_best=entered.new_best, rematch=payment.rematch
    )


def _settle_relay(profile: Profile, run: RelayFinished, catalogue: Catalogue) -> Settlement:
    before, outcome = profile.relay, run.outcome
    if not (outcome.finished and before.level_open(run.level)):
        return Settlement(profile)
    entered = replace(profile, relay=before.with_completion(run.level, outcome, run.day, run.pace))
    old = before.records.get(run.level)
    coins = with_worn_bonus(outcome.coins, profile, catalogue)
    return replace(
        _pay(entered, coins, relay_figures(outcome), catalogue, run.day),
        new_best=old is not None and outcome.score > old.score,
        first_relay=not before.records,
    )


def _settle_site(profile: Profile, run: SiteFinished, catalogue: Catalogue) -> Settlement:
    """Only a new star pays, because a site that has been solved can be repeated in seconds."""
    before = profile.sites
    if not (run.outcome.passed and before.is_open(run.number)):
        return Settlement(profile)
    after = before.with_pass(run.number, run.outcome)
    each = catalogue.sites[run.number].star_coins(catalogue.tuning)
    coins = with_worn_bonus((after.stars - before.stars) * each, profile, catalogue)
    old = before.records.get(run.number)
    return replace(
        _pay(replace(profile, sites=after), coins, {}, catalogue, run.day),
        new_best=old is not None and run.outcome.days < old.days,
    )


def _pay(
    profile: Profile, coins: int, figures: Figures, catalogue: Catalogue, today: date | None
) -> Settlement:
    """Bank a run's coins and count its figures towards missions and badges."""
    paid = with_totals(with_peaks(replace(profile, coins=profile.coins + coins), figures), figures)
    paid, missions = advance_missions(paid, figures, catalogue, today)
    return Settlement(paid, coins=paid.coins - profile.coins, missions=missions)


def _award_badges(settlement: Settlement, catalogue: Catalogue) -> Settlement:
    profile = with_peaks(settlement.profile, standing(settlement.profile, catalogue))
    earned = tuple(
        badge
        for badge in catalogue.badges.values()
        if badge.id not in profile.badges and badge_progress(profile, badge) >= badge.target
    )
    profile = replace(
        profile,
        badges=(*profile.badges, *(badge.id for badge in earned)),
        goals_news=profile.goals_news or bool(earned or settlement.missions),
    )
    return replace(settlement, profile=profile, badges=earned)


def _change(profile: Profile, fact: Fact, catalogue: Catalogue) -> Profile:
    match fact:
        case Bought(item_id):
            return _buy(profile, catalogue.items[item_id])
        case Equipped(slot, item_id) if _may_wear(profile, slot, item_id, catalogue):
            return replace(profile, gear=profile.gear.wearing(slot, item_id))
        case Named() | HeroChosen():
            return _change_hero(profile, fact)
        case Rerolled(kind, day) if _may_reroll(profile, fact):
            spent = spent_kinds(profile, catalogue, day)
            return replace(replace_mission(profile, kind, catalogue, spent), rerolled_on=day)
        case Seen(what) if what not in profile.seen:
            return replace(profile, seen=(*profile.seen, what))
        case RelayBegun(level) if profile.relay.level_open(level):
            return replace(profile, relay=profile.relay.with_attempt(level))
        case ListSorted():
            return with_peaks(profile, {Measure.LIST_SORTED: 1})
        case GoalsOpened():
            return replace(profile, goals_news=False)
        case ProgressReset():
            return Profile()
    return profile


def _change_hero(profile: Profile, fact: Named | HeroChosen) -> Profile:
    if isinstance(fact, HeroChosen):
        return replace(profile, hero=fact.hero)
    name = " ".join(fact.name.split())[: tuning.HERO_NAME_LENGTH]
    return replace(profile, name=name or profile.name)


def _buy(profile: Profile, item: Item) -> Profile:
    if not profile.can_buy(item):
        return profile
    return replace(
        profile,
        coins=profile.coins - item.price,
        owned=(*profile.owned, item.id),
        gear=profile.gear.wearing(item.slot, item.id),
    )


def _may_wear(profile: Profile, slot: Slot, item_id: str | None, catalogue: Catalogue) -> bool:
    return item_id is None or (item_id in profile.owned and catalogue.items[item_id].slot is slot)


def _may_reroll(profile: Profile, reroll: Rerolled) -> bool:
    active = any(mission.kind == reroll.kind for mission in profile.missions)
    return active and profile.rerolled_on != reroll.day
