"""The afternoon, the dusk, the evening's shop and the end of a run."""

import pytest

from support.crunch import (
    CONTENT,
    MEMOS,
    STATS,
    TOOLS,
    choose,
    deal,
    do,
    new_run,
    skip_to,
    sort_the_rest,
    task,
)
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.afternoons import points_short
from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.modes import outcome_of

HEARTS = STATS[Stat.HEARTS]


def afternoon(*tools, **choices):
    """With one task of two hours on the calendar, no hours used, and the target met."""
    game = deal(new_run(*tools, **choices), Box.LATER)
    sort_the_rest(game)
    game.desk.day.target = 0
    return game


def evening(*tools, money=0, **choices):
    game = afternoon(*tools, **choices)
    do(game, "proceed")
    game.desk.money = money
    return game


def test_early_work_takes_half_the_time_and_scores_more_than_a_card():
    game = afternoon()
    before = game.score
    do(game, "early-1")
    assert (game.desk.calendar, game.desk.day.used) == ([], 2)
    best_card = (STATS[Stat.CARD_POINTS] + STATS[Stat.QUICK_POINTS]) * STATS[Stat.TOP_MULT]
    assert game.score - before == 2 * STATS[Stat.EARLY_POINTS] * STATS[Stat.EARLY_MULT] > best_card


@pytest.mark.parametrize(("changes", "halves"), [({"crisis": True}, 4), ({"goal": None}, 2)])
def test_a_crisis_or_junk_done_early_scores_nothing(changes, halves):
    game = afternoon("sticky-notes")
    game.desk.calendar, before = [task(game, Box.LATER, **changes)], game.score
    do(game, "early-1")
    assert (game.score, game.desk.day.used, game.desk.day.early) == (before, halves, 0)


def test_a_rest_mends_one_missing_heart_a_day_if_there_is_time():
    game = afternoon()
    assert do(game, "rest") == []
    game.desk.hearts, game.desk.day.used = 1, STATS[Stat.DAY] - STATS[Stat.REST] + 1
    assert do(game, "rest") == []
    game.desk.day.used = 0
    do(game, "rest", "rest")
    assert (game.desk.hearts, game.desk.day.used) == (2, STATS[Stat.REST])


def test_pocket_money_cannot_be_earned_in_overtime():
    game = afternoon()
    do(game, *["earn"] * 20)
    assert (game.desk.money, game.desk.halves_left) == (8 * STATS[Stat.WAGE], 0)


@pytest.mark.parametrize(("halves_over", "hearts"), [(0, 0), (1, 1), (6, 1), (7, 2)])
def test_overtime_costs_a_heart_for_every_three_hours_begun(halves_over, hearts):
    game = afternoon()
    game.desk.day.used = STATS[Stat.DAY] + halves_over
    do(game, "proceed")
    assert (game.days[0].overtime, game.desk.hearts) == (hearts, HEARTS - hearts)


@pytest.mark.parametrize(("day", "short", "hearts"), [(0, 0, 0), (0, 1, 1), (4, 1, 2)])
def test_falling_short_costs_a_heart_and_two_against_a_boss(day, short, hearts):
    game = skip_to(new_run(), day, Phase.AFTERNOON)
    game.desk.day.used, game.desk.day.target = 0, game.desk.day.points + short
    do(game, "proceed")
    assert game.desk.hearts == HEARTS - hearts


def test_the_forecast_counts_what_the_dusk_will_score_and_changes_nothing():
    game = afternoon("gold-stars", pet="mushroom")
    game.desk.day.target = 5000
    forecasts = {points_short(game.desk) for _ in range(2)}
    assert (game.desk.money, game.desk.tools[0].counts) == (0, {})
    before = game.score
    do(game, "proceed")
    assert forecasts == {5000 - game.days[0].points}
    assert game.score > before


def test_a_memo_that_raises_the_target_raises_only_its_own_days():
    game = evening()
    choose(game, MEMOS["high-hopes"])
    do(game, "proceed")
    assert game.desk.day.target > CONTENT.days[1].target
    assert game.desk.target_for(2) == CONTENT.days[2].target


