"""`task-sorter-server`: the same as `task-sorter serve`, as a program without the game."""

import io
import sys
from collections.abc import Sequence
from contextlib import suppress

from tasksorter import __version__
from tasksorter.errors import GameError
from tasksorter.server.arguments import add_arguments, run
from tasksorter.terminal import Parser, ReaderLeftError, harmless, print_error

PROGRAM = "task-sorter-server"
REFUSED = 1
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = Parser(prog=PROGRAM, description="The Task Sorter server.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    add_arguments(parser)
    try:
        with suppress(ReaderLeftError):
            run(parser.parse_args(argv))
    except GameError as error:
        print_error(f"{PROGRAM}: {harmless(str(error))}")
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
