"""A data folder that version 0.1.0 wrote becomes the first player's, whole.

`reports.json` is what that version's commands printed for it.
"""

import json
import os
import shutil
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from support.commands import run
from support.cores import notices
from support.writers import PROCESSES
from tasksorter.app.core import Core
from tasksorter.diagnostics.scripted_server import ScriptedTransport
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.players import Players

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")

SAMPLE = Path(__file__).parents[1] / "samples" / "released-folder"


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def holds(now, then):
    """Fields may have been added, and the game's own titles reworded."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items() if key != "title")
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def add_until_killed(root, at_step):
    steps = count()

    def before_each_write(event, details):
        writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        changes = writes or event in ("os.rename", "os.mkdir", "os.remove")
        if changes and str(root) in str(details[0]) and next(steps) == at_step:
            os.kill(os.getpid(), 9)

    sys.addaudithook(before_each_write)
    Players(DataFolder(root), pytest.fail).add("Ana")


@pytest.fixture
def released(home):
    shutil.copytree(SAMPLE / "data", home, dirs_exist_ok=True)
    return home


def test_commands_print_what_they_did_with_one_player_and_with_two(released):
    reports = json.loads((SAMPLE / "reports.json").read_text(encoding="utf-8"))
    for names in (["Priya"], ["Priya", "Ana"]):
        assert run("players", "list", "--json").json == {"players": [{"name": n} for n in names]}
        for command, then in reports.items():
            assert holds(run(*command.split(), "--json").json, then), command
        assert run("status", "--json").json["folder"] == str(released)
        run("players", "add", "Ana")
    assert contents(SAMPLE / "data").items() <= contents(released).items()


def test_the_game_opens_it_whole_and_the_second_player_has_only_the_computers_part(released):
    with closing(Core(DataFolder(released), transport=ScriptedTransport(lambda: 0))) as core:
        ana = core.players.add("Ana")
        core.switch(ana)
        assert (core.profile.coins, core.my_list.value.tasks) == (0, ())
        assert (core.settings.pace, core.settings.text_size, core.settings.keys) == (100, 100, {})
        assert (core.settings.music, core.settings.window) == (30, (1024, 640))
        assert (list(core.library.packs), list(core.library.jobs)) == (["camp"], ["semicolon-shop"])
        account = core.online.account.state
        assert (account.server, account.name) == ("127.0.0.1:46637", None)
        core.switch(core.players.named("priya"))
        assert (core.profile.coins, len(core.my_list.value.tasks)) == (562, 2)
        assert (core.settings.pace, core.settings.keys) == (75, {"top-left": 97})
        assert core.online.account.state.name == "Priya P"
        assert list(core.player.progress.offline_save.value.levels["day-to-day"]) == [1]
        assert notices(core.worker) == []


def test_a_kill_at_each_write_of_adding_the_second_player_loses_nothing(tmp_path):
    sample = contents(SAMPLE / "data")
    Players(DataFolder(tmp_path / "warm"), pytest.fail).add("Imports")  # before the forks
    for step in count():
        root = shutil.copytree(SAMPLE / "data", tmp_path / str(step))
        adder = PROCESSES.Process(target=add_until_killed, args=(root, step))
        adder.start()
        adder.join()
        players = Players(DataFolder(root), pytest.fail)
        ana = players.named("Ana") or players.add("Ana")
        assert [each.name for each in players.all()] == ["Priya", "Ana"]
        assert players.profile_of(ana.folder).name == "Ana"
        assert sample.items() <= contents(root).items()
        if adder.exitcode == 0:
            break
    assert step > 12
