from dataclasses import replace

import pytest

from support.games import always, boss_fight, of_type, play, sort_at, times
from tasksorter.rules.boss_fight import boss_coins
from tasksorter.rules.bosses import BossFumbled, BossHit, FloodEbbed, PlayerHurt, TrickPlayed
from tasksorter.rules.cards import CRACK, Corner, Special
from tasksorter.rules.events import Ended, Judged, Swapped, SwapWarned
from tasksorter.rules.gear import Perks

STEVE, CARLA, IVAN, DAN = 1, 2, 3, 4
HARMLESS = {"right_percent": 0}
ENDLESS = {"right_percent": 0, "health": 10_000}


def damage(events):
    return [hit.damage for hit in of_type(BossHit, events)]


@pytest.mark.parametrize(
    ("taken_ms", "weapon", "plain", "golden"),
    [(1200, 100, 18, 29), (1201, 100, 12, 19), (1200, 125, 23, 36), (1201, 135, 16, 26)],
)
def test_a_hit_is_rounded_once(taken_ms, weapon, plain, golden):
    spec = {"chances": always(Special.GOLDEN), "perks": Perks(points_percent=weapon)}
    fight = boss_fight(IVAN, spec)
    assert damage(play(fight, "+++", taken_ms)) == [plain, plain, golden]
    assert fight.boss_health == 140 - 2 * plain - golden


def test_a_miss_costs_ten_unless_covered():
    fight = boss_fight(IVAN, {"perks": Perks(covers=1)}, **HARMLESS)
    assert of_type(PlayerHurt, play(fight, "--")) == [PlayerHurt(2350, 10, by_boss=False)]
    assert fight.health == 90


def test_the_boss_strikes_on_its_own_beat_through_any_shield_until_health_stops_at_zero():
    fight = boss_fight(STEVE, {"perks": Perks(covers=5)}, right_percent=100)
    events = fight.advance(60_000)
    assert times(PlayerHurt, events) == [2600 * n for n in range(1, 13)]
    assert events[-1] == Ended(31_200)
    assert (fight.health, fight.outcome().passed, fight.outcome().coins) == (0, False, 0)


def test_the_boss_is_right_as_often_as_its_figure_says():
    events = []
    for seed in range(60):
        events += boss_fight(IVAN, {"seed": seed}, damage=0).advance(60_000)
    hits, fumbles = len(of_type(PlayerHurt, events)), len(of_type(BossFumbled, events))
    assert hits / (hits + fumbles) == pytest.approx(0.82, abs=0.03)


def test_a_hit_holds_the_wind_up_for_1200_ms():
    fight = boss_fight(STEVE, right_percent=100)
    sort_at(fight, 1300)
    fight.advance(2499)
    assert (fight.staggered, fight.wind_up) == (True, 0.5)
    fight.advance(2500)
    assert (fight.staggered, fight.wind_up) == (False, 0.5)
    assert times(PlayerHurt, fight.advance(7000)) == [3800, 6400]


def test_staggers_overlap_and_do_not_add_up():
    fight = boss_fight(STEVE, right_percent=100)
    play(fight, "++", 500)
    assert times(PlayerHurt, fight.advance(4400)) == [1000 + 1200 + 2100]


def test_the_boss_lands_before_a_hit_in_the_same_millisecond():
    fight = boss_fight(STEVE, right_percent=100, damage=100, health=1)
    fight.apply(
        2600, next(c for c, b in fight.round.trays.items() if b is fight.round.hand.card.box)
    )
    assert (fight.health, fight.boss_health) == (0, 1)


def test_a_knockout_ends_the_fight_with_no_score_or_grade():
    fight = boss_fight(STEVE)
    assert play(fight, "+" * 6, 500)[-1] == Ended(3000)
    outcome = fight.outcome()
    assert (fight.boss_health, outcome.passed, outcome.health) == (0, True, 100)
    assert (outcome.coins, outcome.score, outcome.grade, outcome.stars) == (120, 0, None, 0)
    assert fight.advance(60_000) == []


def test_ten_misses_lose_the_fight():
    fight = boss_fight(IVAN, **HARMLESS)
    assert isinstance(play(fight, "-" * 10)[-1], Ended)
    assert (fight.health, fight.outcome().passed) == (0, False)


@pytest.mark.parametrize(("boss_health", "won"), [(179, True), (180, True), (181, False)])
def test_at_time_up_the_larger_share_wins_and_a_tie_is_the_players(boss_health, won):
    fight = boss_fight(IVAN, health=boss_health, **HARMLESS)
    play(fight, "+-")  # leaves the player 90%, and takes 18 from the boss
    assert times(Ended, fight.advance(70_000)) == [60_000]
    assert fight.outcome().passed is won


