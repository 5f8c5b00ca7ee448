"""A row of the player's history. Everything that is known of how they sort comes from these."""

from dataclasses import dataclass
from datetime import date

from tasksorter.rules.cards import Box, Trap


@dataclass(frozen=True)
class Attempt:
    """One judged card."""

    pack: str
    card: str  # its id
    family: str | None
    trap: Trap | None
    right: Box
    chosen: Box | None  # None if it burnt or blew away
    ms: int  # round time from the deal, or the last crack
    day: date
    mode: str  # a mode's id, "practice" or "duel"
