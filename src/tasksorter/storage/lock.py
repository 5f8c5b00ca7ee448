"""A lock that lets one program at a time write a file."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.storage.atomic import CANNOT_WRITE

_WAIT_SECONDS = 5


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits behind any number of writers, and gives up only when the file has stopped changing."""
    from filelock import FileLock, Timeout  # slow to import, and only writers need it

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(path.with_name(f".{path.name}.lock"), _WAIT_SECONDS)
        while not lock.is_locked:
            before = file_version(path)
            try:
                lock.acquire()
            except Timeout:
                if file_version(path) == before:
                    raise
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        cause = tr("another program holds it") if isinstance(error, Timeout) else error.strerror
        raise GameError(tr(CANNOT_WRITE, path=path, cause=cause)) from None


def file_version(path: Path) -> tuple[int, int, int] | None:
    """A value that differs whenever the file has been written. None if there is no file."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None
