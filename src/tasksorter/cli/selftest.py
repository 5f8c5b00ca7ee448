"""`selftest`: prove that this copy of the game works."""

import argparse

from tasksorter.cli.output import say
from tasksorter.diagnostics.selfcheck import check_without_graphics
from tasksorter.engine.startup import load_graphics


def run(arguments: argparse.Namespace) -> None:
    for line in check_without_graphics():
        say(line)
    if not arguments.no_graphics:
        load_graphics(off_screen_if_needed=True)
        from tasksorter.diagnostics.tour.runner import run_tour

        size = getattr(arguments, "size", (1280, 800))
        for line in run_tour(size, arguments.text_size, arguments.shots, arguments.speech):
            say(line)
    say("selftest passed")
