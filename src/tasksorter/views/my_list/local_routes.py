"""Routes that only My List's own views use."""

from dataclasses import dataclass
from pathlib import Path

from tasksorter.ui import routes


@dataclass(frozen=True)
class SortList(routes.Route):
    pass


@dataclass(frozen=True)
class Browse(routes.Bring):
    """The file picker, open at a folder."""

    folder: Path | None = None


@dataclass(frozen=True)
class Picked(routes.Bring):
    """The preview of a file chosen in the picker. Cancelling returns to that folder."""

    folder: Path | None = None


@dataclass(frozen=True)
class OwnPack(routes.OwnPacks):
    """The player's packs, open at one of them."""

    pack: str = ""
