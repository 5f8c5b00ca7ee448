"""The letter that hovers after a right Give Away, and handing it over."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.pack_check import check_pack
from tasksorter.protocol.replay import replay_from_json, replay_to_json
from tasksorter.rules.access import is_open
from tasksorter.rules.cards import MOVES, Box, Card, Corner, HandOver, Special
from tasksorter.rules.modes import LevelMode, material_for, start_game
from tasksorter.rules.outcome import Grade, round_outcome
from tasksorter.rules.profile import LevelRecord, Profile
from tasksorter.rules.recording import Recording, cards_dealt, play_back
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec

CATALOGUE = load_catalogue()
CARDS = tuple(Card(str(n), "A job", Box.GIVE, skill="money") for n in range(12))


def given_away(count, **changes):
    """Cards given away a second apart, so the last at `count` seconds."""
    spec = RoundSpec(CARDS, 1, card_limit=12, script=CARDS, skills=("tech", "money", "people"))
    round_ = Round(replace(spec, **changes))
    for number in range(1, count + 1):
        round_.apply(1000 * number, Corner.BOTTOM_LEFT)
    return round_


@pytest.mark.parametrize(
    ("streak", "after_ms", "move", "points"),
    [
        (1, 0, HandOver.SECOND, 50),
        (3, 1499, HandOver.SECOND, 150),
        (10, 700, HandOver.SECOND, 400),
        (3, 1500, HandOver.SECOND, 0),
        (3, 700, HandOver.FIRST, 0),
        (3, 700, HandOver.FOURTH, 0),
    ],
)
def test_only_the_right_teammate_in_time_pays_and_nothing_costs(streak, after_ms, move, points):
    round_ = given_away(streak)
    score, hand = round_.score, round_.hand
    round_.apply(1000 * streak + after_ms, move)
    assert (round_.score - score, round_.streak, round_.hand) == (points, streak, hand)


def test_a_letter_takes_one_pick():
    round_ = given_away(1)
    for move in (HandOver.FIRST, HandOver.SECOND):
        round_.apply(1100, move)
    assert [handed.points for handed in round_.handed_over] == [0]


def test_a_pick_is_not_a_crack():
    round_ = given_away(2, chances=((Special.FROZEN, 10_000),))
    round_.apply(2600, HandOver.SECOND)
    assert round_.hand.cracks_left == 2


def test_no_letter_without_teammates_or_after_a_miss():
    assert given_away(1, skills=()).letter is None
    missed = given_away(0)
    missed.apply(1000, Corner.TOP_LEFT)
    assert missed.letter is None


@given(st.lists(st.tuples(st.integers(0, 900), st.sampled_from(list(MOVES.values()))), max_size=80))
def test_any_office_round_replays_alike_even_once_its_pack_is_gone(steps):
    mode = LevelMode(4, 7, "office")
    game, moves, now = start_game(mode, CATALOGUE), [], 0
    for gap, move in steps:
        game.advance(now + gap // 2)
        now += gap
        game.apply(now, move)
        moves.append((now, move))
    game.advance(game.spec.clock_ms)
    material = replace(material_for(mode, CATALOGUE), script=cards_dealt(game))
    file = replay_to_json(Recording(mode, material, tuple(moves)))
    without = replace(CATALOGUE, packs={"day-to-day": CATALOGUE.main_pack})
    for catalogue in (CATALOGUE, without):
        again = play_back(replay_from_json(file, catalogue), catalogue)
        assert (round_outcome(again), again.handed_over) == (round_outcome(game), game.handed_over)


def test_the_office_opens_after_level_two_and_keeps_its_own_stars():
    record = LevelRecord(Grade.S, 1)
    one = Profile(levels={"day-to-day": {1: record}})
    two = Profile(levels={"day-to-day": {1: record, 2: record}, "office": {1: record}})
    assert [is_open(LevelMode(1, 0, "office"), p, CATALOGUE) for p in (one, two)] == [False, True]
    assert (two.stars(), two.stars("office")) == (6, 3)


def test_a_give_away_card_that_suits_no_teammate_fails_the_check():
    office = CATALOGUE.packs["office"]
    card = next(card for card in office.cards if card.box is Box.GIVE)
    cards = tuple(replace(c, skill="juggling") if c is card else c for c in office.cards)
    (finding,) = check_pack(replace(office, cards=cards))
    assert f"{card.id!r} needs a skill" in finding.text
