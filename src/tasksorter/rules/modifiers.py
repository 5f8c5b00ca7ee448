"""The hooks through which gear and modes change a round's rules."""

from typing import Protocol

from tasksorter.rules.cards import Box
from tasksorter.rules.events import Hand, Judged, Verdict
from tasksorter.rules.packs import Terms


class RoundState(Protocol):
    """What a hook may know of the round. A hook may change only `covers_left`."""

    now_ms: int
    judged: list[Judged]
    streak: int
    covers_left: int


class Modifier:
    """One change to a round's rules. A subclass overrides only the hooks that it needs.

    Each hook gets the value left by the modifiers before it: the gear's first, then the spec's in
    order. A modifier holds no state, because one spec may be played by several rounds.
    """

    def terms(self, terms: Terms) -> Terms:
        """The terms, before they become the spec's times and chances."""
        return terms

    def deal(self, hand: Hand, state: RoundState) -> Hand:
        """The hand being dealt. Its card must stay, because a replay lists the cards dealt."""
        return hand

    def right_tray(self, tray: Box, hand: Hand, state: RoundState) -> Box:
        """Where that hand belongs. It must be one of `hand.trays`."""
        return tray

    def points(self, points: int, hand: Hand, state: RoundState) -> int:
        """The points for a right sort, which `state.streak` already counts."""
        return points

    def miss(self, verdict: Verdict, hand: Hand, state: RoundState) -> Verdict:
        """The verdict on a wrong, burnt or blown card. `COVERED` keeps the streak."""
        return verdict
