"""What a round reports, and the records that its result is worked out from."""

from dataclasses import dataclass
from enum import StrEnum

from tasksorter.rules.cards import Box, Card, Corner, Special, Trays


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    COVERED = "covered"
    BURNT = "burnt"
    BLOWN = "blown"
    UNSORTED = "unsorted"


@dataclass(frozen=True)
class Hand:
    """The card in hand, as it was dealt. It is judged by `right_tray`, never by `card.box`."""

    index: int
    card: Card
    special: Special | None
    trays: Trays
    dealt_ms: int
    timed_from_ms: int  # the deal, or the last crack
    cracks_left: int = 0
    burns_ms: int | None = None
    redirected_to: Box | None = None  # set when a modifier overrules the card's own tray
    blows_ms: int | None = None  # when it blows away, unless it is touched first

    @property
    def right_tray(self) -> Box:
        return self.redirected_to or self.card.box


@dataclass(frozen=True)
class Letter:
    """A card given away, waiting for a teammate. `points` is what the right one pays."""

    card: Card
    points: int
    lapses_ms: int


@dataclass(frozen=True)
class Event:
    at_ms: int


@dataclass(frozen=True)
class Dealt(Event):
    hand: Hand


@dataclass(frozen=True)
class Afflicted(Event):
    """The card in hand has been glued down or set alight."""

    hand: Hand


@dataclass(frozen=True)
class Cracked(Event):
    hand: Hand


@dataclass(frozen=True)
class Judged(Event):
    hand: Hand
    verdict: Verdict
    corner: Corner | None = None
    points: int = 0
    streak: int = 0
    perfect: bool = False

    @property
    def chosen(self) -> Box | None:
        return None if self.corner is None else self.hand.trays[self.corner]

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.RIGHT


@dataclass(frozen=True)
class LetterRaised(Event):
    letter: Letter


@dataclass(frozen=True)
class LetterLapsed(Event):
    pass


@dataclass(frozen=True)
class HandedOver(Event):
    """`points` is 0 when the teammate does not have the card's skill."""

    card: Card
    seat: int
    points: int


@dataclass(frozen=True)
class SwapWarned(Event):
    corners: tuple[Corner, Corner]


@dataclass(frozen=True)
class Swapped(Event):
    trays: Trays


@dataclass(frozen=True)
class RushBegan(Event):
    pass


@dataclass(frozen=True)
class Ended(Event):
    pass
