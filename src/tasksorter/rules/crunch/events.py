"""What a run reports, besides a round's own events."""

from dataclasses import dataclass
from enum import StrEnum, auto

from tasksorter.rules.crunch.scoring import Tally
from tasksorter.rules.events import Event


class Phase(StrEnum):
    MORNING = auto()
    SORTING = auto()
    AFTERNOON = auto()
    EVENING = auto()
    ENDING = auto()  # won, and offered more weeks
    OVER = auto()


@dataclass(frozen=True)
class PhaseBegan(Event):
    phase: Phase


@dataclass(frozen=True)
class Scored(Event):
    """A card, early work, a rest or the dusk has been put through the tools."""

    tally: Tally


@dataclass(frozen=True)
class DeskChanged(Event):
    """Something was bought, sold, chosen or earned."""


@dataclass(frozen=True)
class SetAside(Event):
    """The card in hand has gone to the back of the pile."""


@dataclass(frozen=True)
class BossAttacked(Event):
    phase: int  # from 1
