"""Missions and badges."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from support.games import CATALOGUE, holding, plain_round, play
from support.progress import after, boss_run, crunch_run, daily_run, level_run, settled
from tasksorter.rules.cards import Special
from tasksorter.rules.facts import Bought, GoalsOpened, Rerolled, ToolUnlocked
from tasksorter.rules.goals import Mission
from tasksorter.rules.missions import fill_missions, mission_text
from tasksorter.rules.outcome import Counts
from tasksorter.rules.profile import Profile

DAY = date(2027, 3, 1)
NEWCOMER = fill_missions(Profile(), CATALOGUE)
UNLOCKS = [ToolUnlocked(tool.id) for tool in CATALOGUE.crunch.tools if tool.unlock]
PETS = [Bought(pet) for pet in ("duck", "kitten", "mushroom", "hatchling", "bunny")]


def days(count):
    return [daily_run(DAY + timedelta(n)) for n in range(count)]


def kinds(profile):
    return [mission.kind for mission in profile.missions]


def on_mission(kind, target):
    """A profile with this mission for 77 coins, beside two that no test can finish."""
    spares = [other for other in ("score", "golden", "later") if other != kind][:2]
    missions = (Mission(kind, target, 77), *(Mission(other, 10**9, 1) for other in spares))
    return Profile(missions=missions, missions_drawn=3)


def offered(profile):
    """The missions met in rerolling once a day for a long while."""
    met = set()
    for n in range(150):
        profile = after(Rerolled(profile.missions[n % 3].kind, DAY + timedelta(n)), start=profile)
        assert len(set(kinds(profile))) == 3
        met.update(profile.missions)
    return met


@pytest.mark.parametrize(
    ("kind", "target", "short", "enough"),
    [
        ("perfects", 5, level_run(perfects=4), level_run(perfects=5)),
        ("streak", 5, level_run(best_streak=4), level_run(best_streak=5)),
        ("score", 6000, level_run(score=5999), level_run(score=6000)),
        ("right", 30, level_run(right=14), level_run(right=2)),
        ("later", 7, level_run(later=3), level_run(later=1)),
        ("golden", 3, level_run(golden=1), boss_run(golden=1)),
        ("frozen", 3, level_run(thawed=1), level_run(thawed=1)),
        ("boss-health", 40, boss_run(health=39), boss_run(health=40)),
        ("boss-health", 40, boss_run(health=90, passed=False), boss_run(health=90)),
        ("grade-a", 1, level_run(grade="B"), level_run(grade="A")),
        ("grade-a", 1, level_run(grade="A", passed=False), level_run(grade="S")),
        ("grade-s", 1, level_run(grade="A"), level_run(grade="S")),
        ("flawless", 1, level_run(right=20, covered=1), level_run(right=10)),
        ("boss", 1, boss_run(passed=False), boss_run()),
        ("daily", 1, level_run(), daily_run(DAY)),
        ("crunch-days", 5, crunch_run(days=4), crunch_run(days=5)),
        ("crunch-early", 8, crunch_run(done_early=3), crunch_run(done_early=2)),
        ("right", 30, crunch_run(right=14), crunch_run(right=2)),
        ("score", 6000, crunch_run(score=90_000), level_run(score=6000)),
    ],
)
def test_a_mission_pays_with_the_run_that_finishes_it_and_is_replaced(kind, target, short, enough):
    before = after(short, short, start=on_mission(kind, target))
    assert (before.coins, kinds(before)[0]) == (0, kind)
    done = settled(before, enough)
    assert [mission.kind for mission in done.missions] == [kind]
    assert done.profile.coins == done.coins == 77 + done.daily_bonus
    assert kind not in kinds(done.profile)
    assert len(set(kinds(done.profile))) == 3


def test_a_run_under_half_accuracy_advances_nothing():
    mashed = level_run(passed=False, right=40, wrong=41, best_streak=9, later=20)
    assert after(mashed, start=NEWCOMER) == NEWCOMER
    half = level_run(passed=False, right=4, wrong=4)
    assert after(half, start=on_mission("right", 30)).missions[0].progress == 4


def test_three_missions_can_finish_together_and_their_successors_start_from_nothing():
    done = settled(NEWCOMER, level_run(right=99, best_streak=99, later=99))
    assert done.coins == 120
    assert [mission.progress for mission in done.profile.missions] == [0, 0, 0]
    assert not set(kinds(done.profile)) & set(kinds(NEWCOMER))


@pytest.mark.parametrize(
    ("finished", "target", "coins"),
    [(3, 30, 40), (4, 60, 70), (7, 60, 70), (8, 120, 110), (12, 150, 138), (40, 360, 330)],
)
def test_targets_step_up_after_every_four_finished(finished, target, coins):
    met = offered(replace(NEWCOMER, missions_finished=finished))
    assert max((m.target, m.coins) for m in met if m.kind == "right") == (target, coins)


def test_only_what_the_player_can_already_do_is_offered():
    assert not {"frozen", "daily"} & {mission.kind for mission in offered(NEWCOMER)}
    assert {"frozen", "daily"} <= {mission.kind for mission in offered(after(level_run(1)))}
    for levels, is_offered in (([1], False), ([1, 2], True)):
        met = {mission.kind for mission in offered(after(*map(level_run, levels)))}
        assert ("crunch-days" in met, "crunch-early" in met) == (is_offered, is_offered)


@pytest.mark.parametrize("by", ["reroll", "level", "daily"])
def test_the_daily_is_not_asked_for_on_a_day_when_it_has_been_played(by):
    def dealt(today):
        fact = {
            "reroll": Rerolled("right", today),
            "level": replace(level_run(), day=today),
            "daily": replace(daily_run(DAY), day=today),
        }[by]
        played = after(level_run(), daily_run(DAY))
        start = replace(played, missions=on_mission("right", 1).missions)
        return {kinds(after(fact, start=replace(start, missions_drawn=n)))[0] for n in range(3, 80)}

    assert dealt(DAY + timedelta(1)) - dealt(DAY) == {"daily"}


def test_finishing_the_daily_pays_its_mission_and_deals_another():
    start = replace(after(level_run()), missions=on_mission("daily", 1).missions)
    finished = after(replace(daily_run(DAY), day=DAY), start=start)
    assert "daily" in kinds(start)
    assert "daily" not in kinds(finished)
    assert finished.missions_finished > start.missions_finished


def test_one_reroll_a_day_is_free():
    first, second, third = kinds(NEWCOMER)
    once = after(Rerolled(second, DAY), start=NEWCOMER)
    assert (kinds(once)[::2], once.coins) == ([first, third], 0)
    assert second not in kinds(once)
    assert after(Rerolled(first, DAY), start=once) == once
    assert first not in kinds(after(Rerolled(first, DAY + timedelta(1)), start=once))


def test_rerolling_a_mission_that_has_gone_keeps_the_days_reroll():
    assert after(Rerolled("grade-s", DAY), start=NEWCOMER) == NEWCOMER


def test_a_mission_that_the_game_no_longer_has_is_replaced():
    profile = fill_missions(on_mission("retired", 1), CATALOGUE)
    assert "retired" not in kinds(profile)
    assert len(profile.missions) == 3


def test_a_mission_reads_with_its_target():
    assert mission_text(Mission("score", 15_000, 70), CATALOGUE) == "Score 15,000 in one round"


def test_what_goals_count_is_read_from_the_cards():
    round_ = plain_round()
    play(round_, "+" * 20, 1200)
    play(round_, "-" * 20, 300)
    play(round_, "+" * 20, 1201)
    counts = Counts.of(round_.judged)
    assert (counts.right, counts.later, counts.perfects, counts.best_streak) == (40, 10, 20, 20)
    frozen = holding(Special.FROZEN)
    play(frozen, "+-")
    assert Counts.of(frozen.judged).thawed == 2


@pytest.mark.parametrize(
    ("badge", "facts"),
    [
        ("first-level", [level_run(passed=False), level_run()]),
        ("all-levels", [level_run(n) for n in (1, 1, 2, 3, 4)]),
        ("all-s", [*(level_run(n, "S") for n in (1, 2, 3)), level_run(4, "A"), level_run(4, "S")]),
        ("first-boss", [boss_run(passed=False), boss_run()]),
        ("all-bosses", [boss_run(n) for n in (1, 1, 2, 3, 4)]),
        ("streak-8", [level_run(best_streak=n) for n in (7, 7, 8)]),
        ("perfect-15", [level_run(perfects=n) for n in (14, 14, 15)]),
        ("flawless", [level_run(right=9), level_run(right=10)]),
        ("later-50", [level_run(later=n) for n in (25, 24, 1)]),
        ("golden-25", [level_run(golden=n) for n in (12, 12, 1)]),
        ("frozen-25", [level_run(thawed=n) for n in (12, 12, 1)]),
        ("daily-3", days(3)),
        ("daily-7", days(7)),
        ("pets-5", [level_run(coins=5000), Bought("dagger"), *PETS]),
        ("crunch-week", [crunch_run(days=n) for n in (4, 4, 5)]),
        ("crunch-win", [crunch_run(passed=False), crunch_run()]),
        ("crunch-early", [crunch_run(done_early=n) for n in (50, 49, 1)]),
        ("crunch-overtime", [crunch_run(days=n) for n in (11, 11, 12)]),
        ("crunch-top", [crunch_run(4), crunch_run(5, passed=False), crunch_run(5)]),
        ("crunch-tools", [level_run(coins=50_000), *UNLOCKS[:10]]),
        ("coins-1000", [level_run(coins=999), level_run(coins=1)]),
    ],
)
def test_a_badge_is_won_once_by_the_fact_that_earns_it(badge, facts):
    almost = after(*facts[:-1])
    assert badge not in almost.badges
    won = settled(almost, facts[-1])
    assert badge in [earned.id for earned in won.badges]
    assert after(facts[-1], start=won.profile).badges.count(badge) == 1


def test_the_coins_badge_is_for_holding_them_and_outlasts_them():
    assert "coins-1000" not in after(level_run(coins=900), *PETS[:1], level_run(coins=200)).badges
    assert "coins-1000" in after(level_run(coins=1000), *PETS[:1]).badges


def test_news_of_a_badge_lasts_until_the_goals_are_opened():
    assert after(level_run(), level_run()).goals_news
    assert not after(level_run(), GoalsOpened()).goals_news
