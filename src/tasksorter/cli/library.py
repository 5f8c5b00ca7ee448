"""What the commands for players' own packs and jobs share."""

from collections.abc import Iterable

from tasksorter.app.library import Library
from tasksorter.cli.output import warn
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.shelves import Shelf, T


def open_library() -> Library:
    return Library(DataFolder.locate(), warn)


def add_to_shelf(shelf: Shelf[T], item: T, notes: Iterable[str]) -> T:
    """Returns the pack or job with the id that it was given."""
    item = shelf.named(item)
    if earlier := shelf.add(item):
        warn(f"this replaces your earlier {item.id}, which is kept as {earlier}")
    for note in notes:
        warn(note)
    return item
