"""Cards, the trays they belong in and the moves that send them there."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal


class Box(StrEnum):
    NOW = "now"
    LATER = "later"
    GIVE = "give"
    DROP = "drop"


class Corner(StrEnum):
    TOP_LEFT = "top-left"
    TOP_RIGHT = "top-right"
    BOTTOM_LEFT = "bottom-left"
    BOTTOM_RIGHT = "bottom-right"


class Tier(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Trap(StrEnum):
    """The misleading cue of a medium or hard card."""

    FALSE_ALARM = "false-alarm"
    POLISHING = "polishing"
    BAIT = "bait"
    QUIET_DEADLINE = "quiet-deadline"
    FALLS_TO_YOU = "falls-to-you"
    BORROWED_HURRY = "borrowed-hurry"
    NO_DEADLINE = "no-deadline"
    NOT_YOURS = "not-yours"


TRAP_TRAYS: Final = {
    Trap.FALSE_ALARM: Box.DROP,
    Trap.POLISHING: Box.DROP,
    Trap.BAIT: Box.DROP,
    Trap.QUIET_DEADLINE: Box.NOW,
    Trap.FALLS_TO_YOU: Box.NOW,
    Trap.BORROWED_HURRY: Box.LATER,
    Trap.NO_DEADLINE: Box.LATER,
    Trap.NOT_YOURS: Box.GIVE,
}


class Special(StrEnum):
    GOLDEN = "golden"
    FROZEN = "frozen"
    BURNING = "burning"
    GLUED = "glued"


class HandOver(StrEnum):
    """Gives the hovering letter to one of the teammates."""

    FIRST = "teammate-1"
    SECOND = "teammate-2"
    THIRD = "teammate-3"
    FOURTH = "teammate-4"

    @property
    def seat(self) -> int:
        return list(HandOver).index(self)


class Choice(str):
    """A move of one mode's own, such as buying a tool. Any other round ignores it."""


CRACK: Final = "crack"
Move = Corner | HandOver | Choice | Literal["crack"]
MOVES: Final[dict[str, Move]] = {
    CRACK: CRACK,
    **{corner.value: corner for corner in Corner},
    **{hand_over.value: hand_over for hand_over in HandOver},
}

# Which tray stands in each corner. A corner whose tray is not in play is absent.
Trays = dict[Corner, Box]

HOME_CORNERS: Final = dict(zip(Box, Corner, strict=True))


@dataclass(frozen=True)
class Card:
    id: str
    text: str
    box: Box
    why: str = ""
    tier: Tier = Tier.EASY
    place: str = ""
    family: str | None = None
    skill: str | None = None
    trap: Trap | None = None

    @property
    def subject(self) -> str:
        """The card's family, or its id if it has none. The deck avoids two alike in a row."""
        return f"family:{self.family}" if self.family else f"card:{self.id}"
