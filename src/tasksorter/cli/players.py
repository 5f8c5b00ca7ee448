"""`players`: the people who share this computer, and the `--player` of every command."""

import argparse

from tasksorter.cli.output import print_json, say, warn
from tasksorter.errors import GameError
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.players import DAYS_KEPT, LocalPlayer, Players, find_named


def folder_of(name: str) -> DataFolder:
    return _named(name).folder


def show(arguments: argparse.Namespace) -> None:
    present, removed = _players().all(), _players().removed()
    if arguments.json:
        print_json({"players": [{"name": each.name} for each in present]})
        return
    for each in present:
        say(each.name)
    for each in removed:
        say(f"{each.name} (removed on {each.removed_on})")


def add(arguments: argparse.Namespace) -> None:
    say(f"Added {_players().add(arguments.name).name}.")


def rename(arguments: argparse.Namespace) -> None:
    player = _named(arguments.name)
    say(f"{player.name} is now {_players().rename(player, arguments.new_name).name}.")


def remove(arguments: argparse.Namespace) -> None:
    player = _named(arguments.name)
    _players().remove(player)
    say(f"Removed {player.name}. For {DAYS_KEPT} days, 'players restore' brings them back.")


def restore(arguments: argparse.Namespace) -> None:
    if not (player := find_named(_players().removed(), arguments.name)):
        raise GameError(f"no player called {arguments.name!r} has been removed")
    say(f"{_players().restore(player).name} is back.")


def _players() -> Players:
    return Players(DataFolder.locate(), warn)


def _named(name: str) -> LocalPlayer:
    players = _players().all()
    if player := find_named(players, name):
        return player
    names = ", ".join(each.name for each in players)
    raise GameError(f"there is no player {name!r}; the players are {names}")
