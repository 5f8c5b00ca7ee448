"""What the commands for players' own packs and jobs share."""

from collections.abc import Iterable

from tasksorter.app.library import Library
from tasksorter.cli.output import warn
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
            warn(f"this would replace your earlier {stored.id}")
    elif earlier := shelf.add(stored, item):
        warn(f"this replaces your earlier {stored.id}, which is kept as {earlier}")
    for note in (*edits, *notes):
        warn(note)
    return stored
