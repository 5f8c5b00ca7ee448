"""The Nth card, its special and the Nth swap: decided by the seed, never by the play."""

from collections import Counter
from collections.abc import Sequence

from tasksorter.rules import tuning
from tasksorter.rules.cards import HOME_CORNERS, Card, Corner, Special
from tasksorter.rules.draws import Stream
from tasksorter.rules.spec import RoundSpec

_SHUFFLES_PER_PASS = 12
# Until this few cards remain there is always room to keep trays and families apart.
_LOOKAHEAD = 200


class Deck:
    """The pool in shuffled passes, with families and trays spread out."""

    def __init__(self, spec: RoundSpec) -> None:
        self._spec = spec
        self._pool = sorted(spec.pool, key=lambda card: card.id)
        self._cards: list[Card] = []
        self._specials: list[Special | None] = []

    def card(self, index: int) -> Card:
        if index < len(self._spec.script):
            return self._spec.script[index]
        while index >= len(self._cards):
            self._cards += self._next_pass()
        return self._cards[index]

    def special(self, index: int) -> Special | None:
        while index >= len(self._specials):
            self._specials.append(self._next_special())
        return self._specials[index]

    def swap(self, index: int) -> tuple[Corner, Corner]:
        corners = [HOME_CORNERS[box] for box in self._spec.trays]
        first, second = Stream(self._spec.seed, f"swaps/{index}").shuffled(corners)[:2]
        return first, second

    def _next_special(self) -> Special | None:
        index = len(self._specials)
        if index < max(tuning.PLAIN_OPENING_CARDS, self._spec.tutorial_cards):
            return None
        roll = Stream(self._spec.seed, "specials").below(tuning.CHANCE_SCALE, index)
        for special, chance in self._spec.chances:
            roll -= chance // 2 if self._specials[-1] else chance
            if roll < 0:
                return special
        return None

    def _next_pass(self) -> list[Card]:
        """The first shuffle that can be spread out, or else the least crowded one."""
        number = len(self._cards) // len(self._pool)
        before = self._cards[-tuning.LONGEST_TRAY_RUN :]
        tries = []
        for attempt in range(_SHUFFLES_PER_PASS):
            waiting = Stream(self._spec.seed, f"deck/{number}/{attempt}").shuffled(self._pool)
            opening = self._take_one_per_tray(waiting) if number == 0 else []
            cards, clashes = _spread(before + opening, waiting)
            if not clashes:
                return opening + cards
            tries.append((clashes, opening + cards))
        return min(tries, key=lambda attempt: attempt[0])[1]

    def _take_one_per_tray(self, waiting: list[Card]) -> list[Card]:
        opening: list[Card] = []
        for box in self._spec.trays[: self._spec.tutorial_cards]:
            options = [card for card in waiting if card.box is box]
            if options:
                opening.append(next((c for c in options if _may_follow(opening, c)), options[0]))
                waiting.remove(opening[-1])
        return opening


def _may_follow(dealt: Sequence[Card], card: Card) -> bool:
    if dealt and dealt[-1].subject == card.subject:
        return False
    run = dealt[-tuning.LONGEST_TRAY_RUN :]
    return len(run) < tuning.LONGEST_TRAY_RUN or any(other.box is not card.box for other in run)


def _spread(before: list[Card], waiting: list[Card]) -> tuple[list[Card], int]:
    """Deal `waiting` as nearly in order as the spacing allows, and count the breaches."""
    dealt = list(before)
    boxes = Counter(card.box for card in waiting)
    subjects = Counter(card.subject for card in waiting)
    clashes = 0
    while waiting:
        # A tray or family that is running out of cards to part its own must go first.
        [(box, box_count)] = boxes.most_common(1)
        box_crowded = box_count > tuning.LONGEST_TRAY_RUN * (len(waiting) - box_count)
        subject, subject_count = (
            subjects.most_common(1)[0] if len(waiting) <= _LOOKAHEAD else ("", 0)
        )
        subject_crowded = 2 * subject_count > len(waiting)
        choice = None
        for position, card in enumerate(waiting):
            if not _may_follow(dealt, card):
                continue
            if (card.box is box or not box_crowded) and (
                card.subject == subject or not subject_crowded
            ):
                choice = position
                break
            if choice is None:
                choice = position
        clashes += choice is None
        card = waiting.pop(choice or 0)
        dealt.append(card)
        boxes[card.box] -= 1
        subjects[card.subject] -= 1
    return dealt[len(before) :], clashes
