"""The command line. Each command imports what it needs only when it runs."""

from tasksorter.cli.entry import main

__all__ = ["main"]
