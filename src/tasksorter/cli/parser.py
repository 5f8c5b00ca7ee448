"""The program's arguments. Each command's module adds its own."""

import argparse
from typing import NoReturn

from tasksorter import __version__
from tasksorter.cli import bench, pack, play, relay, replay, selftest, serve, status
from tasksorter.cli import list as my_list
from tasksorter.cli.output import PROGRAM, complain
from tasksorter.terminal import Parser

_COMMANDS = (play, status, replay, pack, relay, my_list, selftest, bench, serve)
_BAD_USAGE = 2


class _Parser(Parser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see '{self.prog} --help')")
        self.exit(_BAD_USAGE)


def build_parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog=PROGRAM, description="A game about what to do first. With no command, it opens."
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    play.add_game(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in _COMMANDS:
        command.add_to(commands)
    return parser
