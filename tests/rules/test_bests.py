from datetime import date, timedelta

import pytest

from support.games import CATALOGUE
from support.progress import after, boss_run, daily_run, level_run, settled
from tasksorter.rules.profile import BossRecord, LevelRecord, Profile


def day(number):
    return date(2027, 12, 28) + timedelta(number)  # a week from here crosses a new year


def bonuses(*runs):
    profile, paid = Profile(), []
    for run in runs:
        settlement = settled(profile, run)
        profile = settlement.profile
        paid.append(settlement.daily_bonus)
    return paid


def test_passing_a_level_opens_only_the_next():
    profile = after(level_run(1))
    assert [profile.level_open(number) for number in (1, 2, 3)] == [True, True, False]


def test_a_failed_run_pays_but_leaves_no_mark():
    profile = after(level_run(1, "B", passed=False, score=900, coins=21))
    assert (profile.record(1), profile.level_open(2), profile.coins) == (None, False, 21)


def test_best_grade_and_best_score_are_kept_apart():
    profile = after(
        level_run(1, "S", score=100),
        level_run(1, "B", score=900, pace=75),
        level_run(1, "A", score=500),
        level_run(1, "C", score=5000, passed=False),
    )
    assert profile.record(1) == LevelRecord("S", 900, pace=75)
    assert profile.stars() == 3


@pytest.mark.parametrize(("score", "new_best"), [(499, False), (500, False), (501, True)])
def test_a_new_best_must_beat_the_old(score, new_best):
    assert settled(after(level_run(score=500)), level_run(score=score)).new_best is new_best


def test_ranks():
    names = ["Beginner"] * 3 + ["Sorter"] * 3 + ["Organiser"] * 3 + ["Pro"] * 3 + ["Master"]
    assert [CATALOGUE.rank(stars).name for stars in range(13)] == names
    assert (CATALOGUE.next_rank(3).stars, CATALOGUE.next_rank(12)) == (6, None)


def test_bosses_open_in_order_and_losses_are_counted_until_a_win():
    loser = after(boss_run(passed=False), boss_run(passed=False))
    assert (loser.boss_record(1).losses_running, loser.boss_open(2)) == (2, False)
    winner = after(boss_run(health=70), boss_run(health=20), start=loser)
    assert winner.boss_record(1) == BossRecord(wins=2, best_health=70, losses_running=0)
    assert [winner.boss_open(number) for number in (1, 2, 3)] == [True, True, False]


def test_the_daily_bonus_climbs_to_130_on_day_seven():
    paid = bonuses(*(daily_run(day(n)) for n in range(9)))
    assert paid == [40, 55, 70, 85, 100, 115, 130, 130, 130]


def test_a_missed_day_restarts_the_streak():
    assert bonuses(*(daily_run(day(n)) for n in (0, 1, 3, 4))) == [40, 55, 40, 55]


def test_only_the_first_pass_of_a_date_pays_the_bonus():
    fail, win = daily_run(day(0), passed=False), daily_run(day(0))
    assert bonuses(fail, win, win, fail, win) == [0, 40, 0, 0, 0]


def test_a_failed_day_breaks_the_streak():
    runs = daily_run(day(0)), daily_run(day(1), passed=False), daily_run(day(2))
    assert bonuses(*runs) == [40, 0, 40]


def test_a_second_go_can_raise_the_best_and_pays_ordinary_coins():
    again = settled(after(daily_run(day(0), score=100)), daily_run(day(0), score=300, coins=9))
    assert (again.coins, again.new_best) == (9, True)
    assert after(daily_run(day(0), score=200), start=again.profile).dailies[day(0)].score == 300


def test_a_streak_stands_until_a_whole_day_is_missed():
    profile = after(daily_run(day(0)), daily_run(day(1)))
    assert [profile.daily_streak(day(n)) for n in (1, 2, 3)] == [2, 2, 0]
