"""Writing My List to a file of the player's choosing."""

import os
from collections.abc import Sequence
from pathlib import Path

from tasksorter.errors import GameError
from tasksorter.exchange.lists.exports import exported
from tasksorter.rules.my_list import Task
from tasksorter.storage.atomic import write_atomically
from tasksorter.storage.folder import DataFolder


def export_list(tasks: Sequence[Task], path: Path, folder: DataFolder) -> None:
    data = exported(tasks, path)
    kept = (folder.my_list, folder.save, folder.settings, folder.records)
    if os.path.realpath(path) in map(os.path.realpath, kept):
        raise GameError(f"{path} is one of the game's own files; choose another name")
    try:
        write_atomically(path, data)
    except OSError as error:
        raise GameError(f"cannot write {path} ({error.strerror})") from None
