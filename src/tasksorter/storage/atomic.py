"""Writing a file so that a crash leaves the old one or the new one, never a mixture."""

import os
from pathlib import Path

from tasksorter.systems.file_replace import replace_file


def write_atomically(path: Path, data: bytes) -> None:
    """The draft's name is fixed, so drafts left by crashes do not pile up."""
    path = Path(os.path.realpath(path))  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        replace_file(draft, path)
    finally:
        draft.unlink(missing_ok=True)
