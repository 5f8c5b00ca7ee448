"""A round's cards, specials and tray swaps. They depend on the seed, never on the moves."""

from collections import Counter
from collections.abc import Sequence

from tasksorter.rules.cards import HOME_CORNERS, Box, Card, Corner, Special
from tasksorter.rules.draws import Stream
from tasksorter.rules.spec import RoundSpec
from tasksorter.rules.tuning import CHANCE_SCALE, LONGEST_TRAY_RUN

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
        if index < max(self._spec.tuning.plain_opening_cards, self._spec.tutorial_cards):
            return None
        roll = Stream(self._spec.seed, "specials").below(CHANCE_SCALE, index)
        for special, chance in self._spec.chances:
            roll -= chance // 2 if self._specials[-1] else chance
            if roll < 0:
                return special
        return None

    def _next_pass(self) -> list[Card]:
        """The first shuffle that can be spread out, or else the least crowded one."""
        number = len(self._cards) // len(self._pool)
        before = self._cards[-LONGEST_TRAY_RUN:]
        tries = []
        for attempt in range(_SHUFFLES_PER_PASS if _has_room(self._pool) else 1):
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


def _has_room(pool: Sequence[Card]) -> bool:
    """False if one tray or family so outnumbers the rest that no shuffle could space its cards."""
    box = max(Counter(card.box for card in pool).values())
    subject = max(Counter(card.subject for card in pool).values())
    return box <= LONGEST_TRAY_RUN * (len(pool) - box + 1) and 2 * subject <= len(pool) + 1


def _full_run(dealt: Sequence[Card]) -> Box | None:
    """The tray that has just had as many cards running as it may."""
    run = [card.box for card in dealt[-LONGEST_TRAY_RUN:]]
    return run[0] if run and run.count(run[0]) == LONGEST_TRAY_RUN else None


def _may_follow(dealt: Sequence[Card], card: Card) -> bool:
    return not dealt or (card.subject != dealt[-1].subject and card.box is not _full_run(dealt))


def _spread(before: list[Card], waiting: list[Card]) -> tuple[list[Card], int]:
    """Deal `waiting` as nearly in order as the spacing allows, and count the clashes."""
    dealt = list(before)
    boxes = Counter(card.box for card in waiting)
    subjects = Counter(card.subject for card in waiting)
    clashes = 0
    while waiting:
        card = waiting.pop(_best_next(dealt, waiting, boxes, subjects))
        clashes += not _may_follow(dealt, card)
        dealt.append(card)
        boxes[card.box] -= 1
        subjects[card.subject] -= 1
    return dealt[len(before) :], clashes


def _best_next(
    dealt: list[Card], waiting: list[Card], boxes: Counter[Box], subjects: Counter[str]
) -> int:
    """The position of the first card with the fewest faults. What none can avoid is no fault."""
    left = len(waiting)
    last = dealt[-1] if dealt else None
    stale_subject = last.subject if last and subjects[last.subject] < left else None
    stale_box = _full_run(dealt) if max(boxes.values()) < left else None
    # A tray or family goes first if too few other cards are left to space it out.
    [(box, count)] = boxes.most_common(1)
    box_crowded = box is not stale_box and count > LONGEST_TRAY_RUN * (left - count)
    subject, count = subjects.most_common(1)[0] if left <= _LOOKAHEAD else ("", 0)
    subject_crowded = subject != stale_subject and 2 * count > left
    faults = []
    for position, card in enumerate(waiting):
        found = (
            card is last,
            card.subject == stale_subject,
            card.box is stale_box,
            (box_crowded and card.box is not box) or (subject_crowded and card.subject != subject),
        )
        if not any(found):
            return position
        faults.append(found)
    return faults.index(min(faults))
