"""The program's commands and their arguments."""

import argparse
import codecs
import os
import pkgutil
import re
from argparse import SUPPRESS, ArgumentParser
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NoReturn, TypeAlias

from tasksorter import __version__
from tasksorter.cli.output import PROGRAM, complain
from tasksorter.server import arguments as server
from tasksorter.terminal import Parser

_Commands: TypeAlias = "argparse._SubParsersAction[ArgumentParser]"

_BAD_USAGE = 2
_SMALLEST_SIDE = 360
_LARGEST_SIDE = 8192


class _Parser(Parser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see '{self.prog} --help')")
        self.exit(_BAD_USAGE)


def build_parser() -> ArgumentParser:
    """Parsing gives `run`: the command's function, which is to be called with the arguments."""
    about = "A game about what to do first. With no command, it opens."
    game: ArgumentParser = _Parser(prog=PROGRAM, description=about)
    game.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    _add_window_options(_running("play:open_game", game))
    commands = game.add_subparsers(title="commands", metavar="COMMAND")
    parser = _command(commands, "play", "go straight into a level", "play:open_level")
    parser.add_argument("--level", type=int, required=True, metavar="N", help="counting from 1")
    parser.add_argument("--pack", metavar="ID", help="default: day-to-day")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same cards")
    _add_window_options(parser)
    _add_json(_command(commands, "status", "show progress", "status:run"))
    _add_json(_command(commands, "stats", "show how you sort", "stats:run"))
    parser = _command(commands, "replay", "judge a recorded game, or watch it", "replay:run")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--watch", action="store_true", help="play it in the window")
    _add_json(parser)
    _add_window_options(parser)
    _add_pack_actions(_actions(commands, "pack", "card packs"))
    _add_relay_actions(_actions(commands, "relay", "Relay's jobs"))
    actions = _actions(commands, "crunch", "Crunch Time's content")
    _add_json(_command(actions, "show", "show the goals, tasks, tools and memos", "crunch:show"))
    _add_list_actions(_actions(commands, "list", "My List, your own tasks"))
    _add_player_actions(_actions(commands, "players", "the people who share this computer"))
    _add_diagnostics(commands)
    meaning = "run the server for classes, accounts and duels"
    parser = commands.add_parser("serve", help=meaning, description=meaning)
    server.add_arguments(parser)
    parser.set_defaults(run=server.run)
    _add_common_options(game)
    return game


def _add_common_options(parser: ArgumentParser) -> None:
    """Adds them to every command too. With no default, one can stand anywhere on the line."""
    meaning = "act as this player, and not the first"
    parser.add_argument("--player", type=_text, default=SUPPRESS, metavar="NAME", help=meaning)
    meaning = "en, es, or pseudo to find untranslated words and tight layouts"
    parser.add_argument("--language", default=SUPPRESS, metavar="CODE", help=meaning)
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                _add_common_options(command)


def _add_player_actions(actions: _Commands) -> None:
    _add_json(_command(actions, "list", "list the players", "players:show"))
    for action, meaning, operands in (
        ("add", "add a player", ("name",)),
        ("rename", "rename a player", ("name", "new_name")),
        ("remove", "remove a player, who can be restored for 30 days", ("name",)),
        ("restore", "bring back a removed player", ("name",)),
    ):
        parser = _command(actions, action, meaning, f"players:{action}")
        for operand in operands:
            parser.add_argument(operand, type=_text, metavar=operand.upper())


def _add_pack_actions(actions: _Commands) -> None:
    _add_json(_command(actions, "list", "list the packs", "pack:show_all"))
    parser = _command(actions, "show", "show a pack's levels and cards", "pack:show")
    parser.add_argument("id", metavar="ID")
    _add_json(parser)
    parser = _command(actions, "check", "check a pack, or every pack", "pack:check")
    parser.add_argument("target", nargs="?", metavar="ID or FILE")
    _add_reading(parser)
    parser = _command(actions, "add", "add a pack of your own, from a table or TOML", "pack:add")
    _add_import(parser)
    parser = _command(actions, "remove", "remove a pack of your own", "pack:remove")
    parser.add_argument("id", metavar="ID")


def _add_relay_actions(actions: _Commands) -> None:
    _add_json(_command(actions, "show", "show the levels, their jobs and the sites", "relay:show"))
    _command(actions, "check", "check every level, job and site", "relay:check")
    meaning = "make a job from a schedule: CSV, a workbook, Project XML, GanttProject or XER"
    parser = _command(actions, "import", meaning, "relay:import_file")
    _add_import(parser)
    parser = _command(actions, "remove", "remove an imported job", "relay:remove")
    parser.add_argument("id", metavar="ID")


