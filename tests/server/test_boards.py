from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from support.games import CATALOGUE, EXPERT, RELEASED
from support.replays import relay_replay, sorting_replay, tied_replays
from support.servers import Caller, quick, serving
from tasksorter.content.relay import level_spec
from tasksorter.diagnostics.bots import Bot
from tasksorter.protocol.editions import sorting_edition
from tasksorter.rules.access import board_of
from tasksorter.rules.cards import Box
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, RushMode, material_for
from tasksorter.rules.packs import MAIN_PACK
from tasksorter.server.tables import scores

TODAY = datetime.now(UTC).date()
LEVEL = LevelMode(2, seed=1)
MATERIAL = material_for(LEVEL, CATALOGUE)
REPLAY, SCORE = sorting_replay(LEVEL)
RELAY, _ = relay_replay()
SLOW = Bot(mean_ms=5000, spread_ms=0, right_percent=100)


def submit(caller, replay):
    return caller.ok("POST", "/scores", {"replay": replay})


def standing(caller, board):
    return caller.ok("GET", f"/boards/{board}")["own"]


def test_every_board_lists_the_score_that_the_moves_earn(ann):
    modes = [DailyMode(TODAY), RushMode(5), LevelMode(1, 5, tutorial=True)]
    for pack in CATALOGUE.packs.values():
        modes += [LevelMode(number, 5, pack.id) for number in range(2, len(pack.levels) + 1)]
    for mode in modes:
        replay, score = sorting_replay(mode)
        board = board_of(mode, CATALOGUE)
        assert submit(ann, {**replay, "score": 10**9}) == {
            "board": board,
            "score": score,
            "best": score,
        }
        assert standing(ann, board)["score"] == score


def test_a_board_ranks_bests_shows_gear_and_finds_you_below_its_rows(empty_database):
    with serving(empty_database, quick(board_rows=2)) as server:
        ann, bob, cat, dan = (Caller.signed_up(server, n) for n in ("Ann", "Bob", "Cat", "Dan"))
        armed = replace(LEVEL, gear=Loadout(weapon="gold-sword"))
        slow, _ = sorting_replay(LEVEL, SLOW)
        submit(dan, {**slow, "moves": slow["moves"][:10], "cards": []})
        for caller, replay in zip((bob, cat), tied_replays(LEVEL), strict=True):
            submit(caller, replay)
        for mode, bot in [(armed, EXPERT), (LEVEL, replace(SLOW, mean_ms=4500))]:
            submit(ann, sorting_replay(mode, bot)[0])
        board = dan.ok("GET", "/boards/level/day-to-day/2")
        assert standing(cat, "level/day-to-day/2")["rank"] == 2
    rows = [(r["rank"], r["name"], r["gear"]["weapon"], r["you"]) for r in board["rows"]]
    assert rows == [(1, "Ann", "gold-sword", False), (2, "Bob", None, False)]
    assert (board["players"], board["own"]["rank"], board["own"]["you"]) == (4, 4, True)


def test_the_server_sums_each_relay_best(ann):
    runs = [relay_replay(1, 3000), relay_replay(1, 1000), relay_replay(1, 2000), relay_replay(2)]
    for replay, _ in runs:
        submit(ann, replay)
    assert standing(ann, "relay/total")["score"] == runs[1][1] + runs[3][1]


def test_scores_of_other_rules_or_content_are_kept_apart(server, ann):
    submit(ann, REPLAY)
    submit(ann, RELAY)
    with server.services.database.writing() as connection:
        connection.execute(update(scores).filter_by(account=ann.account).values(edition="0-old"))
    assert standing(ann, "level/day-to-day/2") is standing(ann, "relay/total") is None


def test_each_version_has_its_own_board_and_a_released_game_sees_its_own(empty_database):
    old, old_score = sorting_replay(LEVEL, catalogue=RELEASED)
    by_hand = {name: old[name] for name in ("format", "mode", "level", "seed", "moves")}

    def rows(caller, query=""):
        board = caller.ok("GET", f"/boards/level/day-to-day/2{query}")
        return [(row["name"], row["score"]) for row in board["rows"]]

    with serving(empty_database) as server:
        ann, bob, cat = (Caller.signed_up(server, name) for name in ("Ann", "Bob", "Cat"))
        submit(bob, REPLAY)
        assert rows(cat) == [("Bob", SCORE)]
        assert submit(ann, old)["score"] == submit(ann, by_hand)["score"] == old_score
        assert rows(ann) == rows(cat) == rows(bob, "?rules=1") == [("Ann", old_score)]
        assert rows(bob) == rows(ann, "?rules=2") == [("Bob", SCORE)]
        assert ann.refused("GET", "/boards/rush?rules=99")[1] == "other-content"
        assert ann.refused("GET", "/boards/rush?rules=new")[0] == 404


