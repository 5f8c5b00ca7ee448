"""A row of the player's history. Everything that is known of how they sort comes from these."""

from dataclasses import dataclass
from datetime import date

from tasksorter.rules.cards import Box, Trap
from tasksorter.rules.events import Judged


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
    mode: str  # a mode's id, "practice", "training" or "duel"


def attempt_of(judged: Judged, pack: str, mode: str, day: date) -> Attempt:
    hand, card = judged.hand, judged.hand.card
    ms = judged.at_ms - hand.timed_from_ms
    return Attempt(
        pack, card.id, card.family, card.trap, hand.right_tray, judged.chosen, ms, day, mode
    )
