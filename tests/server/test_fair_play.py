"""Copied replays and paces that no reader has, beside the honest runs that are most like them."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from support.games import CATALOGUE
from support.replays import relay_replay, sorting_replay, tied_replays
from support.servers import Caller, quick, serving
from tasksorter.content.relay import level_spec, relay_levels
from tasksorter.diagnostics.bots import Bot
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.protocol.relay_replay import relay_from_json, relay_to_json
from tasksorter.protocol.replay import replay_from_json
from tasksorter.rules.cards import Special
from tasksorter.rules.modes import DailyMode, LevelMode, RushMode, outcome_of, round_of, start_game
from tasksorter.rules.recording import play_back
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.inserting import insertion
from tasksorter.rules.relay.moves import Activate
from tasksorter.rules.relay.recording import RelayRecording, play_back_relay
from tasksorter.rules.round import Round
from tasksorter.server.policy import Policy
from tasksorter.server.rhythm import sorting_rhythm

DAILY = DailyMode(datetime.now(UTC).date())
LEVEL = LevelMode(2, seed=9)
RUNS = {"level": sorting_replay(LEVEL)[0], "relay": relay_replay(2)[0]}


def submit(caller, replay):
    return caller.ok("POST", "/scores", {"replay": replay})


def refusal(caller, replay):
    status, code, message = caller.refused("POST", "/scores", {"replay": replay})
    assert (status, code) == (422, "not-listed")
    return message


def with_moves(replay, moves):
    return {**replay, "moves": moves, "cards": [], "jobs": []}


def restamped(replay, stamp):
    return with_moves(replay, [[stamp(at), *move] for at, *move in replay["moves"]])


def disguises(replay):
    moves, luck = replay["moves"], Random(1)
    idle = [0, "activate" if replay["mode"] == "relay" else "crack"]
    yield replay
    yield {**dict(reversed(replay.items())), "seed": str(replay["seed"]), "note": "mine"}
    yield restamped(replay, lambda at: at + 1)
    yield restamped(replay, lambda at: at + 400)
    yield restamped(replay, lambda at: at + luck.randint(-10, 10))
    yield restamped(replay, lambda at: at * 99 // 100)
    yield with_moves(replay, [idle] * 30 + moves)
    if replay["mode"] == "level":
        yield with_moves(replay, moves[:-3])
        yield {**replay, "gear": {"weapon": "gold-sword"}}


@pytest.mark.parametrize("mode", RUNS)
def test_a_copy_is_refused_in_any_thin_disguise_and_its_owner_may_send_it_again(ann, bob, mode):
    listed = submit(ann, RUNS[mode])
    for copy in disguises(RUNS[mode]):
        assert "a copy of another player's" in refusal(bob, copy)
    assert bob.ok("GET", "/account/export")["scores"] == []
    assert submit(ann, RUNS[mode]) == listed


def test_a_run_that_its_owner_has_since_beaten_cannot_be_copied(ann, bob):
    submit(ann, RUNS["level"])
    better = submit(ann, sorting_replay(LEVEL, Bot(700, 200, 100))[0])
    assert better["score"] > submit(ann, RUNS["level"])["score"]
    assert "a copy" in refusal(bob, RUNS["level"])


def test_taking_a_copy_off_the_board_frees_the_run_for_its_player(server, ann, bob):
    board = submit(bob, RUNS["level"])["board"]
    server.services.boards.remove(server.services.accounts.named(bob.name), board)
    assert submit(ann, RUNS["level"])["board"] == board


def test_only_a_players_best_rhythms_are_kept(empty_database):
    with serving(empty_database, quick(kept_rhythms=2)) as server:
        ann = Caller.signed_up(server)
        runs = [sorting_replay(LEVEL, Bot(ms, 0, 100)) for ms in (900, 2000, 1000)]
        for replay, _ in runs:
            submit(ann, replay)
        kept = ann.ok("GET", "/account/export")["rhythms"]
    assert {rhythm["score"] for rhythm in kept} == {runs[0][1], runs[2][1]}


def test_the_same_answers_and_score_at_other_moments_are_no_copy(ann, bob):
    one, other = tied_replays(LEVEL)
    assert submit(ann, one) == submit(bob, other)
    submit(ann, relay_replay(1, 1000)[0])
    submit(bob, relay_replay(1, 1050)[0])


def test_a_class_of_steady_players_on_one_daily_are_all_told_apart():
    rhythms = []
    for seed in range(40):
        game = start_game(DAILY, CATALOGUE)
        Bot(mean_ms=900, spread_ms=100, right_percent=100).play(game, seed)
        rhythm = sorting_rhythm(round_of(game))
        assert not any(rhythm.matches(list(other.beats), Policy()) for other in rhythms)
        rhythms.append(rhythm)


@pytest.mark.parametrize("mode", [LEVEL, DAILY, RushMode(9)], ids=["level", "daily", "rush"])
def test_a_pace_that_no_reader_has_is_not_listed_though_its_replay_still_plays(ann, mode):
    for bot in (Bot(250, 0, 100), Bot(290, 40, 100)):
        replay, score = sorting_replay(mode, bot)
        assert "faster than anyone can read" in refusal(ann, replay)
        assert outcome_of(play_back(replay_from_json(replay, CATALOGUE), CATALOGUE)).score == score
    replay, score = sorting_replay(mode, Bot(450, 200, 95))
    assert submit(ann, replay)["score"] == score


def test_cards_that_were_read_while_their_ice_was_cracked_are_not_too_quick():
    spec = round_of(start_game(LEVEL, CATALOGUE)).spec
    icy = Round(replace(spec, chances=((Special.FROZEN, 20_000),)))
    Bot(250, 0, 100).play(icy, seed=1)
    assert len(icy.judged) > 40
    assert not sorting_rhythm(icy).is_too_quick(Policy())


@pytest.mark.parametrize("level", [1, 5])
def test_relay_refuses_a_move_every_250_ms_and_takes_a_look_and_then_a_burst(ann, level):
    replay, _ = relay_replay(level, 250)
    assert "faster than anyone can read" in refusal(ann, replay)
    assert play_back_relay(relay_from_json(replay)).finished
    moves, at_ms = [], 0
    for _, *move in replay["moves"]:
        at_ms += 5000 if move == ["proceed"] or moves[-1][1:] == ["proceed"] else 100
        moves.append([at_ms, *move])
    assert submit(ann, with_moves(replay, moves))["board"] == f"relay/{level}"


def test_relay_takes_inserts_whose_moves_share_one_millisecond(ann, bob):
    level = relay_levels()[-1].number
    for player, press_ms in ((ann, 900), (bob, 1000)):
        relay, moves = Relay(level_spec(level, seed=1)), []
        while not relay.finished:
            move = RelayBot().next_move(relay)
            if move is None:
                relay.advance(relay.next_deadline_ms)
                continue
            if move == Activate():  # take the last tile to the front and back again
                last, size = relay.board.slots[-1], len(relay.board.slots)
                there = insertion(relay.board.slots, last, 0)
                back = insertion((last, *relay.board.slots[:-1]), last, size)
                assert len(there) == len(back) == size - 1
                presses = [there, back, [move]]
            else:
                presses = [[move]]
            for press in presses:
                at_ms = relay.now_ms + press_ms
                for made in press:
                    moves.append((at_ms, made))
                    relay.apply(at_ms, made)
        replay = relay_to_json(RelayRecording(relay.spec, tuple(moves)))
        assert submit(player, replay)["board"] == f"relay/{level}"
