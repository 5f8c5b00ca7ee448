"""Files that only their owner may read: a token, a key."""

import os
from pathlib import Path

from tasksorter.systems.file_replace import replace_file

_OWNER_ONLY_FILE = 0o600
_OWNER_ONLY_FOLDER = 0o700


def make_private_folder(path: Path) -> None:
    path.mkdir(_OWNER_ONLY_FOLDER, parents=True, exist_ok=True)


def write_privately(path: Path, data: bytes) -> None:
    """Atomic, and never readable by others, even for a moment."""
    make_private_folder(path.parent)
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.unlink(missing_ok=True)
        with open(draft, "xb", opener=_create) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        replace_file(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _create(path: str, flags: int) -> int:
    return os.open(path, flags, _OWNER_ONLY_FILE)
