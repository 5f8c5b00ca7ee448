"""What a player can do. Steps are named by id, and crews and places in a lane count from 0."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Assign:
    """Put a step on a crew's lane, after `index` of its other steps. With no index: last."""

    step: str
    crew: int
    index: int | None = None


@dataclass(frozen=True)
class Unassign:
    """Take a step off its lane."""

    step: str


@dataclass(frozen=True)
class Shorten:
    """Pay for a step's shortcut, or take the money back if it is paid for."""

    step: str


@dataclass(frozen=True)
class Clear:
    """Take off every step that has not started, and take back what was paid for them."""


@dataclass(frozen=True)
class Start:
    """Run the site, until something goes wrong or it is finished."""


@dataclass(frozen=True)
class Mark:
    """Mark a step as critical, or unmark it."""

    step: str


@dataclass(frozen=True)
class Answer:
    """Have the marks judged, and go on to planning."""


SiteMove: TypeAlias = Assign | Unassign | Shorten | Clear | Start | Mark | Answer
