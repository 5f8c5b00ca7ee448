"""Rush mode."""

from dataclasses import replace

import pytest

from support.games import RELEASED
from tasksorter.content.catalogue import load_catalogue
from tasksorter.diagnostics.bots import Bot, corner_for
from tasksorter.protocol.replay import replay_from_json, replay_to_json
from tasksorter.rules.access import board_of, is_open
from tasksorter.rules.facts import RunFinished
from tasksorter.rules.modes import RushMode, outcome_of, start_game
from tasksorter.rules.outcome import Grade, round_coins
from tasksorter.rules.profile import LevelRecord, Profile
from tasksorter.rules.recording import play_back
from tasksorter.rules.settle import settle

CATALOGUE = load_catalogue()


def played(seed, right_percent=100, catalogue=CATALOGUE):
    game = start_game(RushMode(seed), catalogue)
    moves = Bot(mean_ms=1400, spread_ms=300, right_percent=right_percent).play(game, seed)
    return game, moves


def test_it_is_forty_five_seconds_of_rush_on_every_card():
    spec = start_game(RushMode(1), CATALOGUE).spec
    assert (spec.clock_ms, spec.rush_from_ms, spec.swaps_ms) == (45_000, 0, (15_000, 30_000))
    assert (spec.pass_percent, spec.pool) == (70, CATALOGUE.main_pack.cards)


@pytest.mark.parametrize(("taken_ms", "points"), [(3500, 300), (1200, 930)])
def test_points_triple_from_the_first_card(taken_ms, points):
    game = start_game(RushMode(1), CATALOGUE)
    game.advance(0)
    game.apply(taken_ms, corner_for(game.hand, right=True))
    assert game.score == points


def test_version_1_pays_a_third_of_a_levels_coins_and_golden_cards_in_full():
    game, _ = played(3, catalogue=RELEASED)
    outcome = outcome_of(game)
    whole = round_coins(outcome.score, outcome.grade, game.spec.perks)
    assert outcome.coins == round(whole / 3) + 5 * outcome.counts.golden


def test_it_opens_with_level_four_and_has_a_board():
    record = LevelRecord(Grade.C, 1)
    for passed, wanted in ((3, False), (4, True)):
        profile = Profile(levels={"day-to-day": dict.fromkeys(range(1, passed + 1), record)})
        assert is_open(RushMode(1), profile, CATALOGUE) is wanted
    assert board_of(RushMode(1), CATALOGUE) == "rush"


def test_its_best_never_falls_and_gives_no_stars():
    outcome = outcome_of(played(3)[0])
    profile = Profile()
    for score, passed in ((500, True), (900, False), (200, True)):
        fact = RunFinished(RushMode(3), replace(outcome, score=score, passed=passed))
        profile = settle(profile, fact, CATALOGUE).profile
    assert (profile.rush.score, profile.stars()) == (500, 0)


def test_its_replay_plays_back_whatever_gear_it_claims():
    game, moves = played(5, right_percent=80, catalogue=RELEASED)
    by_hand = {"format": 1, "mode": "rush", "seed": 5, "gear": {"weapon": "winged-blade"}}
    recording = replay_from_json({**by_hand, "moves": [list(move) for move in moves]}, CATALOGUE)
    again = replay_from_json(replay_to_json(recording), CATALOGUE)
    assert outcome_of(play_back(again, CATALOGUE)) == outcome_of(game)
