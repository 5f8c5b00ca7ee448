"""Chooses Training's cards, one at a time, from what is known of the player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from math import isqrt
from typing import Final

from tasksorter.rules.cards import TRAP_TRAYS, Box, Card, Tier, Trap
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.draws import Stream
from tasksorter.rules.history import Attempt
from tasksorter.rules.learner import Learner, chance, family_key, learn
from tasksorter.rules.modes.level import pack_open
from tasksorter.rules.profile import Profile

TRAINING: Final = "training"
OPENS_AFTER_LEVEL: Final = 1
SESSION_CARDS: Final = 12
FEWEST_OF_A_TRAY: Final = 2
MOST_OF_A_TRAY: Final = 5
MOST_RETURNS: Final = 4
_FEWEST_WEAK = 4  # turns that go to a weak trap, however the session is going

# Chances are in thousandths.
_AIM = 750
_DOUBT = 1000  # how much weaker than its rating a trap may be, before its first answer
_CROWDING = 150  # how much stronger a trap counts for each of its cards in this session
_PLAIN_BELOW = 2000  # how far behind the aim a session must be for a card with no trap


@dataclass(frozen=True)
class PackCard:
    pack: str
    card: Card

    @property
    def family(self) -> str:
        return family_key(self.pack, self.card.id, self.card.family)


def training_open(profile: Profile) -> bool:
    return profile.record(OPENS_AFTER_LEVEL) is not None


def stock(catalogue: Catalogue, profile: Profile, learner: Learner) -> list[PackCard]:
    """The cards of the open packs. A player's own pack gives only the families they have missed."""
    packs = (pack for pack in catalogue.packs.values() if pack_open(pack, profile))
    cards = (PackCard(pack.id, card) for pack in packs for card in pack.cards)
    return [c for c in cards if not catalogue.is_own(c.pack) or c.family in learner.returns]


def families_due(cards: Iterable[PackCard], learner: Learner, today: date) -> list[str]:
    """Those of these cards' families that are due back, the longest overdue first."""
    due = learner.due(today)
    return sorted(due.keys() & {c.family for c in cards}, key=lambda key: (due[key].day, key))


class Trainer:
    """One session. Call `deal` and `answer` in turn. `focus` is a trap that was asked for."""

    def __init__(
        self,
        cards: Sequence[PackCard],
        learner: Learner,
        today: date,
        seed: int,
        focus: Trap | None = None,
    ) -> None:
        self.before = self.learner = learner
        self.dealt: list[PackCard] = []
        self.attempts: list[Attempt] = []
        self._today, self._focus = today, focus
        self._left = Stream(seed, "training/cards").shuffled(cards)
        self._traps = Stream(seed, "training/traps").shuffled(list(Trap))
        self._due = families_due(cards, learner, today)[:MOST_RETURNS]
        for family in self._due:
            self._set_aside_last_seen(family)
        turns = Stream(seed, "training/turns").shuffled(range(SESSION_CARDS))
        self._weak_turns = turns[:_FEWEST_WEAK]

    @property
    def finished(self) -> bool:
        return len(self.attempts) == SESSION_CARDS

    @property
    def rights(self) -> int:
        return sum(attempt.chosen is attempt.right for attempt in self.attempts)

    def deal(self) -> Card:
        cards = self._allowed()
        if len(self.dealt) in self._weak_turns:
            found = self._weak(cards)
        elif self._due and (due := [c for c in cards if c.family in self._due]):
            found = due[0]
        elif self._lead() > 0:
            found = self._weak(cards)
        else:
            found = self._contrast(self._siblings(cards) or cards)
        if found.family in self._due:
            self._due.remove(found.family)
        self._left.remove(found)
        self.dealt.append(found)
        return found.card

    def answer(self, chosen: Box | None) -> None:
        pack, card = self.dealt[-1].pack, self.dealt[-1].card
        self.attempts.append(
            Attempt(
                pack, card.id, card.family, card.trap, card.box, chosen, 0, self._today, TRAINING
            )
        )
        self.learner = learn(self.learner, self.attempts[-1:])

    def moves(self) -> dict[Trap, int]:
        """The change in rating of each trap that was met, the largest first."""
        met = dict.fromkeys(attempt.trap for attempt in self.attempts if attempt.trap)
        gains = {t: self.learner.traps[t].rating - self.before.traps[t].rating for t in met}
        return dict(sorted(gains.items(), key=lambda move: -abs(move[1])))

    def _lead(self) -> int:
        """How far the right answers are ahead of the aim, in thousandths of a card."""
        return 1000 * self.rights - _AIM * len(self.attempts)

    def _allowed(self) -> list[PackCard]:
        """The cards that leave every tray its share, so that no one key does well."""
        trays = Counter(c.card.box for c in self.dealt)
        fewest, cards = dict.fromkeys(Box, FEWEST_OF_A_TRAY), self._left
        if self._focus:
            tray = TRAP_TRAYS[self._focus]
            fewest[tray] = _FEWEST_WEAK
            cards = [c for c in cards if c.card.box is not tray or c.card.trap is self._focus]
        owed = sum(max(0, fewest[box] - trays[box]) for box in Box)
        has_room = len(self.dealt) + owed < SESSION_CARDS
        most = dict.fromkeys(Box, MOST_OF_A_TRAY) if has_room else fewest
        return [c for c in cards if trays[c.card.box] < most[c.card.box]] or self._left

    def _set_aside_last_seen(self, family: str) -> None:
        """So that a family returns as a different card, if it has another."""
        members = [c for c in self._left if c.family == family]
        for each in members:
            if len(members) > 1 and each.card.id == self.before.returns[family].card:
                self._left.remove(each)

    def _traps_by_need(self) -> list[Trap]:
        """The weakest first. One that has seldom been met may be weak, and so comes early."""
        counts = Counter(c.card.trap for c in self.dealt)

        def strength(trap: Trap) -> int:
            record = self.learner.traps[trap]
            doubt = isqrt(_DOUBT**2 // (len(record.recent) + 1))
            return chance(record.rating) - doubt + _CROWDING * counts[trap]

        return sorted(self._traps, key=strength)

    def _weak(self, cards: list[PackCard]) -> PackCard:
        """From a new family if it can be, and medium before hard."""
        families = {c.family for c in self.dealt}
        order = [*filter(None, [self._focus]), *self._traps_by_need(), None]
        return min(
            cards,
            key=lambda c: (
                order.index(c.card.trap),
                c.family in families,
                c.card.tier is Tier.HARD,
            ),
        )

    def _weakest_two(self) -> list[Trap]:
        return sorted(self._traps, key=lambda trap: self.learner.traps[trap].rating)[:2]

    def _siblings(self, cards: list[PackCard]) -> list[PackCard]:
        """Cards that tell the same story as a weak trap's card did, but belong in another tray."""
        weak = [self._focus] if self._focus else self._weakest_two()
        trays = {c.family: c.card.box for c in self.dealt if c.card.trap in weak}
        return [
            c
            for c in cards
            if trays.get(c.family, c.card.box) is not c.card.box and c.card.trap not in weak
        ]

    def _contrast(self, cards: list[PackCard]) -> PackCard:
        """An easier card, for another tray than the last, and a sibling if it can be."""
        families, last = {c.family for c in self.dealt}, [c.card.box for c in self.dealt[-1:]]
        weak = self._weakest_two()
        others = [trap for trap in self._traps_by_need() if trap not in weak]
        order = [None, *others, *weak] if self._lead() < -_PLAIN_BELOW else [*others, None, *weak]
        return min(
            cards,
            key=lambda c: (c.card.box in last, order.index(c.card.trap), c.family not in families),
        )
