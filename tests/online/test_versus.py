"""The duel's rules, and a player's end of them against a script."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.clocks import FakeTime
from support.cores import opened
from support.games import CATALOGUE, POOL, of_type, sort_at
from tasksorter.app.online.duel_run import Rebuilt, Result
from tasksorter.app.online.lobby import Phase
from tasksorter.diagnostics.bots import Bot, corner_for
from tasksorter.diagnostics.scripted_server import ScriptedTransport
from tasksorter.protocol.api import Health, SignedIn, Stored
from tasksorter.protocol.duel_messages import Decided, Record, Struck, Ticket
from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.bosses import BossHit, PlayerHurt
from tasksorter.rules.events import Ended
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec
from tasksorter.rules.versus import (
    SEATS,
    Blow,
    Decision,
    Ending,
    Fault,
    Lane,
    Versus,
    VersusTerms,
    versus_spec,
)

TERMS = VersusTerms()
SPEC = RoundSpec(POOL, seed=1, clock_ms=TERMS.clock_ms)


def versus(health=400):
    return Versus(SPEC, replace(TERMS, health=health))


def sort(game, seat, at_ms, now_ms=None):
    lane = game.lanes[seat]
    lane.reach(lane.through_ms)
    return game.report(seat, at_ms, corner_for(lane.round.hand, right=True), now_ms or at_ms)


def test_damage_is_as_against_a_boss():
    spec = versus_spec(CATALOGUE, 3, TERMS)
    boss = BossFight(spec, replace(CATALOGUE.bosses[1], damage=0, health=9999, trick="flood"), 1)
    lane, events, at_ms = Lane(spec), [], 0
    for number in range(40):
        at_ms += (700, 1700, 1300)[number % 3]
        events += sort_at(boss, at_ms, right=number != 5)
        lane.reach(at_ms)
        lane.play(at_ms, corner_for(lane.round.hand, right=number != 5))
    expected = [event.damage for event in of_type(BossHit | PlayerHurt, events)]
    assert [blow.damage for blow in lane.blows] == expected
    assert {10, 12, 18} < set(expected)


@pytest.mark.parametrize(
    ("at_ms", "now_ms", "fault"),
    [
        (5200, 5000, None),
        (5201, 5000, Fault.AHEAD),
        (4000, 6000, None),
        (4000, 6001, Fault.LATE),
        (3999, 4000, Fault.BACKWARDS),
    ],
)
def test_a_stamp_must_be_plausible(at_ms, now_ms, fault):
    game = versus()
    game.report(0, 4000, None, 4000)
    assert sort(game, 0, at_ms, now_ms) is fault
    assert len(game.lanes[0].moves) == (fault is None)


def test_a_knockout_waits_for_the_other_lane_which_may_hold_an_earlier_one():
    game = versus(health=18)
    sort(game, 0, 1000)
    game.report(0, 1100, None, 1100)
    assert game.decision is None
    sort(game, 1, 999, now_ms=1200)
    game.report(1, 1000, None, 1200)
    assert game.decision == Decision(1, Ending.KNOCKOUT, (0, 18), 999)


def test_knockouts_in_one_millisecond_and_equal_health_at_the_end_are_draws():
    both, idle = versus(health=18), versus()
    for seat in SEATS:
        sort(both, seat, 1000)
    both.advance(3001)
    idle.advance(62_000)
    assert both.decision == Decision(None, Ending.KNOCKOUT, (0, 0), 1000)
    assert idle.decision == Decision(None, Ending.TIME, (400, 400), 60_000)


@pytest.mark.parametrize(("health", "outcome"), [(19, (1, "forfeit")), (18, (0, "knockout"))])
def test_leaving_forfeits_unless_the_fight_was_already_over(health, outcome):
    game = versus(health)
    sort(game, 0, 1000)
    game.forfeit(0, 1050)
    game.advance(4000)
    assert (game.decision.winner, game.decision.ending) == outcome


@given(st.integers(0, 99), st.tuples(st.integers(0, 2000), st.integers(0, 2000)))
def test_lag_never_changes_the_decision(seed, lags):
    spec = replace(SPEC, seed=seed)
    lanes = [Bot(1300, 600, 85).play(Round(spec), seed + seat) for seat in SEATS]

    def decide(lags):
        game = Versus(spec, TERMS)
        arrivals = [(at + lags[s], s, at, move) for s in SEATS for at, move in lanes[s]]
        for now_ms, seat, at_ms, move in sorted(arrivals):
            game.advance(now_ms)
            assert game.report(seat, at_ms, move, now_ms) is None
        game.advance(62_000)
        return game.decision

    assert decide(lags) == decide((0, 0)) is not None


def test_a_script_can_play_the_server():
    time = FakeTime()
    script = ScriptedTransport(time.seconds)
    empty = Stored(revision=0, saved_at=0, body=None)
    script.answers |= {
        "GET /health": Health(service="task-sorter", status="ok", api=1, version="1"),
        "POST /v1/sessions": SignedIn(token="t" * 20, account="a" * 32, name="Ann", save=empty),
        "PUT /v1/ticket": Ticket(status="paired", match="b" * 32),
    }
    record = Record(number=1, bout=1, seat=1, rival="Bob", seed=1, terms=TERMS, now_ms=-1000)
    with opened(time) as core:
        online = core.online
        online.use_transport(script)
        online.account.connect("localhost")
        online.account.sign_in("Ann", "a password")
        online.catch_up(15)
        online.lobby.queue()
        online.update()
        assert online.lobby.state.phase is Phase.MEETING
        script.line.say(record)
        online.update()
        run = online.lobby.run
        run.clock.pause()
        time.pass_ms(1500)
        run.tick()
        move = corner_for(run.round.hand, right=True)
        assert [hit.damage for hit in of_type(BossHit, run.move(move))] == [18]
        run.move(move)  # too soon to count, so it is not sent
        assert [(sent.at_ms, sent.move) for sent in script.line.outgoing.items] == [
            (-1000, None),
            (500, move),
        ]

        script.line.say(record.model_copy(update={"number": 2, "now_ms": 600}))
        online.update()
        assert (len(of_type(Rebuilt, run.tick())), run.game.boss_health) == (1, 400)

        script.line.say(Struck(blow=Blow(550, 400, hit=True)))
        online.update()
        assert (of_type(Ended, run.tick()), run.game.health, run.move(move)) == ([], 0, [])
        script.line.say(Decided(decision=Decision(0, Ending.KNOCKOUT, (400, 0), 550)))
        online.update()
        assert (run.tick(), run.result) == ([Ended(550)], Result.LOST)
