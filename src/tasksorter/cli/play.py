"""The game itself, and `play`, which goes straight into a round."""

import argparse
from typing import TYPE_CHECKING

from tasksorter.cli.options import Commands, add_window_options
from tasksorter.cli.output import warn
from tasksorter.cli.window import open_window

if TYPE_CHECKING:
    from tasksorter.app.core import Core
    from tasksorter.ui.routes import Route


def add_game(parser: argparse.ArgumentParser) -> None:
    add_window_options(parser)
    parser.set_defaults(run=_run_game)


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("play", help="go straight into a level")
    parser.add_argument("--level", type=int, required=True, metavar="N")
    parser.add_argument("--pack", metavar="ID", help="default: day-to-day")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same cards")
    add_window_options(parser)
    parser.set_defaults(run=_run_level)


def _run_game(arguments: argparse.Namespace) -> None:
    from tasksorter.ui import routes

    open_window(arguments, lambda _: routes.Title())


def _run_level(arguments: argparse.Namespace) -> None:
    from tasksorter.content.lookup import find_level
    from tasksorter.rules.packs import MAIN_PACK
    from tasksorter.ui import routes

    def first_route(core: "Core") -> "Route":
        pack = arguments.pack or MAIN_PACK
        find_level(core.catalogue, pack, arguments.level)
        mode = core.level_mode(arguments.level, pack, arguments.seed)
        if not core.is_open(mode):
            warn(f"level {mode.level} is not open yet, so it plays without rewards")
        return routes.Play(mode)

    open_window(arguments, first_route)