def test_a_tool_is_bought_once_and_sold_for_half():
    game = evening(money=20)
    tool = game.shop.offers[1]
    do(game, "buy-2", "buy-2")
    assert ([held.perk for held in game.desk.tools], game.desk.money) == ([tool], 20 - tool.price)
    do(game, "sell-1", "sell-1")
    assert (game.desk.tools, game.desk.money) == ([], 20 - tool.price + tool.price // 2)


def test_no_discount_lets_a_tool_be_sold_at_a_profit():
    perks = (*CONTENT.memos, *CONTENT.tools, *CONTENT.pets)
    discount = sum(min(0, perk.stats.get(Stat.MARKUP, 0)) for perk in perks)
    assert all(tool.price + discount >= tool.price // 2 for tool in CONTENT.tools)


def test_buying_needs_money_and_a_free_slot():
    assert do(evening(), "buy-1", "restock") == []
    assert do(evening(*list(TOOLS)[:5], money=99), "buy-1") == []


def test_each_restock_costs_more_and_offers_only_unlocked_tools_that_are_not_held():
    game = evening("diary", money=sum(range(1, 61)), unlocked=("candle",))
    offered = set()
    while do(game, "restock"):
        assert len(set(map(id, game.shop.offers))) == 3
        offered |= {tool.id for tool in game.shop.offers}
    assert (game.desk.money, game.shop.restock_price) == (0, 61)
    assert offered == {tool.id for tool in CONTENT.tools if not tool.unlock} - {"diary"} | {
        "candle"
    }


def test_the_plain_memo_is_free_and_the_hard_one_pays_in_the_morning():
    plain, hard = evening(), evening()
    do(plain, "proceed")
    do(hard, "memo-2", "memo-3")
    assert hard.desk.money == 0
    do(hard, "proceed")
    assert plain.desk.money == 0 < hard.desk.money == hard.desk.memo.perk.pay


@pytest.mark.parametrize("phase", list(Phase)[:4])
def test_a_move_that_cannot_be_made_is_ignored(phase):
    game = skip_to(new_run(), 0, Phase.MORNING if phase is Phase.SORTING else phase)
    if phase is Phase.SORTING:
        do(game, "proceed")
    assert do(game, "aside", "go-on", "early-99", "buy-4", "sell-1", "memo-3", "rest") == []
    assert game.phase is phase


def test_with_no_hearts_the_run_is_lost():
    game = afternoon()
    game.desk.hearts, game.desk.day.target = 1, 5000
    do(game, "proceed")
    outcome = outcome_of(game)
    assert (game.phase, outcome.finished, outcome.passed, outcome.days) == ("over", True, False, 0)


def test_two_weeks_win_and_going_on_can_neither_undo_it_nor_add_to_its_score():
    game = skip_to(new_run(), 9, Phase.ENDING)
    score = game.score
    skip_to(game, 15)
    assert game.desk.day.target > game.desk.target_for(14) > CONTENT.days[-1].target
    do(game, "resign")
    outcome = outcome_of(game)
    assert (outcome.finished, outcome.passed, outcome.score) == (True, True, score)
    assert game.score > score


def test_proceeding_from_the_ending_finishes_the_run():
    game = skip_to(new_run(), 9, Phase.ENDING)
    do(game, "proceed")
    assert (game.finished, game.won) == (True, True)


def test_giving_up_early_pays_less_a_card_than_playing_on():
    def coins_a_card(day):
        game = skip_to(new_run(), day, Phase.EVENING)
        do(game, "resign")
        return outcome_of(game).coins / len(game.judged)

    assert 0 < coins_a_card(0) < coins_a_card(3) < coins_a_card(8)


@pytest.mark.parametrize(
    ("points", "pay", "aim"), [(0, 2, 300), (300, 2, 450), (450, 3, 600), (9999, 6, 1200)]
)
def test_each_bonus_past_the_target_adds_to_the_pay(points, pay, aim):
    game = skip_to(new_run(), 0, Phase.AFTERNOON)
    game.desk.day.points = points
    assert game.desk.day.stretch(points)[1] == aim
    do(game, "proceed")
    assert game.desk.money == game.days[-1].pay == pay


@pytest.mark.parametrize(("share", "pay"), [(0, 2), (1, 5)])
def test_a_beaten_boss_pays(share, pay):
    game = skip_to(new_run(), 4, Phase.AFTERNOON)
    game.desk.day.points = game.desk.day.target * share
    do(game, "proceed")
    assert game.days[-1].pay == pay


def test_a_crisis_keeps_the_streak_but_scores_nothing():
    game = new_run("dumbbell")
    sort_the_rest(deal(game, task(game, Box.NOW, crisis=True, returned=True)))
    assert (game.streak, game.score) == (1, 0)


def test_monday_names_the_goals_that_are_over():
    game = skip_to(new_run(), 4)
    before = list(game.desk.notes.goals)
    notes = skip_to(game, 5).desk.notes
    assert notes.finished == [goal for goal in before if goal not in notes.goals] != []


def test_falling_short_against_the_last_boss_loses_the_run():
    game = skip_to(new_run(), 9, Phase.AFTERNOON)
    game.desk.day.points = game.desk.day.target - 1
    do(game, "proceed")
    assert (game.finished, game.won) == (True, False)
