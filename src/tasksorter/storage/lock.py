"""One writer of a file at a time, among all programs."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tasksorter.errors import GameError


@contextmanager
def locked(path: Path, patience_seconds: float) -> Iterator[None]:
    """Waits behind any number of writers, and gives up only when the file has stopped changing."""
    from filelock import FileLock, Timeout  # slow to import, and only writers need it

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(path.with_name(f".{path.name}.lock"), patience_seconds)
        while not lock.is_locked:
            before = _version(path)
            try:
                lock.acquire()
            except Timeout:
                if _version(path) == before:
                    raise
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        cause = "another program holds it" if isinstance(error, Timeout) else error.strerror
        raise GameError(f"cannot write {path} ({cause})") from None


def _version(path: Path) -> tuple[int, int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None
