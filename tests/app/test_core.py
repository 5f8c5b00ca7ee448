import json
from datetime import date

import pytest

from support.clocks import FakeTime
from support.cores import notices, opened, played
from support.disks import read_only
from support.progress import level_run
from tasksorter.diagnostics.bots import Bot
from tasksorter.protocol.replay import replay_from_json
from tasksorter.rules.facts import Bought, ProgressReset
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, outcome_of
from tasksorter.rules.recording import play_back

MASHER = Bot(mean_ms=300, spread_ms=0, right_percent=25)


@pytest.fixture
def core():
    with opened(FakeTime()) as core:
        yield core


def test_a_finished_level_is_saved_with_its_replay_board_and_badges(core, home):
    run = played(core, core.level_mode(1))
    settlement = core.finish(run)
    assert notices(core.worker) == []
    with opened(FakeTime()) as later:
        assert later.profile == settlement.profile
        records = later.player.progress.offline_records.value
    assert (settlement.profile.stars(), settlement.profile.coins) == (3, settlement.coins)
    assert "first-level" in records.achievements
    assert records.achievements == settlement.profile.badges
    [replay] = (json.loads(path.read_bytes()) for path in (home / "replays").iterdir())
    [entry] = records.boards.values()
    assert (entry.board, entry.replay) == ("level/day-to-day/1", replay)
    replayed = play_back(replay_from_json(replay, core.catalogue), core.catalogue)
    assert outcome_of(replayed).score == entry.score == run.round.score


def test_the_lesson_is_given_until_level_1_has_been_finished_once(core):
    assert not core.level_mode(2).tutorial
    core.start(core.level_mode(1)).tick()
    assert core.level_mode(1).tutorial
    core.finish(played(core, core.level_mode(1), MASHER))
    assert not core.level_mode(1).tutorial


def test_quitting_records_nothing_at_all(home):
    with opened(FakeTime()) as core:
        run = core.start(core.boss_mode(1))
        run.tick()
        assert core.finish(run) is None
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("mode", [LevelMode(2, 1), BossMode(2, 1), DailyMode(date(2027, 3, 1))])
def test_what_is_not_open_plays_without_rewards(core, mode):
    before = core.profile
    assert core.finish(played(core, mode)) is None
    assert (core.profile, core.player.progress.offline_records.value.boards) == (before, {})


def test_passing_level_1_opens_level_2_and_the_daily(core):
    core.commit(level_run(1))
    modes = [LevelMode(2, 1), DailyMode(core.today()), BossMode(1, 1), LevelMode(3, 1)]
    assert [core.is_open(mode) for mode in modes] == [True, True, True, False]


def test_a_slower_pace_earns_and_is_labelled_but_stays_off_the_boards(core):
    core.configure(pace=50)
    profile = core.finish(played(core, core.level_mode(1))).profile
    assert (profile.level_open(2), profile.record(1).pace) == (True, 50)
    assert core.player.progress.offline_records.value.boards == {}


def test_gear_is_worn_in_levels_and_fights(core):
    core.commit(level_run(coins=100))
    core.commit(Bought("dagger"))
    assert core.level_mode(1).gear.weapon == core.boss_mode(1).gear.weapon == "dagger"


def test_settings_are_kept_apart_and_outlast_a_reset(core):
    core.configure(background="wood", window=(800, 600))
    core.commit(level_run(coins=100))
    core.commit(ProgressReset())
    core.worker.wait()
    with opened(FakeTime()) as later:
        assert (later.settings.background, later.settings.window) == ("wood", (800, 600))
        assert later.profile.coins == 0


def test_two_copies_cannot_spend_the_same_coins(core):
    core.commit(level_run(coins=120))
    core.worker.wait()
    with opened(FakeTime()) as other:
        other.commit(Bought("duck"))
    core.commit(Bought("dagger"))
    core.worker.wait()
    assert (core.profile.coins, core.profile.owned) == (0, ("duck",))


def test_a_read_only_folder_is_played_through_and_saved_at_the_close_if_it_can_be():
    with opened(FakeTime()) as core, read_only():
        core.finish(played(core, core.level_mode(1)))
        assert any("save file is not being kept" in notice for notice in notices(core.worker))
        assert core.profile.level_open(2)
    with opened(FakeTime()) as later:
        assert later.profile == core.profile
