"""What each mode comes down to, with and without gear."""

from datetime import date

import pytest

from support.games import CATALOGUE, level
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import BossMode, DailyMode, start_game


def terms_of(spec):
    chances = tuple(chance for _, chance in spec.chances)
    return spec.clock_ms, spec.rush_from_ms, spec.quota, spec.pass_percent, chances, spec.swaps_ms


@pytest.mark.parametrize(
    ("number", "terms"),
    [
        (1, (None, None, 0, 60, (1000, 0, 0), ())),
        (2, (60_000, 45_000, 10, 65, (700, 1800, 0), ())),
        (3, (75_000, 56_250, 12, 70, (700, 800, 2000), ())),
        (4, (90_000, 70_000, 15, 75, (700, 800, 1200), (18_000, 36_000, 54_000, 72_000))),
    ],
)
def test_the_four_levels(number, terms):
    assert terms_of(level(number).spec) == terms


@pytest.mark.parametrize(
    ("number", "place", "tiers"),
    [
        (1, "house", {"easy"}),
        (2, "school", {"easy", "medium"}),
        (3, "phone", {"easy", "medium", "hard"}),
        (4, "town", {"medium", "hard"}),
    ],
)
def test_a_level_draws_on_its_own_place_and_tiers(number, place, tiers):
    pool = level(number).spec.pool
    assert {card.place for card in pool} == {place}
    assert {card.tier for card in pool} == tiers
    assert len(pool) >= 60


@pytest.mark.parametrize(
    ("pet", "clock_ms", "rush_ms", "quota", "golden"),
    [("duck", 57_000, 42_750, 10, 820), ("phoenixling", 39_000, 29_250, 10, 1600)],
)
def test_a_pet_shortens_the_clock_and_brings_gold(pet, clock_ms, rush_ms, quota, golden):
    assert terms_of(level(2, pet=pet).spec) == (clock_ms, rush_ms, quota, 65, (golden, 1800, 0), ())


def test_the_daily_has_every_card_and_depends_only_on_its_date():
    first, again, next_day = (
        start_game(DailyMode(date(2027, 3, day)), CATALOGUE) for day in (1, 1, 2)
    )
    swaps = (20_000, 40_000, 60_000)
    assert terms_of(first.spec) == (75_000, 56_250, 12, 50, (800, 1000, 1200), swaps)
    assert first.spec.pool == CATALOGUE.main_pack.cards
    assert first.spec == again.spec
    assert [first.deck.card(n) for n in range(9)] != [next_day.deck.card(n) for n in range(9)]


def test_a_fight_has_gold_but_no_other_twist_and_no_rush_or_quota():
    spec = start_game(BossMode(1, seed=1), CATALOGUE).round.spec
    assert terms_of(spec) == (60_000, None, 0, 0, (600, 0, 0), ())
    assert spec.pool == CATALOGUE.main_pack.cards


def test_a_pet_does_not_shorten_a_fight():
    game = start_game(BossMode(1, 1, Loadout(pet="phoenixling")), CATALOGUE)
    assert game.round.spec.clock_ms == 60_000