def _add_list_actions(actions: _Commands) -> None:
    parser = _command(actions, "add", "add a task", "list:add")
    parser.add_argument("text", nargs="+", type=_text, metavar="TEXT")
    parser.add_argument("--due", type=_day, metavar="YYYY-MM-DD", help="the day that it is due")
    meaning = "take a day, time or repeat from the words, as in 'essay due Friday'"
    parser.add_argument("--read-dates", action="store_true", help=meaning)
    _add_json(_command(actions, "show", "show the tasks", "list:show"))
    parser = _command(actions, "import", "add the tasks in a file", "list:import_file")
    _add_import(parser)
    group = parser.add_mutually_exclusive_group()
    for way, reading in (("day-first", "3 April"), ("month-first", "4 March")):
        meaning = f"03/04 is {reading}, where the file leaves it open"
        group.add_argument(f"--{way}", dest="order", action="store_const", const=way, help=meaning)
    parser = _command(
        actions, "export", "write the tasks as .md, .csv, .json or .ics", "list:export"
    )
    parser.add_argument("file", type=Path, metavar="FILE")


def _add_import(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    _add_reading(parser)
    meaning = "show how the file reads, and change nothing"
    parser.add_argument("--dry-run", action="store_true", help=meaning)
    _add_json(parser)


def _add_reading(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        type=_column,
        metavar="FIELD=COLUMN",
        help="take a column, by heading or letter, as in text=Description; due= takes none",
    )
    parser.add_argument("--sheet", metavar="NAME", help="a workbook's sheet, by name or number")
    parser.add_argument("--encoding", type=_encoding, metavar="NAME", help="such as windows-1250")


def _column(text: str) -> tuple[str, str | None]:
    field, equals, column = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not like text=Description")
    return field.strip().lower(), column.strip() or None


def _encoding(text: str) -> str:
    name = text.lower().replace("windows-", "cp")
    try:
        "a".encode(name)  # a codec such as `hex` or `zip` is not for text
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a known encoding") from None
    return codecs.lookup(name).name


def _add_diagnostics(commands: _Commands) -> None:
    parser = _command(commands, "selftest", "play a scripted tour of every screen", "selftest:run")
    parser.add_argument("--shots", type=Path, metavar="DIR", help="write one PNG a screen here")
    meaning = "write what would be spoken here, a line at a time"
    parser.add_argument("--speech", type=Path, metavar="FILE", help=meaning)
    _add_size(parser)
    sizes = (100, 125, 150)
    parser.add_argument("--text-size", type=int, choices=sizes, default=100, help="in percent")
    meaning = "check only the data, rules and libraries"
    parser.add_argument("--no-graphics", action="store_true", help=meaning)
    meaning = "measure the busiest scene against plain Arcade"
    parser = _command(commands, "bench", meaning, "bench:run")
    _add_size(parser)
    _add_json(parser)


def _actions(commands: _Commands, name: str, meaning: str) -> _Commands:
    parser = commands.add_parser(name, help=meaning, description=meaning)
    return parser.add_subparsers(title="actions", metavar="ACTION", required=True)


def _command(commands: _Commands, name: str, meaning: str, function: str) -> ArgumentParser:
    return _running(function, commands.add_parser(name, help=meaning, description=meaning))


def _running(function: str, parser: ArgumentParser) -> ArgumentParser:
    """`function` is `module:name` in this package. Its module is imported only if it runs."""
    name = f"{__package__}.{function}"
    parser.set_defaults(run=lambda arguments: pkgutil.resolve_name(name)(arguments))
    return parser


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def _add_size(parser: ArgumentParser) -> None:
    meaning = "the window's size in pixels"
    parser.add_argument("--size", type=_window_size, default=SUPPRESS, metavar="WxH", help=meaning)


def _add_window_options(parser: ArgumentParser) -> None:
    """They have no defaults here, so that one given before the command survives it."""
    _add_size(parser)
    for flag, meaning in (
        ("--fullscreen", "fill the screen"),
        ("--mute", "no sound this time"),
        ("--fps", "show the frame rate, and the game's own work a frame"),
    ):
        parser.add_argument(flag, action="store_true", default=SUPPRESS, help=meaning)


def _window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text.strip())
    if match and all(_SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in match.groups()):
        return int(match[1]), int(match[2])
    sides = f"sides of {_SMALLEST_SIDE} to {_LARGEST_SIDE} pixels"
    raise argparse.ArgumentTypeError(f"{text!r} is not a size like 1280x800, with {sides}")


def _text(text: str) -> str:
    with suppress(UnicodeError):  # under an ASCII locale, UTF-8 arguments arrive undecoded
        return text if text.isprintable() else os.fsencode(text).decode()
    return text


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date like 2027-03-31") from None
