import pytest

from support.clocks import FakeTime
from tasksorter.app.clock import RoundClock


def started(pace=100, lead_in_ms=0):
    time = FakeTime()
    return time, RoundClock(pace, lead_in_ms, time.seconds, time.wall)


@pytest.mark.parametrize(("pace", "round_ms"), [(100, 2000), (75, 1500), (50, 1000)])
def test_pace_slows_the_round_but_not_its_lead_in(pace, round_ms):
    time, clock = started(pace, lead_in_ms=1400)
    readings = [clock.now_ms()]
    for real_ms in (1399, 1, 2000):
        time.pass_ms(real_ms)
        readings.append(clock.now_ms())
    assert readings == [-1400, -1, 0, round_ms]


@pytest.mark.parametrize("frames", [30, 144 * 60])
def test_the_number_of_frames_does_not_change_the_time(frames):
    time, clock = started()
    for frame in range(1, frames + 1):
        time.monotonic = 100 + 60 * frame / frames
        clock.now_ms()
    assert (clock.now_ms(), clock.paused) == (60_000, False)


@pytest.mark.parametrize("paused_ms", [10, 3_600_000])
def test_a_pause_stops_the_time_exactly(paused_ms):
    time, clock = started()
    time.pass_ms(700)
    clock.pause()
    time.pass_ms(paused_ms)
    clock.resume()
    time.pass_ms(300)
    assert (clock.now_ms(), clock.paused) == (1000, False)


@pytest.mark.parametrize("monotonic_gap", [0, 600], ids=["stops in sleep", "runs in sleep"])
def test_sleep_pauses_the_round_and_costs_no_time(monotonic_gap):
    time, clock = started()
    time.pass_ms(500)
    clock.now_ms()
    time.stamp += 600
    time.monotonic += monotonic_gap
    assert (clock.now_ms(), clock.paused) == (500, True)
    clock.resume()
    time.pass_ms(100)
    assert clock.now_ms() == 600


def test_setting_the_wall_clock_back_changes_nothing():
    time, clock = started()
    time.pass_ms(500)
    time.set_wall("2020-01-01 00:00")
    assert (clock.now_ms(), clock.paused) == (500, False)
