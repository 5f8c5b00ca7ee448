"""Files of the first format go on meaning what they meant."""

from datetime import date

import pytest

from support.games import CATALOGUE
from support.samples import sample
from tasksorter.errors import GameError
from tasksorter.protocol.replay import replay_from_json
from tasksorter.protocol.report import game_report
from tasksorter.protocol.save import SAVE
from tasksorter.protocol.settings import SETTINGS
from tasksorter.rules.gear import Loadout
from tasksorter.rules.goals import Mission
from tasksorter.rules.profile import BossRecord, DailyRecord, LevelRecord, Profile
from tasksorter.rules.recording import play_back


def test_the_save():
    assert SAVE.from_json(sample("save.json")) == Profile(
        coins=1234,
        name="Zoë",
        levels={"day-to-day": {1: LevelRecord("S", 31_200), 2: LevelRecord("B", 8450, 75)}},
        dailies={
            date(2027, 2, 28): DailyRecord(9100, True),
            date(2027, 3, 1): DailyRecord(0, False, 50),
        },
        bosses={1: BossRecord(2, 73, 0), 2: BossRecord(0, 0, 2)},
        owned=("duck", "dagger", "kitten"),
        gear=Loadout("kitten", None, "dagger"),
        missions=(
            Mission("right", 60, 70, 41),
            Mission("score", 15_000, 70, 8450),
            Mission("grade-s", 1, 90),
        ),
        missions_drawn=9,
        missions_finished=5,
        rerolled_on=date(2027, 2, 28),
        badges=("first-level", "streak-8", "first-boss", "coins-1000"),
        totals={"later": 31, "golden": 9},
        peaks={"streak": 20, "daily-streak": 1},
        goals_news=True,
        seen=("tutorial",),
    )


@pytest.mark.parametrize("spelling", [float, str])
def test_a_save_whose_numbers_another_tool_has_respelt(spelling):
    file = {"format": spelling(1), "profile": {"coins": spelling(5)}}
    assert SAVE.from_json(file) == Profile(coins=5)


def test_the_settings():
    file = sample("settings.json")
    read = SETTINGS.from_json(file).model_dump()
    del file["format"]
    assert {name: read[name] for name in file} == {**file, "window": (1280, 800)}


def test_a_field_that_a_file_lacks_takes_its_default():
    assert SAVE.from_json({"format": 1, "profile": {"coins": 5}}) == Profile(coins=5)
    assert SETTINGS.from_json({"format": 1}).model_dump() == SETTINGS.empty.model_dump()


@pytest.mark.parametrize("figures", [{"target": 0}, {"coins": -5}, {"progress": -1}])
def test_a_mission_that_could_not_be_played_is_damage(figures):
    mission = {"kind": "right", "target": 30, "coins": 40, **figures}
    with pytest.raises(GameError, match="missions #1"):
        SAVE.from_json({"format": 1, "profile": {"missions": [mission]}})


@pytest.mark.parametrize("name", ["level", "tutorial", "daily", "boss", "rush", "office"])
def test_the_replays(name):
    recording = replay_from_json(sample(f"replay-{name}.json"), CATALOGUE)
    report = game_report(play_back(recording, CATALOGUE))
    expected = sample(f"replay-{name}.report.json")
    assert {field: report[field] for field in expected} == expected
