"""Who the bosses are, and what a fight with one reports."""

from dataclasses import dataclass
from enum import StrEnum

from tasksorter.rules.events import Event


class Trick(StrEnum):
    GLUE = "glue"
    SWAP = "swap"
    FLOOD = "flood"
    FUSE = "fuse"


@dataclass(frozen=True)
class Lines:
    """What a boss may say. `winning` and `losing` are from the boss's side."""

    start: tuple[str, ...]
    trick: tuple[str, ...]
    hit: tuple[str, ...]
    winning: tuple[str, ...]
    losing: tuple[str, ...]


@dataclass(frozen=True)
class Boss:
    id: str
    name: str
    wanted_for: str
    sorts_every_ms: int
    right_percent: int
    damage: int
    health: int
    trick: Trick
    trick_name: str
    trick_every_ms: int
    lines: Lines


@dataclass(frozen=True)
class BossHit(Event):
    damage: int
    big: bool


@dataclass(frozen=True)
class PlayerHurt(Event):
    damage: int
    by_boss: bool


@dataclass(frozen=True)
class BossFumbled(Event):
    pass


@dataclass(frozen=True)
class TrickPlayed(Event):
    trick: Trick


@dataclass(frozen=True)
class FloodEbbed(Event):
    pass
