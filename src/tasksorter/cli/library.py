"""What the commands for players' own packs and jobs share."""

from pathlib import Path
from typing import TYPE_CHECKING

from tasksorter.cli.output import warn

if TYPE_CHECKING:
    from tasksorter.app.library import Library


def open_library() -> "Library":
    from tasksorter.app.library import Library
    from tasksorter.storage.folder import DataFolder

    return Library(DataFolder.locate(), warn)


def warn_of_replacing(item_id: str, earlier: Path | None) -> None:
    if earlier:
        warn(f"this replaces your earlier {item_id}, which is kept as {earlier}")
