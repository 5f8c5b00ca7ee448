"""The daily against a wall clock that people move, and its summary."""

from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from support.cores import opened, played
from support.games import always, plain_round, play
from support.progress import level_run
from tasksorter.app.summary import daily_summary
from tasksorter.diagnostics.bots import Bot
from tasksorter.rules.cards import Special
from tasksorter.rules.modes import DailyMode
from tasksorter.rules.outcome import round_outcome

STEADY = Bot(mean_ms=3000, spread_ms=0, right_percent=100)


@pytest.fixture
def core(time):
    with opened(time) as core:
        core.commit(level_run(1))
        yield core


def bonuses(core, time, *local_times):
    paid = []
    for local in local_times:
        time.set_wall(local)
        paid.append(core.finish(played(core, DailyMode(core.today()), STEADY)).daily_bonus)
    return paid


def seen_from(zone_hours, hours_later):
    """What a clock in that zone shows, this long after noon UTC on 1 March."""
    instant = datetime(2027, 3, 1, 12, tzinfo=UTC) + timedelta(hours=hours_later)
    return f"{instant.astimezone(timezone(timedelta(hours=zone_hours))):%Y-%m-%d %H:%M}"


def test_a_new_day_starts_at_local_midnight(core, time):
    moments = "2027-03-01 00:00:00", "2027-03-01 23:59:59", "2027-03-02 00:00:00"
    assert bonuses(core, time, *moments) == [40, 0, 55]


def test_a_round_that_crosses_midnight_belongs_to_the_day_it_started(core, time):
    time.set_wall("2027-03-01 23:59:30")
    run = played(core, DailyMode(core.today()), STEADY)
    time.pass_ms(75_000)
    assert list(core.finish(run).profile.dailies) == [date(2027, 3, 1)]
    assert bonuses(core, time, "2027-03-02 00:01") == [55]


def test_flying_west_into_yesterday_pays_no_date_twice(core, time):
    trip = seen_from(13, -24), seen_from(13, 0), seen_from(-10, 10), seen_from(-10, 48)
    assert [local[:10] for local in trip] == [
        "2027-03-01",
        "2027-03-02",
        "2027-03-01",
        "2027-03-03",
    ]
    assert bonuses(core, time, *trip) == [40, 55, 0, 70]


def test_flying_east_opens_tomorrow_early(core, time):
    assert bonuses(core, time, seen_from(-8, 0), seen_from(9, 10)) == [40, 55]


def test_a_clock_set_back_pays_no_date_twice(core, time):
    moments = [f"2027-03-0{day} 09:00" for day in (1, 2, 1, 2, 3)]
    assert bonuses(core, time, *moments) == [40, 55, 0, 0, 70]


def test_a_clock_that_was_years_ahead_locks_nobody_out(core, time):
    moments = "2027-03-01 09:00", "2037-01-01 09:00", "2027-03-02 09:00"
    assert bonuses(core, time, *moments) == [40, 40, 55]
    assert core.profile.daily_streak(core.today()) == 2


def summary(marks, streak, pace, **spec):
    round_ = plain_round(card_limit=len(marks), pass_percent=50, **spec)
    play(round_, marks, 3000)
    return daily_summary(date(2027, 3, 1), round_outcome(round_), round_.judged, streak, pace)


def test_the_summary_gives_away_no_card_or_tray():
    assert summary("++++++-++++-", streak=3, pace=100).splitlines() == [
        "Task Sorter daily 2027-03-01",
        "Grade B · 3,100 points · 83% right · 3 days running",
        "✅✅✅✅✅✅❌✅✅✅",
        "✅❌",
    ]


def test_a_failed_summary_has_no_grade_and_a_slow_one_is_labelled():
    lines = summary("--+", streak=0, pace=75, chances=always(Special.GOLDEN)).splitlines()
    assert lines[1:] == ["300 points · 33% right · 75% pace", "❌❌⭐"]


def test_a_finished_run_deals_no_mission_for_a_daily_that_has_been_played(core):
    core.finish(played(core, DailyMode(core.today())))
    dealt = set()
    for _ in range(12):
        held = {mission.kind for mission in core.profile.missions}
        for mode in (core.boss_mode(1), core.level_mode(2)):
            core.finish(played(core, mode))
        dealt |= {mission.kind for mission in core.profile.missions} - held
    assert dealt
    assert "daily" not in dealt