def test_doing_nothing_is_not_a_tie():
    fight = boss_fight(IVAN, **HARMLESS)
    fight.advance(60_000)
    assert (fight.outcome().passed, fight.outcome().coins) == (False, 0)


def test_under_half_accuracy_the_last_blow_waits_and_covered_misses_count():
    fight = boss_fight(IVAN, {"perks": Perks(covers=5)}, health=20, **HARMLESS)
    play(fight, "---++")
    assert (fight.boss_health, fight.round.finished) == (1, False)
    play(fight, "+")
    assert (fight.boss_health, fight.outcome().passed) == (0, True)


def test_under_half_accuracy_cannot_win_on_time_or_earn():
    fight = boss_fight(IVAN, {"perks": Perks(covers=5)}, health=20, **HARMLESS)
    play(fight, "---++")
    fight.advance(60_000)
    assert (fight.health, fight.outcome().passed, fight.outcome().coins) == (100, False, 0)


def test_prizes():
    assert [boss_coins(number, Perks()) for number in (1, 2, 3, 4)] == [120, 180, 240, 300]
    assert boss_coins(2, Perks(pet_coin_percent=8, full_set=True)) == 239


def test_a_loss_after_a_hit_pays_a_fifth():
    fight = boss_fight(IVAN, {"perks": Perks(pet_coin_percent=20)}, right_percent=100)
    play(fight, "+")
    fight.advance(60_000)
    assert (fight.outcome().passed, fight.outcome().coins) == (False, 58)  # of 288


def test_golden_cards_pay_in_a_fight_too():
    fight = boss_fight(STEVE, {"chances": always(Special.GOLDEN)})
    play(fight, "+" * 5, 500)
    assert fight.outcome().coins == 120 + 3 * 5


@pytest.mark.parametrize(("number", "every_ms"), [(STEVE, 11_000), (CARLA, 10_000), (IVAN, 11_000)])
def test_tricks_start_at_4500_ms_and_keep_their_beat(number, every_ms):
    events = boss_fight(number, **HARMLESS).advance(60_000)
    assert times(TrickPlayed, events) == list(range(4500, 60_000, every_ms))


def test_a_trick_waits_for_a_card_without_losing_the_beat():
    fight = boss_fight(STEVE, **HARMLESS)
    sort_at(fight, 4400, right=False)
    assert times(TrickPlayed, fight.advance(16_000)) == [4750, 15_500]


@pytest.mark.parametrize(("cracks", "taps"), [(2, 3), (1, 2)])
def test_glue_frees_like_ice_with_one_more_tap(cracks, taps):
    fight = boss_fight(STEVE, {"perks": Perks(cracks=cracks)}, **HARMLESS)
    for move in [Corner.TOP_LEFT, CRACK, CRACK][:taps]:
        fight.apply(4500, move)
    assert (fight.round.hand.special, fight.round.judged) == ("glued", [])
    assert sort_at(fight, 4749) == []
    assert damage(sort_at(fight, 4750)) == [18]


@pytest.mark.parametrize("number", [STEVE, DAN])
def test_glue_and_fire_replace_gold(number):
    fight = boss_fight(number, {"chances": always(Special.GOLDEN)}, **ENDLESS)
    play(fight, "++", 2000)
    assert fight.round.hand.special == "golden"
    fight.advance(4500)
    assert damage(play(fight, "+", 1000)) == [18]
    assert fight.outcome().counts.golden == 0


def test_reshuffle_rattles_and_then_swaps_at_the_next_deal():
    fight = boss_fight(CARLA, **ENDLESS)
    events = play(fight, "+" * 8, 2000)
    assert times(SwapWarned, events) == [3500, 13_500]
    assert times(Swapped, events) == [6000, 16_000]


def test_the_flood_lasts_six_seconds():
    fight = boss_fight(IVAN, **HARMLESS)
    flooded = []
    for at_ms in (4499, 4500, 10_499, 10_500):
        events = fight.advance(at_ms)
        flooded.append(fight.flooded)
    assert flooded == [False, True, True, False]
    assert FloodEbbed(10_500) in events


def test_the_deadline_lights_a_full_fuse_and_the_next_two_cards():
    fight = boss_fight(DAN, **HARMLESS)
    events = fight.advance(7900) + play(fight, "+++")
    judged = of_type(Judged, events)
    assert (judged[0].at_ms, judged[0].verdict, fight.health) == (7900, "burnt", 90)
    assert [record.hand.special for record in judged] == ["burning"] * 3 + [None]
    assert times(TrickPlayed, events + fight.advance(14_000)) == [4500, 13_500]


def test_a_fight_drops_any_rush_or_quota_it_is_given():
    spec = boss_fight(IVAN, {"rush_from_ms": 0, "quota": 10}).round.spec
    assert spec == replace(spec, rush_from_ms=None, quota=0)
