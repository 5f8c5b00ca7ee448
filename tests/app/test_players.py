"""Several players on one computer, and what each keeps to themselves."""

from datetime import date
from pathlib import Path

import pytest

from support.clocks import FakeTime
from support.commands import run
from support.cores import opened, played
from tasksorter.protocol.job_bests import JOB_BESTS, JobBests
from tasksorter.protocol.settings import COMPUTER_SETTINGS, Settings
from tasksorter.rules.relay.progress import RelayProgress
from tasksorter.storage.document_file import DocumentFile
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.players import Players


def test_switching_swaps_all_that_is_a_players_own():
    with opened(FakeTime()) as core:
        core.finish(played(core, core.level_mode(1)))
        core.configure(pace=50, text_size=150, keys={"now": 5}, music=10)
        core.kept_runs.begin(core.crunch_mode(0))
        imports, coins = core.imports, core.profile.coins
        core.switch(core.players.add("Ana"))
        assert (core.profile.name, core.profile.coins, core.profile.levels) == ("Ana", 0, {})
        assert core.settings == Settings(music=10)
        assert core.imports is not imports
        assert not core.kept_runs.is_waiting
        core.worker.wait()
        assert core.player.history.learner.attempts == 0
        core.configure(pace=75, muted=True)
        core.switch(core.players.all()[0])
        core.worker.wait()
        assert core.profile.coins == coins > 0
        assert core.player.history.learner.attempts > 0
        assert core.kept_runs.is_waiting
        assert (core.settings.pace, core.settings.muted) == (50, True)


def test_every_setting_of_the_computers_is_a_setting():
    assert Settings.model_fields.keys() > COMPUTER_SETTINGS


def test_a_removed_job_takes_every_players_bests_with_it():
    run("relay", "import", Path(__file__).parents[1] / "samples/schedules/semicolon-shop.csv")
    with opened(FakeTime()) as core:
        file = DocumentFile(core.players.add("Ana").folder.job_bests, JOB_BESTS, pytest.fail)
        file.update(
            lambda _: JobBests(jobs=dict.fromkeys(["semicolon-shop", "x"], RelayProgress()))
        )
        core.player.remove_job("semicolon-shop")
    assert list(file.load().jobs) == ["x"]


def test_opening_the_game_deletes_those_removed_long_ago(home):
    players = Players(DataFolder(home), pytest.fail, lambda: date(2001, 1, 1))
    players.remove(players.add("Ana"))
    with opened(FakeTime()):
        pass
    assert list((home / "players").iterdir()) == []
