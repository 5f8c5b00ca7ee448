"""Whole games fighting through a real server. The terms are cut down so that bouts are short."""

from contextlib import contextmanager

from support.games import of_type
from support.networks import cable_to
from support.servers import quick, serving, serving_apart
from tasksorter.app.online.duel_run import Rebuilt, Result
from tasksorter.app.online.lobby import Phase
from tasksorter.app.online.rival_fight import RivalMissed
from tasksorter.rules.bosses import BossHit, PlayerHurt
from tasksorter.rules.events import Ended
from tasksorter.rules.versus import Ending


@contextmanager
def arena(url, policy=None, **terms):
    with serving(url, quick(terms, **(policy or {}))) as server, cable_to(server) as cable:
        yield server, cable


def results(house, *devices):
    house.until(lambda: all(of_type(Ended, device.events) for device in devices))
    return [(device.lobby.run.result, device.lobby.run.ending) for device in devices]


def healths(device):
    return device.lobby.run.game.health, device.lobby.run.game.boss_health


def record_of(server):
    [match] = server.services.matches.by_id.values()
    return match._versus


def test_the_queue_a_knockout_and_a_rematch(house, empty_database):
    with arena(empty_database, health=40) as (server, _):
        ann, bob = house.device(), house.device()
        assert ann.lobby.state.phase is Phase.NO_SERVER
        names = [device.sign_up(server.address).name for device in (ann, bob)]
        ann.lobby.queue()
        house.until(lambda: ann.lobby.state.phase is Phase.WAITING)
        bob.lobby.queue()
        ann.think_ms, bob.think_ms, bob.sorts_right = 350, 260, False
        won, lost = (Result.WON, Ending.KNOCKOUT), (Result.LOST, Ending.KNOCKOUT)
        assert results(house, ann, bob) == [won, lost]
        assert [bob.lobby.state.rival, ann.lobby.state.rival] == names
        assert healths(ann) == healths(bob)[::-1] == (40, 0)
        assert ann.lobby.run.round.judged[0].hand.card == bob.lobby.run.round.judged[0].hand.card
        assert of_type(BossHit, ann.events)
        assert of_type(RivalMissed, ann.events)
        assert {hurt.by_boss for hurt in of_type(PlayerHurt, bob.events)} == {True, False}
        assert len(of_type(Ended, ann.events)) == 1
        assert (ann.lobby.run.game.outcome().passed, ann.core.profile.coins) == (True, 0)

        ann.events, bob.events, ann.think_ms, bob.sorts_right = [], [], None, True
        ann.lobby.rematch()
        house.until(lambda: bob.lobby.state.rival_wants_rematch)
        bob.lobby.rematch()
        assert results(house, ann, bob) == [lost, won]
        assert ann.lobby.state.bout == 2
        bob.lobby.leave()
        house.until(lambda: ann.lobby.state.rival_presence == "gone")


def test_lag_of_200_ms_costs_no_move_and_time_decides(house, lite_url):
    with arena(lite_url, clock_ms=1500) as (server, cable):
        ann, bob = house.rivals(cable.address, server.address)
        cable.lag_ms = 200
        ann.think_ms, bob.think_ms = 260, 700
        assert results(house, ann, bob) == [(Result.WON, Ending.TIME), (Result.LOST, Ending.TIME)]
        assert [lane.moves for lane in record_of(server).lanes] == [
            device.lobby.run.moves for device in (ann, bob)
        ]
        assert healths(ann) == healths(bob)[::-1]
        assert not of_type(Rebuilt, ann.events)
        cable.lag_ms = 0


