"""Crunch Time's weekly board, and its progress on a server."""

import json
import shutil
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from support.kept_runs import make, open_crunch, play_until, won
from support.samples import FORMAT_1
from support.servers import Caller, quick, serving
from tasksorter.protocol.replay import replay_to_json
from tasksorter.rules.crunch import moves
from tasksorter.rules.facts import ProgressReset, ToolUnlocked
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import CrunchMode, outcome_of
from tasksorter.server.policy import Policy

WEEK = CrunchMode.of_week(date(2027, 3, 18))
IN_THAT_WEEK = quick(wall=datetime(2027, 3, 18, 12).timestamp)


@pytest.fixture
def device(house):
    device = house.device()
    open_crunch(device.core)
    return device


def test_a_win_is_listed_however_long_it_went_on(device, empty_database):
    core = device.core
    run = play_until(core.kept_runs.begin(WEEK), lambda game: game.won)
    assert len(run.moves) * 5 < Policy().most_replay_moves
    choices = [moves.numbered(moves.MEMO, n % 2) for n in range(Policy().most_replay_moves)]
    core.finish_kept(make(run, moves.GO_ON, *choices, moves.RESIGN))
    score = outcome_of(run.game).score
    assert WEEK.best(core.profile).score == score
    with serving(empty_database, IN_THAT_WEEK) as server:
        device.sign_up(server.address)
        device.boards.fetch(WEEK.board)
        device.settle()
    assert [row.score for row in device.boards.state.rows] == [score]


def test_a_server_lists_only_a_win_of_the_weeks_own_run(device, empty_database):
    def replay(mode):
        return json.loads(json.dumps(replay_to_json(won(device.core, mode).recording())))

    fair = replay(WEEK)
    unfair = [
        fair | {"moves": fair["moves"][:100]},
        fair | {"pace": 50},
        fair | {"seed": 3},
        fair | {"guided": True},
        replay(replace(WEEK, gear=Loadout(pet="polar-bear"))),
        replay(CrunchMode.of_week(WEEK.week + timedelta(7))),
    ]
    with serving(empty_database, IN_THAT_WEEK) as server:
        caller = Caller.signed_up(server)
        for each in unfair:
            assert caller.refused("POST", "/scores", {"replay": each})[1] == "not-listed"
        assert caller.ok("POST", "/scores", {"replay": fair})["board"] == "crunch/2027-03-15"


def test_a_first_release_save_syncs_with_a_win_and_a_tool(house, lite):
    here, there = house.device(), house.device()
    here.folder.root.mkdir(exist_ok=True)
    shutil.copy(FORMAT_1 / "save.json", here.folder.save)
    here.restart()
    name = here.sign_up(lite.address).name
    here.core.finish_kept(won(here.core, CrunchMode(3)))
    tool = next(tool for tool in here.core.catalogue.crunch.tools if tool.unlock)
    here.core.commit(ToolUnlocked(tool.id))
    here.core.kept_runs.begin(CrunchMode(4))
    here.settle()
    there.sign_in(lite.address, name)
    assert there.core.profile == here.core.profile
    assert there.core.is_open(CrunchMode(1, pressure=2))
    assert CrunchMode.for_player(there.core.profile, 1).unlocked == (tool.id,)
    assert (here.core.kept_runs.is_waiting, there.core.kept_runs.is_waiting) == (True, False)


def test_resetting_an_account_leaves_the_offline_run(device, lite):
    run = play_until(device.core.kept_runs.begin(CrunchMode(3)), lambda game: game.day == 1)
    device.sign_up(lite.address)
    assert device.core.kept_runs.is_waiting
    device.core.commit(ProgressReset())
    assert not device.core.kept_runs.is_waiting
    device.do("sign_out")
    device.restart()
    assert device.core.kept_runs.resume().moves == run.moves
