import pytest

from support.clocks import FakeTime
from support.games import CATALOGUE, level, times
from support.samples import sample
from tasksorter.app.clock import RoundClock
from tasksorter.app.sorting_run import ModeRun, WatchedRun
from tasksorter.diagnostics.bots import corner_for
from tasksorter.protocol.replay import replay_from_json
from tasksorter.protocol.report import game_report
from tasksorter.rules.cards import Corner
from tasksorter.rules.crunch.moves import PROCEED
from tasksorter.rules.events import Dealt, Judged
from tasksorter.rules.modes import CrunchMode, LevelMode, material_for
from tasksorter.rules.recording import Recording

MODE = LevelMode(2, seed=1)
RIGHT = corner_for(level(2).hand, right=True)


def started(pace=100, lead_in_ms=0):
    time = FakeTime()
    clock = RoundClock(pace, lead_in_ms, time.seconds, time.wall)
    return time, ModeRun(MODE, material_for(MODE, CATALOGUE), CATALOGUE, clock)


def test_nothing_happens_in_the_lead_in():
    time, run = started(lead_in_ms=1400)
    time.pass_ms(1399)
    assert (run.tick(), run.move(RIGHT), run.moves) == ([], [], [])
    time.pass_ms(17)
    assert times(Dealt, run.tick()) == [0]


def test_a_move_is_stamped_by_the_clock_and_not_by_the_last_frame():
    time, run = started(pace=50)
    run.tick()
    time.pass_ms(2400)
    assert times(Judged, run.move(RIGHT)) == [1200]
    assert (run.recording().moves, run.recording().pace) == (((1200, RIGHT),), 50)


def test_moves_in_a_pause_or_after_the_end_are_not_logged():
    time, run = started()
    time.pass_ms(1000)
    run.clock.pause()
    assert run.move(RIGHT) == []
    run.clock.resume()
    run.game.advance(60_000)
    assert (run.move(RIGHT), run.moves) == ([], [])


@pytest.mark.parametrize("name", ["level", "tutorial", "daily", "boss"])
def test_watching_a_replay_ends_as_it_did_whatever_the_viewer_presses(name):
    time = FakeTime()
    recording = replay_from_json(sample(f"replay-{name}.json"), CATALOGUE)
    run = WatchedRun(recording, CATALOGUE, RoundClock(100, 1400, time.seconds, time.wall))
    for _ in range(100):
        time.pass_ms(777)
        run.tick()
        run.move(Corner.TOP_LEFT)
    assert game_report(run.game)["cards"] == sample(f"replay-{name}.report.json")["cards"]
    assert run.round.finished
    assert run.exhausted is (name == "tutorial")


def test_a_replay_does_not_wait_out_an_hour_spent_on_one_untimed_card():
    mode, time = CrunchMode(3), FakeTime()
    moves = ((0, PROCEED), (3_600_000, Corner.TOP_LEFT))
    recording = Recording(mode, mode.material(CATALOGUE), moves)
    run = WatchedRun(recording, CATALOGUE, RoundClock(100, 0, time.seconds, time.wall))
    judged = []
    for _ in range(12):
        run.tick()
        judged.append(len(run.round.judged))
        time.pass_ms(1000)
    assert judged == [0] * 11 + [1]