def test_a_dropped_player_rejoins_and_catches_up(house, lite_url):
    with arena(lite_url, health=70) as (server, cable):
        ann, bob = house.rivals(cable.address, server.address)
        cable.unplug()
        house.until(lambda: bob.lobby.state.rival_presence == "away")
        house.until(lambda: not ann.lobby.state.connected)
        ann.think_ms = bob.think_ms = 260
        house.until(lambda: bob.lobby.run.moves)
        bob.think_ms = None
        assert (ann.lobby.run.moves, healths(ann)) == ([], (70, 70))
        cable.plug()
        assert [result for result, _ in results(house, ann, bob)] == [Result.WON, Result.LOST]
        assert healths(ann) == healths(bob)[::-1] == (52, 0)
        assert [hurt.damage for hurt in of_type(PlayerHurt, ann.events)] == [18]


def test_a_move_that_arrives_too_late_is_undone_from_the_servers_record(house, lite_url):
    with arena(lite_url, most_late_ms=600) as (server, cable):
        ann, bob = house.rivals(cable.address, server.address)
        cable.holding, ann.think_ms = True, 260
        [(at_ms, _)] = house.until(lambda: ann.lobby.run.moves)
        ann.think_ms = None
        assert healths(ann) == (400, 382)
        house.until(lambda: record_of(server).lanes[0].through_ms > at_ms)
        cable.holding = False
        house.until(lambda: of_type(Rebuilt, ann.events))
        assert (healths(ann), ann.lobby.run.round.hand.index) == ((400, 400), 0)
        ann.think_ms = 260
        house.until(lambda: healths(bob)[0] < 400)


def test_a_game_that_crashed_finds_its_match_again(house, lite):
    ann, bob = house.rivals(lite.address)
    ann.think_ms = 260
    house.until(lambda: healths(bob)[0] < 400)
    ann.think_ms, moves = None, ann.lobby.run.moves[:1]
    ann.crash()
    ann.lobby.rejoin()
    run = house.until(lambda: ann.lobby.run)
    assert (run.moves[:1], run.round.hand.index) == (moves, len(run.moves))
    house.until(lambda: healths(ann) == healths(bob)[::-1])


def test_staying_away_forfeits(house, lite_url):
    with arena(lite_url, forfeit_ms=1200) as (server, cable):
        ann, bob = house.rivals(cable.address, server.address)
        cable.unplug()
        assert results(house, ann, bob) == [(Result.CUT_OFF, None), (Result.WON, Ending.FORFEIT)]
        assert ann.lobby.state.problem == "The server stopped answering."


def test_quitting_forfeits_at_once(house, lite):
    ann, bob = house.rivals(lite.address)
    ann.restart()
    assert results(house, bob) == [(Result.WON, Ending.FORFEIT)]


def test_a_server_that_restarts_voids_the_match(house, lite_url):
    with serving(lite_url) as server:
        ann, bob = house.rivals(server.address)
    with serving(lite_url, port=server.port):
        assert results(house, ann, bob) == [(Result.VOID, None)] * 2


def test_a_rival_who_never_arrives_puts_you_back_in_the_queue(house, lite_url):
    with arena(lite_url, policy={"arrival_ms": 300}) as (server, _):
        ann, bob = house.device(), house.device()
        for device in (ann, bob):
            device.sign_up(server.address)
        bob.lobby.join("AAAA")
        assert "Nobody is waiting in a room" in house.until(lambda: bob.lobby.state.problem)
        ann.lobby.queue()
        house.until(lambda: ann.lobby.state.phase is Phase.WAITING)
        ann.frozen = True
        bob.lobby.queue()
        for phase in (Phase.MEETING, Phase.WAITING):
            house.until(lambda phase=phase: bob.lobby.state.phase is phase)
        bob.lobby.leave()
        bob.settle()


def test_two_server_processes_share_players_and_one_owns_the_match(house, empty_database):
    lan = ("--lan", "--host", "127.0.0.1")
    with (
        serving_apart(*lan, database_url=empty_database) as one,
        serving_apart(*lan, database_url=empty_database, program=["tasksorter.server.main"]) as two,
    ):
        ann, bob = house.rivals(one.address, two.address)
        one.process.kill()  # the guest's process made the pair, so the fight does not need this one
        bob.lobby.leave()
        assert results(house, ann) == [(Result.WON, Ending.FORFEIT)]
