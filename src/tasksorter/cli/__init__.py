"""The command line. `parser.py` declares the commands, and each has a module that runs it."""

from tasksorter.cli.entry import main

__all__ = ["main"]
