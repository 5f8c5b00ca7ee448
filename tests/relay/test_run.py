import pytest

from support.clocks import FakeTime
from support.commands import run as command
from support.relay import PLAIN, spec
from tasksorter.app.core import Core
from tasksorter.app.relay_run import WatchedRelay
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.protocol.relay_replay import relay_from_json
from tasksorter.rules.relay.game import Phase
from tasksorter.rules.relay.moves import Proceed, Put
from tasksorter.rules.relay.outcome import relay_outcome
from tasksorter.rules.relay.recording import play_back_relay
from tasksorter.storage.folder import DataFolder


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def core(home, time):
    core = Core(DataFolder(home), time.seconds, time.wall, new_seed=lambda: 7)
    yield core
    core.close()


def play_out(run, time, slip_percent=0):
    while not run.game.finished:
        time.pass_ms(1000)
        run.tick()
        if move := RelayBot(slip_percent=slip_percent).next_move(run.game):
            run.move(move)
    return run


def counted_in(core, time):
    run = core.start_relay(core.relay_spec(1))
    run.move(Proceed())
    time.pass_ms(2099)
    run.tick()
    assert run.game.phase is Phase.COUNTDOWN
    time.pass_ms(1)
    run.tick()
    assert run.game.phase is Phase.PLAYING
    return run


def test_a_completion_is_saved_and_goes_to_the_board_with_its_replay(core, time, home):
    run = play_out(core.start_relay(core.relay_spec(1)), time)
    settlement = core.finish_relay(run)
    [entry] = core.player.progress.offline_records.value.boards.values()
    assert entry.board == "relay/1"
    recording = relay_from_json(entry.replay)
    assert recording.spec == core.relay_spec(1, seed=7)
    assert entry.score == relay_outcome(play_back_relay(recording)).score > 14_000
    assert core.player.progress.offline_records.value.achievements == ("relay-first",)
    core.worker.wait()
    [kept] = (home / "replays").iterdir()
    assert command("replay", kept, "--json").json["coins"] == settlement.coins
    status = command("status", "--json").json["relay"]
    assert (status["completed"], status["total"], status["last_level"]) == (1, entry.score, 1)
    assert [level["open"] for level in status["levels"][:3]] == [True, True, False]


def test_an_attempt_counts_once_from_the_countdown(core):
    run = core.start_relay(core.relay_spec(1))
    run.tick()
    assert core.profile.relay.attempts == {}
    run.move(Proceed())
    run.move(Proceed())
    assert core.finish_relay(run) is None
    assert (core.profile.relay.attempts, core.profile.relay.records) == ({1: 1}, {})


def test_a_pause_stops_the_stopwatch_and_takes_no_moves(core, time):
    run = counted_in(core, time)
    time.pass_ms(500)
    run.clock.pause()
    time.pass_ms(2000)
    assert run.move(Put(run.game.board.homes[0])) == []
    run.clock.resume()
    time.pass_ms(250)
    run.tick()
    assert run.game.stopwatch_ms == 750


def test_a_slow_pace_slows_only_the_stopwatch_and_stays_off_the_board(core, time):
    core.configure(pace=50)
    run = counted_in(core, time)
    time.pass_ms(2000)
    run.tick()
    assert run.game.stopwatch_ms == 1000
    assert core.finish_relay(play_out(run, time)).profile.relay.records[1].pace == 50
    assert core.player.progress.offline_records.value.boards == {}


@pytest.mark.parametrize("level", [None, 2])
def test_a_run_of_no_open_level_earns_nothing(core, time, level):
    run = play_out(core.start_relay(spec(PLAIN, level=level)), time)
    assert core.finish_relay(run) is None
    assert (core.profile.coins, core.player.progress.offline_records.value.boards) == (0, {})


def test_watching_at_another_pace_shows_the_same_run(core, time):
    core.configure(pace=50)
    run = play_out(core.start_relay(core.relay_spec(4)), time, slip_percent=100)
    watched = WatchedRelay(run.recording(), core.clock(pace=100))
    while not watched.exhausted:
        time.pass_ms(333)
        watched.tick()
        assert watched.move(Proceed()) == []
    assert watched.outcome() == run.outcome()
    assert watched.outcome().penalties == 3
