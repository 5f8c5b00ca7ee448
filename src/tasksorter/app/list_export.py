"""Writing My List to a file of the player's choosing."""

import os
from collections.abc import Sequence
from pathlib import Path

from tasksorter.errors import GameError
from tasksorter.exchange.lists.exports import exported
from tasksorter.language import tr
from tasksorter.rules.my_list import Task
from tasksorter.storage.atomic import write_atomically, writing
from tasksorter.storage.folder import DataFolder


def export_list(tasks: Sequence[Task], path: Path, folder: DataFolder) -> Path:
    data = exported(tasks, path)
    folders = folder.player_folders()
    kept = (file for f in folders for file in (f.my_list, f.save, f.settings, f.records, f.card))
    if os.path.realpath(path) in map(os.path.realpath, kept):
        raise GameError(tr("{path} is one of the game's own files; choose another name", path=path))
    with writing(path):
        write_atomically(path, data)
    return path
