"""Runs a command, and turns every way it can fail into one line and an exit status."""

import gc
import os
import sys
from collections.abc import Sequence

from tasksorter.cli.console import connect_streams
from tasksorter.cli.output import complain
from tasksorter.errors import GameError
from tasksorter.language import ENGLISH, use_language
from tasksorter.storage.folder import DataFolder
from tasksorter.terminal import ReaderLeftError

REFUSED = 1
CRASHED = 70
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None, *, from_desktop: bool = False) -> int:
    """A download passes `from_desktop`: it may be double-clicked, with no terminal to read."""
    argv = sys.argv[1:] if argv is None else argv
    unseen = not connect_streams() and from_desktop
    opens_game = not argv
    # The game does no large sums, and a thread for each core would only slow its start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from tasksorter.cli.parser import build_parser

        parser = build_parser()
        arguments = parser.parse_args(argv)
        use_language(getattr(arguments, "language", ENGLISH))
        opens_game = arguments.run is parser.get_default("run")
        if opens_game:  # its imports make many objects and little garbage
            gc.set_threshold(100_000)
        arguments.folder = _folder(getattr(arguments, "player", None))
        status: int | None = arguments.run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except ReaderLeftError:
        return 0
    except Exception as error:
        return _report(error, alert=unseen and opens_game)
    return status or 0


def _folder(player: str | None) -> DataFolder:
    """The folder that the command acts on: the first player's, unless another is named."""
    if player is None:
        return DataFolder.locate()
    from tasksorter.cli.players import folder_of

    return folder_of(player)


def _report(error: Exception, *, alert: bool) -> int:
    expected = isinstance(error, GameError)
    cause = str(error) if expected else f"something went wrong ({type(error).__name__}: {error})"
    parts = [cause] if expected and not alert else [cause, _log(error)]
    complain("; ".join(parts))
    if alert:
        from tasksorter.cli.alert import show_alert

        show_alert(f"Task Sorter cannot run: {cause}.\n\n{parts[1][0].upper()}{parts[1][1:]}")
    return REFUSED if expected else CRASHED


def _log(error: Exception) -> str:
    from tasksorter.storage.crash_log import write_crash_log

    log = write_crash_log(DataFolder.locate().log, error)
    return f"the log is at {log}" if log else "no log could be written"
