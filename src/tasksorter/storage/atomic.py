"""Writing a file so that a crash leaves the old one or the new one, never a mixture."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.systems.file_replace import replace_file

Writer = Callable[[Path, bytes], None]

CANNOT_WRITE = message("cannot write {path} ({cause})")
CANNOT_WRITE_IN = message("cannot write in {path} ({cause})")

_OWNER_ONLY_FILE = 0o600
_OWNER_ONLY_FOLDER = 0o700


@contextmanager
def writing(path: Path, refusal: str = CANNOT_WRITE) -> Iterator[None]:
    """Turns an OSError into a GameError that names `path`."""
    try:
        yield
    except OSError as error:
        raise GameError(tr(refusal, path=path, cause=error.strerror)) from None


def write_atomically(path: Path, data: bytes) -> None:
    path = Path(os.path.realpath(path))  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    _write_through_draft(path, data, lambda draft: draft.open("wb"))


def write_privately(path: Path, data: bytes) -> None:
    """For a token or a key: only the file's owner can ever read it, or its draft."""
    make_private_folder(path.parent)
    _write_through_draft(path, data, _create_private)


def make_private_folder(path: Path) -> None:
    path.mkdir(_OWNER_ONLY_FOLDER, parents=True, exist_ok=True)


def keep_copy(path: Path, data: bytes, write: Writer = write_atomically) -> Path:
    """Writes to `path` with a hash of `data` added to its name, so no other copy is replaced."""
    kept = path.with_stem(f"{path.stem}-{sha256(data).hexdigest()[:6]}")
    write(kept, data)
    return kept


def keep_damaged(path: Path, write: Writer = write_atomically) -> Path:
    stem, suffix = path.name.split(".")[:2]
    return keep_copy(path.with_name(f"{stem}.damaged.{suffix}"), path.read_bytes(), write)


def _write_through_draft(path: Path, data: bytes, create: Callable[[Path], BinaryIO]) -> None:
    """The draft's name is fixed, so drafts left by crashes do not pile up."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        with create(draft) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        replace_file(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _create_private(path: Path) -> BinaryIO:
    path.unlink(missing_ok=True)
    return open(path, "xb", opener=lambda name, flags: os.open(name, flags, _OWNER_ONLY_FILE))
