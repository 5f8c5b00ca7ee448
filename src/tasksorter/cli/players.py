"""`players`: the people who share this computer, and the `--player` of every command."""

import argparse

from tasksorter.cli.output import print_json, say, warn
from tasksorter.errors import GameError
from tasksorter.language import message, tr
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
        say(tr("{name} (removed on {day})", name=each.name, day=each.removed_on))


def add(arguments: argparse.Namespace) -> None:
    say(tr("Added {title}.", title=_players().add(arguments.name).name))


def rename(arguments: argparse.Namespace) -> None:
    player = _named(arguments.name)
    renamed = _players().rename(player, arguments.new_name)
    say(tr("{old} is now {new}.", old=player.name, new=renamed.name))


def remove(arguments: argparse.Namespace) -> None:
    player = _named(arguments.name)
    _players().remove(player)
    text = message("Removed {name}. For {days} days, 'players restore' brings them back.")
    say(tr(text, name=player.name, days=DAYS_KEPT))


def restore(arguments: argparse.Namespace) -> None:
    if not (player := find_named(_players().removed(), arguments.name)):
        raise GameError(tr("no player called {name!r} has been removed", name=arguments.name))
    say(tr("{name} is back.", name=_players().restore(player).name))


def _players() -> Players:
    return Players(DataFolder.locate(), warn)


def _named(name: str) -> LocalPlayer:
    players = _players().all()
    if player := find_named(players, name):
        return player
    names = ", ".join(each.name for each in players)
    raise GameError(
        tr("there is no player {name!r}; the players are {names}", name=name, names=names)
    )
