"""What the commands for players' own packs and jobs share."""

from pathlib import Path

from tasksorter.app.library import Library
from tasksorter.cli.output import warn
from tasksorter.storage.folder import DataFolder


def open_library() -> Library:
    return Library(DataFolder.locate(), warn)


def warn_of_replacing(item_id: str, earlier: Path | None) -> None:
    if earlier:
        warn(f"this replaces your earlier {item_id}, which is kept as {earlier}")
