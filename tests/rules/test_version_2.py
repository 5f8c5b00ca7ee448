"""The rules that version 2 added. Its figures are in test_balance.py."""

import json
from dataclasses import replace
from datetime import date

import pytest

from support.games import (
    CATALOGUE,
    EXPERT,
    RELEASED,
    boss_fight,
    holding,
    level,
    of_type,
    plain_round,
    play,
    times,
)
from tasksorter.protocol.save import SAVE
from tasksorter.rules.bosses import BossFumbled, PlayerHurt
from tasksorter.rules.cards import CRACK, Special
from tasksorter.rules.events import Judged, Verdict
from tasksorter.rules.facts import RunFinished
from tasksorter.rules.gear import Loadout, Perks
from tasksorter.rules.missions import fill_missions
from tasksorter.rules.modes import BossMode, RushMode, outcome_of, start_game
from tasksorter.rules.profile import Profile
from tasksorter.rules.settle import settle
from tasksorter.rules.versus import Versus, VersusTerms, versus_spec

TUNING = CATALOGUE.tuning
NO_MISSIONS = replace(CATALOGUE, tuning=replace(TUNING, active_missions=0))
MONDAY, TUESDAY = date(2027, 3, 1), date(2027, 3, 2)


def shielded(marks, **spec):
    round_ = plain_round(perks=Perks(covers=5), tuning=TUNING, card_limit=len(marks), **spec)
    play(round_, marks)
    return outcome_of(round_)


def fought(marks, **boss):
    fight = boss_fight(1, {"tuning": TUNING}, right_percent=0, trick_every_ms=60_000, **boss)
    play(fight, marks, 400)  # done before the first trick
    return fight


def test_covered_misses_do_not_fill_the_quota():
    outcome = shielded("-----+", quota=6)
    assert (outcome.unreached, outcome.credited, outcome.out_of) == (5, 6, 11)


@pytest.mark.parametrize(("right", "passed"), [(4, False), (5, True)])
def test_a_pass_and_pay_need_half_the_cards_truly_right(right, passed):
    outcome = shielded("-" * 5 + "+" * right, pass_percent=60)
    assert (outcome.accuracy, outcome.passed, outcome.coins > 0) == (1, passed, passed)


def test_a_teachers_lower_pass_mark_stands():
    assert shielded("--+", pass_percent=30).passed


def test_an_untouched_card_blows_away_and_no_shield_covers_it():
    round_ = level(2, shield="gold-shield")
    play(round_, "+")
    [blown] = of_type(Judged, round_.advance(11_000))
    assert (blown.at_ms, blown.verdict, blown.chosen) == (11_000, Verdict.BLOWN, None)
    assert (round_.streak, round_.covers_left) == (0, 3)


def test_a_crack_is_a_touch():
    round_ = holding(Special.FROZEN, clock_ms=60_000, tuning=TUNING)
    round_.apply(9000, CRACK)
    assert times(Judged, round_.advance(20_000)) == [19_000]


def test_nothing_blows_away_without_a_clock_or_in_version_1():
    for round_ in (level(1), level(2, catalogue=RELEASED)):
        assert not of_type(Judged, round_.advance(59_000))


def test_a_blown_card_hurts_in_a_fight_and_in_a_duel():
    assert times(PlayerHurt, fought("").advance(10_000)) == [10_000]
    duel = Versus(versus_spec(CATALOGUE, 1, VersusTerms()), VersusTerms())
    duel.report(0, 10_000, None, 10_000)
    assert duel.tally.health == (390, 400)


@pytest.mark.parametrize(("marks", "held_ms"), [("", 0), ("+", 400 + TUNING.stagger_ms)])
def test_a_boss_waits_while_a_card_is_read(marks, held_ms):
    first, *_ = times(BossFumbled, fought(marks, sorts_every_ms=500).advance(9000))
    assert first == held_ms + TUNING.reading_ms + 500


def test_a_boss_cannot_fall_until_right_sorts_lead_misses_by_enough():
    fight = fought("-" + "+" * TUNING.winning_lead, health=10)
    assert (fight.boss_health, fight.round.finished) == (1, False)
    play(fight, "+", 400)
    assert fight.outcome().passed


def test_a_loss_pays_by_the_card():
    fight = fought("+", damage=0)
    fight.round.end()
    assert fight.outcome().coins == TUNING.rematch_coins_per_right_card


def finished(mode):
    game = start_game(mode, CATALOGUE)
    EXPERT.play(game, seed=1)
    return RunFinished(mode, outcome_of(game), day=MONDAY)


def test_each_boss_pays_in_full_once_a_day_even_after_a_restart():
    steve, carla = finished(BossMode(1, 1)), finished(BossMode(2, 1))
    lost = replace(steve, outcome=replace(steve.outcome, passed=False, coins=0))
    profile, paid = Profile(), []
    for fact in (lost, steve, lost, steve, carla, replace(steve, day=TUESDAY)):
        settlement = settle(profile, fact, NO_MISSIONS)
        profile = SAVE.from_json(json.loads(json.dumps(SAVE.to_json(settlement.profile))))
        paid.append(settlement.coins)
    full, counts = steve.outcome.coins, steve.outcome.counts
    by_the_card = counts.right * TUNING.rematch_coins_per_right_card + 5 * counts.golden
    assert paid == [0, full, 0, by_the_card, carla.outcome.coins, full]


def test_a_pets_bonus_also_raises_a_run_played_without_gear():
    rush, profile = finished(RushMode(1)), Profile(gear=Loadout(pet="phoenixling"))
    assert settle(profile, rush, NO_MISSIONS).coins == round(rush.outcome.coins * 1.6)


def test_missions_keep_growing_but_stay_possible():
    def targets(finished):
        missions = fill_missions(Profile(missions_finished=finished), CATALOGUE).missions
        return [mission.target for mission in missions]

    assert [targets(n) for n in (8, 12, 400)] == [[120, 12, 20], [150, 15, 25], [3060, 30, 510]]
