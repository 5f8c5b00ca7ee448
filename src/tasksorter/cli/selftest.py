"""`selftest`: prove that this copy of the game works."""

import argparse
from pathlib import Path

from tasksorter.cli.options import Commands, add_language, window_size
from tasksorter.cli.output import say


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("selftest", help="play a scripted tour of every screen")
    parser.add_argument("--shots", type=Path, metavar="DIR", help="write one PNG a screen here")
    parser.add_argument("--size", type=window_size, default=argparse.SUPPRESS, metavar="WxH")
    parser.add_argument(
        "--text-size", type=int, choices=(100, 125, 150), default=100, help="in percent"
    )
    parser.add_argument(
        "--no-graphics", action="store_true", help="check only the data, rules and libraries"
    )
    add_language(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    from tasksorter.diagnostics.selfcheck import check_without_graphics

    for line in check_without_graphics():
        say(line)
    if not arguments.no_graphics:
        from tasksorter.engine.startup import load_graphics

        load_graphics(off_screen_if_needed=True)
        from tasksorter.diagnostics.tour.runner import run_tour

        size = getattr(arguments, "size", (1280, 800))
        for line in run_tour(size, arguments.text_size, arguments.shots):
            say(line)
    say("selftest passed")
