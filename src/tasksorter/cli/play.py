"""The game itself, and `play`, which goes straight into a round."""

import argparse

from tasksorter.app.core import Core
from tasksorter.cli.output import warn
from tasksorter.cli.window import open_window
from tasksorter.content.lookup import find_level
from tasksorter.language import tr
from tasksorter.rules.packs import MAIN_PACK
from tasksorter.ui import routes


def open_game(arguments: argparse.Namespace) -> None:
    open_window(arguments, lambda _: routes.Title(player_known="player" in arguments))


def open_level(arguments: argparse.Namespace) -> None:
    def first_route(core: Core) -> routes.Route:
        pack = arguments.pack or MAIN_PACK
        find_level(core.catalogue, pack, arguments.level)
        mode = core.level_mode(arguments.level, pack, arguments.seed)
        if not core.is_open(mode):
            warn(tr("level {n} is not open yet, so it plays without rewards", n=mode.level))
        return routes.Play(mode)

    open_window(arguments, first_route)
