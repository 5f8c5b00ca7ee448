"""A run's deck, and the modifier by which the notes judge a card and the tools score it."""

from dataclasses import replace

from tasksorter.rules.cards import Box, Special
from tasksorter.rules.crunch.content import Moment, Stat
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.notes import TaskCard
from tasksorter.rules.crunch.readings import Readings
from tasksorter.rules.crunch.scoring import Firing, Tally, fire
from tasksorter.rules.deck import Deck
from tasksorter.rules.events import Hand, Verdict
from tasksorter.rules.modifiers import Modifier, RoundState

GOLDEN = "golden"  # the source of a golden card's firing
_GOLDEN_PERCENT = 100


class Pile(Deck):
    """Every card of the run so far, and the rest of today's."""

    def __init__(self) -> None:
        self.cards: list[TaskCard] = []

    def card(self, index: int) -> TaskCard:
        return self.cards[min(index, len(self.cards) - 1)]

    def special(self, index: int) -> Special | None:
        card = self.cards[index]
        return Special.BURNING if card.returned else card.twist


class DeskRules(Modifier):
    """Unlike other modifiers it has state, and so serves one run. `tally` is the latest card's."""

    def __init__(self, desk: Desk, pile: Pile) -> None:
        self._desk, self._pile = desk, pile
        self.tally = Tally(0, 0)

    def deal(self, hand: Hand, state: RoundState) -> Hand:
        fuse_ms = self._desk.stats[Stat.FUSE_MS]
        return replace(hand, burns_ms=hand.burns_ms and hand.dealt_ms + fuse_ms)

    def right_tray(self, tray: Box, hand: Hand, state: RoundState) -> Box:
        return self._desk.notes.tray_for(self._pile.card(hand.index))

    def points(self, points: int, hand: Hand, state: RoundState) -> int:
        """A crisis scores nothing, so that it never pays to cause one."""
        if self._pile.card(hand.index).crisis:
            self.tally = Tally(0, 0)
            return 0
        stats, readings = self._desk.stats, self._readings(hand, state)
        golden = [Firing(GOLDEN, percent=_GOLDEN_PERCENT)] if hand.special is Special.GOLDEN else []
        self.tally = Tally(
            stats[Stat.CARD_POINTS] + stats[Stat.QUICK_POINTS] * readings.quick,
            streak_mult(self._desk, state.streak),
            (*fire(Moment.RIGHT, readings), *golden),
        )
        return self.tally.total

    def miss(self, verdict: Verdict, hand: Hand, state: RoundState) -> Verdict:
        self.tally = Tally(0, 0, fire(Moment.MISS, self._readings(hand, state)))
        return Verdict.COVERED if any(firing.covers for firing in self.tally.firings) else verdict

    def is_quick(self, hand: Hand, state: RoundState) -> bool:
        return state.now_ms - hand.timed_from_ms <= self._desk.stats[Stat.QUICK_MS]

    def _readings(self, hand: Hand, state: RoundState) -> Readings:
        card, quick = self._pile.card(hand.index), self.is_quick(hand, state)
        return Readings(self._desk, card, hand.right_tray, quick, bool(hand.burns_ms), state.streak)


def streak_mult(desk: Desk, streak: int) -> int:
    return min(1 + streak // desk.stats[Stat.STREAK_STEP], desk.stats[Stat.TOP_MULT])
