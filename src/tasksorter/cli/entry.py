"""Runs a command, and turns every way it can fail into one line and an exit status."""

import io
import os
import sys
from collections.abc import Sequence

from tasksorter.cli.output import complain
from tasksorter.cli.parser import build_parser
from tasksorter.errors import GameError

REFUSED = 1
CRASHED = 70
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = build_parser().parse_args(argv)
    try:
        status: int | None = arguments.run(arguments)
        if sys.stdout:  # a program started without a console has none
            sys.stdout.flush()
    except GameError as error:
        complain(str(error))
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        complain(_log_crash(error))
        return CRASHED
    return status or 0


def _log_crash(error: Exception) -> str:
    from tasksorter.storage.crash_log import write_crash_log
    from tasksorter.storage.folder import DataFolder

    log = write_crash_log(DataFolder.locate().log, error)
    where = f"the log is at {log}" if log else "no log could be written"
    return f"something went wrong ({type(error).__name__}: {error}); {where}"
