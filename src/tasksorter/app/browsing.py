"""The player's own folders: what the file picker lists, and where exports go."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import count
from pathlib import Path
from string import ascii_uppercase

import platformdirs

from tasksorter.language import message, tr
from tasksorter.storage.folder import HOME_VARIABLE, DataFolder

# The picker lists these by default. A file's content, not its suffix, decides how it is read.
_LIKELY = {
    *(".csv", ".tsv", ".xlsx", ".xlsm", ".ods", ".txt", ".md", ".markdown", ".org", ".taskpaper"),
    *(".json", ".ics", ".vcs", ".xml", ".gan", ".xer", ".toml", ".tsclass", ".tswork"),
}


@dataclass(frozen=True)
class Item:
    name: str
    path: Path
    is_folder: bool


@dataclass(frozen=True)
class Listing:
    items: tuple[Item, ...] = ()
    refusal: str | None = None


def usual_folders() -> dict[str, Path]:
    """By their English names, which are messages: translate them where they are shown."""
    folders = {
        message("Downloads"): platformdirs.user_downloads_path(),
        message("Documents"): platformdirs.user_documents_path(),
        message("Desktop"): platformdirs.user_desktop_path(),
    }
    there = {name: path for name, path in folders.items() if os.path.isdir(path)}  # noqa: PTH112
    return there | {message("My folder"): Path.home()}


def list_folder(folder: Path, every_file: bool = False) -> Listing:
    """Files before folders, each by name. The top of a Windows drive also lists the others."""
    items = []
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                path = Path(entry.path)
                with suppress(OSError):
                    wanted = entry.is_file() and (every_file or path.suffix.lower() in _LIKELY)
                    if not entry.name.startswith((".", "~$")) and (wanted or entry.is_dir()):
                        items.append(Item(entry.name, path, not wanted))
    except OSError as error:
        return Listing(refusal=tr("This folder cannot be opened ({cause}).", cause=error.strerror))
    items.sort(key=lambda item: (item.is_folder, item.name.casefold()))
    if sys.platform == "win32" and folder.parent == folder:
        drives = (Path(f"{letter}:\\") for letter in ascii_uppercase)
        others = [drive for drive in drives if drive != folder and os.path.isdir(drive)]  # noqa: PTH112
        items[:0] = [Item(drive.drive, drive, True) for drive in others]
    return Listing(tuple(items))


def export_path(data: DataFolder, suffix: str, today: date, name: str = "") -> Path:
    """A name that is free, in Documents. A game whose data folder was moved keeps to that."""
    folder = data.root / "exports"
    if not os.environ.get(HOME_VARIABLE) and data.computer == DataFolder.locate():
        folder = usual_folders().get("Documents", Path.home())
    copies = (f" ({number})" if number > 1 else "" for number in count(1))
    paths = (folder / f"{name or tr('My List')} {today}{copy}{suffix}" for copy in copies)
    return next(path for path in paths if not os.path.lexists(path))
