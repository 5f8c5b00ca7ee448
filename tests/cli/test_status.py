import shutil

import pytest

from support.commands import run
from support.disks import unreadable
from support.progress import after, level_run
from support.samples import FORMAT_1
from tasksorter.protocol.save import SAVE
from tasksorter.storage.document_file import DocumentFile


@pytest.fixture
def save(home):
    shutil.copy(FORMAT_1 / "save.json", home)
    return home / "save.json"


def test_a_new_player_has_nothing_and_looking_writes_nothing(home):
    result = run("status", "--json")
    assert [result.json[field] for field in ("coins", "stars", "rank")] == [0, 0, "Beginner"]
    assert [level["open"] for level in result.json["levels"]] == [True, False, False, False]
    assert (len(result.json["missions"]), result.json["rules_version"]) == (3, 2)
    assert (result.err, list(home.iterdir())) == ("", [])


def test_json(save, home):
    report = run("status", "--json").json
    expected = {
        "name": "Zoë",
        "coins": 1234,
        "stars": 4,
        "rank": "Sorter",
        "gear": {"pet": "kitten", "shield": None, "weapon": "dagger"},
        "bosses_beaten": 1,
        "folder": str(home),
    }
    assert {field: report[field] for field in expected} == expected
    assert [(level["grade"], level["score"], level["open"]) for level in report["levels"]] == [
        ("S", 31_200, True),
        ("B", 8450, True),
        (None, 0, True),
        (None, 0, False),
    ]


def test_text(save):
    lines = [" ".join(line.split()) for line in run("status").out.splitlines()]
    assert lines[:5] == [
        "Zoë, Sorter: 4 stars, 1,234 coins",
        "1 In the House grade S, best 31,200",
        "2 At School grade B, best 8,450",
        "3 On Your Phone open",
        "4 Out in Town locked",
    ]
    assert "Mission: Sort 60 cards right (41/60)" in lines


def test_one_star_and_one_coin_are_singular(home):
    DocumentFile(home / "save.json", SAVE, pytest.fail).update(lambda _: after(level_run(coins=1)))
    assert run("status").out.startswith("Robin, Beginner: 1 star, 1 coin\n")


def test_a_name_cannot_steer_the_terminal(save):
    save.write_text(r'{"format": 1, "profile": {"name": "A\u001b[2J\nB"}}')
    assert run("status").out.startswith("A [2J B, Beginner")


def test_a_damaged_save_is_a_warning_beside_clean_json(save, home):
    shutil.copy(save, home / "save.json.bak")
    save.write_text("{")
    result = run("status", "--json")
    assert result.json["coins"] == 1234
    [warning] = result.err.splitlines()
    assert warning.startswith("task-sorter: warning: Your save file was damaged")


def test_a_newer_save_is_refused_and_left_alone(save):
    save.write_text('{"format": 2}')
    assert "newer version" in run("status").refusal()
    assert save.read_text() == '{"format": 2}'


def test_an_unreadable_save_is_refused(save):
    with unreadable("save.json"):
        assert "save.json: cannot be read" in run("status", "--json").refusal()


def test_a_damaged_connection_file_is_named(home):
    (home / "online").mkdir()
    (home / "online" / "connection.json").write_text("{")
    assert "connection.damaged-" in run("status").err
