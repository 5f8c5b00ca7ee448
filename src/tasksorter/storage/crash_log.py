"""Writes down a failure that stopped the game."""

import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from tasksorter import __version__

_LARGEST_LOG_BYTES = 1_000_000


def write_crash_log(log: Path, error: BaseException) -> Path | None:
    """Falls back to a temporary folder. Returns the path written, or None if both fail."""
    error.__suppress_context__ = False  # log the causes that `from None` hides
    entry = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S} Task Sorter {__version__},"
        f" Python {platform.python_version()}, {platform.platform()}\n"
        f"{''.join(traceback.format_exception(error))}\n"
    )
    try:
        return _append(log, entry)
    except OSError:
        try:
            return _append(Path(tempfile.mkdtemp(prefix="task-sorter-")) / log.name, entry)
        except OSError:
            return None


def _append(path: Path, entry: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    full = path.exists() and path.stat().st_size > _LARGEST_LOG_BYTES
    with path.open("w" if full else "a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(entry)
    return path
