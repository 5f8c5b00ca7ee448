"""On Windows and macOS, input handlers run in ctypes callbacks, which swallow every error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from traceback import walk_tb


@contextmanager
def raising_swallowed_errors(
    stop: Callable[[], None], log: Callable[[BaseException], object]
) -> Iterator[None]:
    """An error in one of the game's handlers calls `stop`, and is raised when the block ends.

    Any other swallowed error, such as a library's own, is logged once and ends nothing.
    """
    fatal: list[BaseException] = []
    logged: set[object] = set()

    def hook(swallowed: "sys.UnraisableHookArgs") -> None:
        error = swallowed.exc_value or swallowed.exc_type()
        path = tuple(
            (frame.f_globals.get("__name__", ""), line)
            for frame, line in walk_tb(swallowed.exc_traceback)
        )
        ours = any(module.startswith("tasksorter.") for module, _ in path)
        if "ctypes" in (swallowed.err_msg or "") and (ours or not isinstance(error, Exception)):
            fatal.append(error)
            stop()
        elif path not in logged:
            logged.add(path)
            log(error)

    before, sys.unraisablehook = sys.unraisablehook, hook
    try:
        yield
    finally:
        sys.unraisablehook = before
    if fatal:
        raise fatal[0]
