"""The standard streams, made safe to print to however the program was started."""

import io
import os
import sys
from typing import TextIO

_PARENT_PROCESS = -1


def connect_streams() -> bool:
    """Makes stdout and stderr usable. Returns whether a terminal would show an error."""
    in_terminal = _find_terminal()
    # Windows gives a program without a console no streams, unless they are redirected.
    target = "CONOUT$" if in_terminal and sys.platform == "win32" else os.devnull
    sys.stdout = sys.stdout or _open(target)
    sys.stderr = sys.stderr or _open(target)
    # On Windows, pipes and files would get an old code page, which lacks most letters.
    utf8 = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if utf8 else None, errors="backslashreplace")
    return in_terminal


def _open(target: str) -> TextIO:
    return open(target, "w", encoding="utf-8", buffering=1)  # noqa: PTH123  (a device, kept open)


def _find_terminal() -> bool:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        return bool(kernel.GetConsoleCP() or kernel.AttachConsole(_PARENT_PROCESS))
    return bool(sys.stderr and sys.stderr.isatty())
