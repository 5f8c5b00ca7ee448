"""The mode in which set cards are sorted."""

from dataclasses import dataclass

from tasksorter.rules.modes import LevelMode


@dataclass(frozen=True)
class WorkMode(LevelMode):
    """Plays as the level that the server judges it by. It is never settled, so it earns nothing."""

    id = "set-work"

    work: str = ""
    title: str = ""
    source: str = ""  # the built-in pack that its cards were copied from, if any

    @property
    def pack_id(self) -> str:
        return self.source or self.pack
