"""The data folder, its replays and its log."""

import json
from pathlib import Path

import pytest

from support.disks import read_only
from tasksorter.errors import GameError
from tasksorter.storage.crash_log import write_crash_log
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.replays import keep_replay


def keep(folder, numbers):
    for number in numbers:
        keep_replay(folder, {"mode": ("level", "boss")[number % 2], "number": number})


def kept(folder):
    return [json.loads(path.read_bytes())["number"] for path in sorted(folder.iterdir())]


def test_the_variable_moves_the_folder(home):
    folder = DataFolder.locate()
    assert (folder.save, folder.replays) == (home / "save.json", home / "replays")


@pytest.mark.parametrize(
    ("value", "name"), [("", "task-sorter"), ("~/games", "games"), ("~no-such-user/x", "x")]
)
def test_an_empty_variable_is_unset_and_a_tilde_is_home(monkeypatch, value, name):
    monkeypatch.setenv("TASK_SORTER_HOME", value)
    root = DataFolder.locate().root
    assert root.name == name
    assert (root == Path.home() / "games") is (value == "~/games")


def test_the_last_fifty_replays_are_kept(home):
    keep(home / "replays", range(53))
    assert kept(home / "replays") == list(range(3, 53))


def test_replays_from_before_the_clock_was_set_back_still_go_first(home):
    for number in range(50):
        path = home / f"29990101T0000000000{number:02}-level.json"
        path.write_text(json.dumps({"number": number}))
    keep(home, range(50, 55))
    assert kept(home) == list(range(5, 55))


def test_a_replay_that_the_player_renamed_is_left_alone(home):
    (home / "0 my best.json").write_text('{"number": -1}')
    keep(home, range(51))
    assert kept(home) == [-1, *range(1, 51)]


def test_a_replay_that_cannot_be_written_is_refused_with_the_cause(home):
    with read_only(), pytest.raises(GameError, match=r"cannot write in .*Read-only"):
        keep(home, [1])


def test_crashes_are_added_to_the_log_until_it_is_too_long(home):
    log = home / "game.log"
    for word in ("first", "second"):
        assert write_crash_log(log, ValueError(word)) == log
    assert log.read_text().count("ValueError: ") == 2
    log.write_text("x" * 1_000_001)
    write_crash_log(log, ValueError("third"))
    assert log.stat().st_size < 1000


def test_a_log_that_cannot_be_written_goes_to_the_temporary_folder(home, tmp_path, monkeypatch):
    (home / "file").touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    log = write_crash_log(home / "file" / "game.log", ValueError("boom"))
    assert log.is_relative_to(tmp_path)
    assert "ValueError: boom" in log.read_text()
    monkeypatch.setattr("tempfile.tempdir", str(home / "file"))
    assert write_crash_log(home / "file" / "game.log", ValueError("boom")) is None
