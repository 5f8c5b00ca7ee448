"""What the commands for players' own packs and jobs share."""

from collections.abc import Iterable
from pathlib import Path

from tasksorter.app.library import Library
from tasksorter.cli.output import say, warn
from tasksorter.language import tr
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.shelves import Shelf, T


def open_library() -> Library:
    return Library(DataFolder.locate(), warn)


def add_to_shelf(shelf: Shelf[T], item: T, notes: Iterable[str], dry_run: bool = False) -> T:
    """Returns the pack or job as it is stored."""
    edits: Iterable[str]
    stored, edits = shelf.with_edits(item)
    if dry_run:
        if shelf.would_replace(stored):
            warn(tr("this would replace your earlier {id}", id=stored.id))
    elif earlier := shelf.add(stored, item):
        warn(
            tr(
                "this replaces your earlier {id}, which is kept as {file}",
                id=stored.id,
                file=earlier,
            )
        )
    for note in (*edits, *notes):
        warn(note)
    return stored


def say_removed(item_id: str, kept: Path) -> None:
    say(tr("Removed {id}. Its file is kept as {file}.", id=item_id, file=kept))
