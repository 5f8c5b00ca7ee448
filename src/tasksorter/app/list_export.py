"""Writing My List to a file of the player's choosing."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from tasksorter.errors import GameError
from tasksorter.exchange.lists.exports import exported
from tasksorter.language import tr
from tasksorter.rules.my_list import Task
from tasksorter.storage.atomic import write_atomically, writing
from tasksorter.storage.folder import DataFolder


def export_list(tasks: Sequence[Task], path: Path, folder: DataFolder) -> Path:
    data = exported(tasks, path)
    if os.path.realpath(path) in map(os.path.realpath, _own_files(folder)):
        raise GameError(tr("{path} is one of the game's own files; choose another name", path=path))
    with writing(path):
        write_atomically(path, data)
    return path


def _own_files(folder: DataFolder) -> Iterator[Path]:
    """Those of every player that have a suffix which an export can have."""
    for each in folder.player_folders():
        yield from (each.my_list, each.save, each.settings, each.records, each.card, each.job_bests)
        for inner in (each.connection.parent, each.pupil.parent, each.runs):
            yield from inner.rglob("*.json")
