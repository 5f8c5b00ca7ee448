from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.relay import CHANGED, PLAIN, do, lay, open_board, playing, spec, wait
from tasksorter.content.relay import level_spec
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.rules.events import Ended
from tasksorter.rules.relay.board import Shift
from tasksorter.rules.relay.events import (
    Activated,
    Briefed,
    ChangeOrdered,
    Counted,
    TilesMoved,
    Uncovered,
)
from tasksorter.rules.relay.game import Phase, Relay
from tasksorter.rules.relay.moves import Activate, Proceed, Put, Reset, Return, Swap
from tasksorter.rules.relay.outcome import relay_outcome

SLIPPING = RelayBot(slip_percent=100)
steps, slots = st.sampled_from("abcdez"), st.integers(-1, 5)
any_move = st.one_of(
    st.sampled_from([Proceed(), Activate(), Reset()]),
    st.builds(Put, steps, st.none() | slots),
    st.builds(Swap, slots, slots),
    st.builds(Return, steps),
)
# None stands for the bot's move, without which chance would seldom get past the first job.
scripts = st.lists(
    st.tuples(st.integers(0, 2500), any_move | st.none(), st.integers(0, 4)),
    min_size=20,
    max_size=60,
)


def stamped(script):
    relay, moves, at_ms = Relay(spec(CHANGED, PLAIN, CHANGED)), [], 0
    for gap_ms, move, bot_moves in script:
        for each in (move, *[None] * bot_moves):
            at_ms += gap_ms
            relay.advance(at_ms)
            moves.append((at_ms, each or SLIPPING.next_move(relay) or Proceed()))
            relay.apply(*moves[-1])
    return relay.spec, moves


def test_a_run_opens_with_a_briefing_and_a_countdown():
    relay = Relay(spec())
    assert relay.advance(5000) == [Briefed(0, 0, PLAIN)]
    assert do(relay, Proceed()) + wait(relay) == [
        Counted(5000, 3),
        Counted(5700, 2),
        Counted(6400, 1),
        Counted(7100, 0),
        Uncovered(7100),
    ]
    assert (relay.phase, relay.stopwatch_ms) == (Phase.PLAYING, 0)


def test_later_jobs_have_no_countdown_and_the_last_ends_the_run():
    relay = playing(PLAIN, PLAIN)
    lay(relay, "abcde")
    do(relay, Activate())
    assert relay.phase is Phase.ACTIVATED
    assert wait(relay) == [Briefed(3900, 1, PLAIN)]
    assert do(relay, Proceed()) == [Uncovered(3900)]
    lay(relay, "abced")
    do(relay, Activate())
    assert relay_outcome(relay).finished
    assert wait(relay) == [Ended(5700)]
    assert do(relay, Proceed(), Reset(), after_ms=100) == []


def test_moves_out_of_phase_or_back_in_time_are_ignored():
    relay = Relay(spec())
    relay.advance(0)
    assert do(relay, Put("a"), Activate(), Reset()) == []
    do(relay, Proceed())
    assert do(relay, Put("a"), Proceed()) == []
    wait(relay)
    assert do(relay, Proceed(), Reset()) == []
    assert relay.apply(relay.now_ms - 1, Put("a")) == []
    assert relay.board.order == ()


def test_activating_needs_every_slot_filled():
    relay = playing()
    do(relay, *map(Put, "edcb"))
    assert do(relay, Activate()) == []
    assert relay.penalties == 0


def test_a_wrong_order_names_its_faults_and_the_reason_for_the_leftmost():
    relay = playing()
    lay(relay, "dbace")
    [rejected] = do(relay, Activate(), after_ms=1000)
    assert (rejected.faults, rejected.reason.why) == (("d", "b"), "d needs c.")
    assert (relay.stopwatch_ms, relay.penalties, relay.rejection) == (9000, 1, rejected)
    assert (relay.phase, relay.board.order) == (Phase.PLAYING, tuple("dbace"))


def test_a_penalty_ends_the_chain_at_once():
    relay = playing()
    for _ in range(2):
        lay(relay, "abcde")
        do(relay, Activate())
        open_board(relay)
    assert relay.multiplier_percent == 125
    lay(relay, "bacde")
    do(relay, Activate())
    assert (relay.chain, relay.multiplier_percent) == (0, 100)


def test_the_change_order_arrives_once_when_half_the_slots_are_filled():
    relay = playing(CHANGED)
    do(relay, Put("a"), Put("b"))
    assert (relay.change, relay.links) == (None, CHANGED.links)
    _, notice = do(relay, Put("c"))
    assert notice == ChangeOrdered(2100, CHANGED.change_order, (Shift("b", 1, None),))
    assert (relay.phase, relay.board.slots) == (Phase.NOTICE, ("a", None, "c", None, None))
    assert do(relay, Put("b")) == []
    do(relay, Proceed(), Reset(), *map(Put, "abcde"))
    assert do(relay, Activate())[0].faults == ("c",)
    lay(relay, "abecd")
    assert isinstance(do(relay, Activate())[0], Activated)


def test_exactly_half_is_enough_for_the_change_order():
    six = (*CHANGED.steps, replace(CHANGED.steps[0], id="f"))
    relay = playing(replace(CHANGED, steps=six))
    do(relay, *map(Put, "abc"))
    assert relay.phase is Phase.NOTICE


def test_the_stopwatch_runs_only_while_playing():
    relay = playing(CHANGED, PLAIN)
    do(relay, *map(Put, "abc"), after_ms=1000)
    do(relay, Proceed(), after_ms=60_000)
    lay(relay, "abecd")
    do(relay, Activate(), after_ms=200)
    do(relay, Proceed(), after_ms=60_000)
    relay.advance(relay.now_ms + 30)
    assert (relay.stopwatch_ms, relay.activated[0].ms) == (1230, 1200)


@pytest.mark.parametrize("level", [1, 6, 12])
def test_a_seed_draws_three_different_jobs(level):
    draws = [tuple(job.id for job in level_spec(level, seed).jobs) for seed in range(20)]
    assert all(len(set(draw)) == 3 for draw in draws)
    assert len(set(draws)) > 10
    assert level_spec(level, 3) == level_spec(level, 3)


@given(scripts)
def test_no_moves_lose_or_double_a_tile_and_events_tell_where_each_is(script):
    run, moves = stamped(script)
    relay, shown = Relay(run), {}
    for at_ms, move in moves:
        for event in relay.apply(at_ms, move):
            if isinstance(event, Briefed):
                shown = dict.fromkeys(event.job.step_ids)
            elif isinstance(event, TilesMoved | ChangeOrdered):
                for shift in event.shifts:
                    assert shown[shift.step] == shift.source
                    shown[shift.step] = shift.target
        board = relay.board
        assert sorted(filter(None, board.slots + board.bank)) == list("abcde")
        assert len(board.slots) == len(board.bank) == 5
        assert shown == {step: board.slot_of(step) for step in "abcde"}


@given(scripts, st.integers(90, 900))
def test_frame_timing_changes_nothing(script, frame_ms):
    run, moves = stamped(script)
    bare, framed = Relay(run), Relay(run)
    expected = [event for move in moves for event in bare.apply(*move)]
    events, last_ms = [], 0
    for at_ms, move in moves:
        for tick_ms in range(last_ms, at_ms + 1, frame_ms):
            events += framed.advance(tick_ms)
        events += framed.apply(at_ms, move)
        last_ms = at_ms
    assert events == expected
    assert relay_outcome(framed) == relay_outcome(bare)
