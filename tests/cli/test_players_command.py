"""`players`, and `--player` on every command."""

import argparse

import pytest

from support.commands import python, run
from tasksorter.cli.parser import build_parser


def parsers(parser):
    yield parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from parsers(command)


def names():
    return [each["name"] for each in run("players", "list", "--json").json["players"]]


def test_every_command_takes_a_player():
    assert all("--player NAME" in parser.format_usage() for parser in parsers(build_parser()))


@pytest.mark.parametrize("place", range(4))
def test_the_player_can_be_named_anywhere(home, place):
    run("players", "add", "Ana María")
    words = ["list", "add", "Hers"]
    assert run(*words[:place], "--player", "ana maría", *words[place:]).status == 0
    hers = run("list", "show", "--json", "--player", "Ana María").json
    assert [task["text"] for task in hers["tasks"]] == ["Hers"]
    assert run("list", "show", "--json").json["tasks"] == []
    assert run("status", "--json", "--player=Ana María").json["folder"] == str(home / "players/2")


def test_an_unknown_player_is_refused_with_the_names():
    run("players", "add", "Ana")
    for command in (["status"], ["crunch", "show"], []):
        refusal = run(*command, "--player", "Anna").refusal()
        assert refusal.endswith("there is no player 'Anna'; the players are Robin, Ana")


def test_renaming_removing_and_restoring():
    run("players", "add", "Ana")
    run("list", "add", "Hers", "--player", "Ana")
    assert "already" in run("players", "add", "ANA").refusal()
    assert "first player" in run("players", "remove", "Robin").refusal()
    assert "has been removed" in run("players", "restore", "Ana").refusal()
    run("players", "rename", "ana", "Anna")
    run("players", "remove", "Anna")
    assert names() == ["Robin"]
    assert "Anna (removed on " in run("players", "list").out
    run("status", "--player", "Anna").refusal()
    run("players", "restore", "anna")
    assert "Hers" in run("list", "show", "--player", "Anna").out


def test_a_name_survives_an_ascii_locale():
    bare = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert python("-m", "tasksorter", "players", "add", "Олена", **bare).status == 0
    assert names() == ["Robin", "Олена"]


def test_an_export_cannot_replace_another_players_file(home):
    run("players", "add", "Ana")
    assert "own files" in run("list", "export", home / "save.json", "--player", "Ana").refusal()