def test_an_edition_follows_what_is_judged_and_not_the_wording():
    def edition(**changes):
        cards = tuple(replace(card, **changes) for card in CATALOGUE.main_pack.cards)
        packs = {MAIN_PACK: replace(CATALOGUE.main_pack, cards=cards)}
        return sorting_edition(LEVEL, replace(CATALOGUE, packs=packs))

    assert edition() == edition(text="Reworded") != edition(box=Box.NOW)


def test_a_replay_without_its_cards_is_judged_by_the_servers(ann):
    bare = {name: REPLAY[name] for name in ("format", "rules", "mode", "level", "seed", "moves")}
    assert submit(ann, bare)["score"] == SCORE


def played_with(**changes):
    """Honest moves on doctored material, in a replay that claims the true pool."""
    replay, _ = sorting_replay(LEVEL, material=replace(MATERIAL, **changes))
    return {**replay, "pool": REPLAY["pool"]}


def relay_with_easy_jobs():
    spec = level_spec(1, seed=1)
    jobs = tuple(replace(job, links=job.links[:1], change_order=None) for job in spec.jobs)
    return relay_replay(spec=replace(spec, jobs=jobs))[0]


EDITS = {
    "own cards": (played_with(script=(replace(MATERIAL.pool[0], box=Box.NOW),) * 200), "its cards"),
    "own terms": (played_with(terms=replace(MATERIAL.terms, golden=5000)), "other cards or terms"),
    "own team": ({**REPLAY, "skills": ["a", "b"]}, "other cards or terms"),
    "seed": ({**REPLAY, "seed": 2}, "its cards"),
    "one corner": (
        {**REPLAY, "cards": [], "moves": [[at, "top-left"] for at, _ in REPLAY["moves"]]},
        "do not pass",
    ),
    "too fast": ({**REPLAY, "moves": [[n, m] for n, (_, m) in enumerate(REPLAY["moves"])]}, "its"),
    "backwards": ({**REPLAY, "moves": REPLAY["moves"][::-1]}, "goes back in time"),
    "endless": ({**REPLAY, "moves": [[1, "crack"]] * 5001}, "limit of 5,000 moves"),
    "slow pace": ({**REPLAY, "pace": 50}, "slower pace"),
    "spoken": ({**REPLAY, "spoken": True}, "read aloud"),
    "gear": ({**REPLAY, "gear": {"weapon": "laser"}}, "no weapon called 'laser'"),
    "tutorial": ({**REPLAY, "tutorial": True}, "only the first level"),
    "other pool": ({**REPLAY, "pool": "0" * 16}, "other cards or terms"),
    "other rules": ({**REPLAY, "rules": 99}, "other rules"),
    "own pack": ({**REPLAY, "pack": "mine"}, "has no board"),
    "no such level": ({**REPLAY, "level": 99}, "no such board"),
    "boss": (sorting_replay(BossMode(1, 1))[0], "has no board"),
    "next week": (sorting_replay(DailyMode(TODAY + timedelta(7)))[0], "still to come"),
    "relay jobs": (relay_with_easy_jobs(), "its jobs"),
    "relay pool": ({**RELAY, "pool": "0" * 16}, "other jobs"),
    "relay cut short": ({**RELAY, "moves": RELAY["moves"][:-1]}, "do not pass"),
    "relay of no level": ({**RELAY, "level": None}, "has no board"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_or_foreign_replay_is_refused_with_the_reason(ann, edit):
    replay, reason = EDITS[edit]
    status, _, message = ann.refused("POST", "/scores", {"replay": replay})
    assert status in (404, 409, 422)
    assert reason in message
    assert ann.ok("GET", "/account/export")["scores"] == []


def test_achievements_are_kept_once_and_only_if_they_exist(ann):
    for badges in (["flawless", "made-up"], ["flawless", "streak-8"], []):
        ann.ok("POST", "/achievements", {"achievements": badges})
    assert ann.ok("GET", "/achievements") == {"achievements": ["flawless", "streak-8"]}
