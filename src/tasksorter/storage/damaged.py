"""Keeps a copy of a damaged file beside it, before anything is written in its place."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from tasksorter.storage.atomic import write_atomically


def keep_damaged(path: Path, write: Callable[[Path, bytes], None] = write_atomically) -> Path:
    """The copy is named by its content, so that no damage replaces another. May raise OSError."""
    data = path.read_bytes()
    stem, suffix = path.name.split(".")[:2]
    kept = path.with_name(f"{stem}.damaged-{sha256(data).hexdigest()[:6]}.{suffix}")
    write(kept, data)
    return kept
