import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.clocks import FakeTime
from support.games import CATALOGUE, RELEASED, level
from support.samples import sample
from support.strategies import aimed, modes, plans
from tasksorter.app.clock import RoundClock
from tasksorter.app.sorting_run import ModeRun
from tasksorter.diagnostics.bots import corner_for
from tasksorter.errors import GameError
from tasksorter.protocol.replay import replay_from_json, replay_to_json
from tasksorter.protocol.report import game_report
from tasksorter.rules.cards import Box
from tasksorter.rules.modes import LevelMode, material_for
from tasksorter.rules.packs import Terms
from tasksorter.rules.recording import play_back

BY_HAND = {"format": 1, "mode": "level", "pack": "day-to-day", "level": 2, "seed": 7, "moves": []}

_PACK = CATALOGUE.main_pack
_EDITED_PACK = replace(
    _PACK,
    cards=tuple(replace(card, text="Edited", box=Box.DROP) for card in _PACK.cards[::2]),
    levels=tuple(replace(one, terms=Terms(seconds=9)) for one in _PACK.levels),
)
EDITED = replace(
    CATALOGUE, packs={_PACK.id: _EDITED_PACK}, daily_terms=Terms(9), boss_terms=Terms(9)
)
REMOVED = replace(CATALOGUE, packs={})


def judged(file, catalogue=CATALOGUE):
    return game_report(play_back(replay_from_json(file, catalogue), catalogue))


@given(modes, plans, st.sampled_from([100, 75, 50]))
def test_every_recorded_game_replays_the_same_whatever_becomes_of_its_pack(mode, plan, pace):
    time = FakeTime()
    clock = RoundClock(pace, 1400, time.seconds, time.wall)
    run = ModeRun(mode, material_for(mode, CATALOGUE), CATALOGUE, clock)
    steps = iter(plan)
    while not run.round.finished:
        gap_ms, aim = next(steps, (2000, "right"))
        time.pass_ms(min(gap_ms, 2900))
        run.tick()
        run.move(aimed(run.game, aim))
    file = json.loads(json.dumps(replay_to_json(run.recording())))

    assert replay_from_json(file, CATALOGUE) == run.recording()
    assert judged(file) == judged(file, EDITED) == game_report(run.game)
    if isinstance(mode, LevelMode):
        assert judged(file, REMOVED) == game_report(run.game)


def test_the_documented_example():
    first = level(2, seed=7, catalogue=RELEASED).hand
    gear = {"pet": "duck", "shield": None, "weapon": "dagger"}
    report = judged({**BY_HAND, "gear": gear, "moves": [[1500, corner_for(first, right=True)]]})
    sorted_card, in_hand = report.pop("cards")
    assert report == {
        "finished": True,
        "score": 165,
        "accuracy": 0.111,
        "best_streak": 1,
        "grade": "C",
        "passed": False,
        "stars": 0,
        "coins": 0,
    }
    assert sorted_card == {
        "id": first.card.id,
        "text": first.card.text,
        "box": first.card.box,
        "special": None,
        "dealt_ms": 0,
        "trays": ["now", "later", "give", "drop"],
        "chosen": first.card.box,
        "at_ms": 1500,
        "verdict": "right",
        "points": 165,
    }
    assert [in_hand[field] for field in ("verdict", "chosen", "at_ms")] == ["unsorted", None, None]


def test_an_untimed_round_that_stops_short_is_unfinished():
    report = judged({**BY_HAND, "level": 1})
    assert (report["finished"], report["passed"], len(report["cards"])) == (False, False, 1)


def test_moves_after_the_end_are_ignored():
    late = [[60_000, "top-left"], [99_000, "crack"]]
    assert judged({**BY_HAND, "moves": late}) == judged(BY_HAND)


def test_gear_does_not_apply_to_the_daily():
    daily = sample("replay-daily.json")
    gear = {"pet": "phoenixling", "shield": "gold-shield", "weapon": "winged-blade"}
    assert judged({**daily, "gear": gear}) == judged(daily)


def test_a_fight_adds_its_own_fields():
    report = judged({"format": 1, "mode": "boss", "boss": 4, "seed": 1, "moves": []})
    assert (report["won"], report["health"], report["boss_health"]) == (False, 0, 160)
    assert (report["finished"], report["score"], report["grade"]) == (True, 0, None)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"format": None}, "has no format number"),
        ({"format": True}, "has no format number"),
        ({"format": 2}, "newer version .*format 2"),
        ({"format": 2.0}, "newer version"),
        ({"rules": 99, "moves": [[1, "new-move"]]}, "newer version"),
        ({"mode": "chess"}, "mode: .*found 'chess'"),
        ({"pack": "nope"}, "no pack 'nope' .*day-to-day"),
        ({"level": 0}, "no level 0"),
        ({"level": 5}, "levels 1 to 4, and no level 5"),
        ({"level": None}, "level is missing"),
        ({"seed": None}, "seed is missing"),
        ({"seed": 1.5}, "seed: "),
        ({"pace": 60}, "pace: "),
        ({"pool": "0123"}, "recorded with other cards"),
        ({"gear": {"pet": "cat"}}, "no pet called 'cat'"),
        ({"gear": {"pet": "dagger"}}, "no pet called 'dagger'"),
        ({"gear": {"sheild": "wood-shield"}}, "'sheild' is not one of pet, shield, weapon"),
        ({"gear": 3}, "gear: "),
        ({"moves": [[1, "up"]]}, "moves #1: there is no move called 'up'"),
        ({"moves": [[-1, "crack"]]}, "moves #1 "),
        ({"moves": [[1]]}, "moves #1 "),
        ({"moves": [[9, "crack"], [8, "crack"]]}, "moves #2 goes back in time"),
        ({"moves": [[1, "crack"]] * 50_001}, "limit of 50,000 moves"),
        ({"mode": "daily"}, "date is missing"),
        ({"mode": "daily", "date": "2027-02-30"}, "date: .*written like 2027-03-01"),
        ({"mode": "boss", "boss": 0}, "no boss 0"),
        ({"mode": "boss", "boss": 5}, "no boss 5"),
        ({"mode": "boss", "boss": 1, "terms": {"cards": 5}}, "needs seconds"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(changes, problem):
    with pytest.raises(GameError, match=problem):
        replay_from_json({**BY_HAND, **changes}, CATALOGUE)
