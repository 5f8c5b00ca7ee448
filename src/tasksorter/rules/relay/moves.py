"""What a player can do. Steps are named by id, and slots count from 0."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Proceed:
    """Leave a briefing, or the notice of a change order."""


@dataclass(frozen=True)
class Put:
    """Put a tile in a slot, whose old tile goes to the bank. With no slot: the first free one."""

    step: str
    slot: int | None = None


@dataclass(frozen=True)
class Swap:
    """Exchange two slots. One of them may be empty."""

    one: int
    other: int


@dataclass(frozen=True)
class Return:
    """Send a tile back to the bank."""

    step: str


@dataclass(frozen=True)
class Reset:
    """Send every tile back to the bank."""


@dataclass(frozen=True)
class Activate:
    """Have the order judged. Every slot must be filled."""


RelayMove: TypeAlias = Proceed | Put | Swap | Return | Reset | Activate

Place = Put  # released alias
