"""The sorting round: a state machine driven only by `advance` and `apply`."""

from collections.abc import Callable
from dataclasses import replace

from tasksorter.rules import scoring
from tasksorter.rules.cards import (
    CRACK,
    HOME_CORNERS,
    Box,
    Choice,
    Corner,
    HandOver,
    Move,
    Special,
    Trays,
)
from tasksorter.rules.deck import Deck
from tasksorter.rules.events import (
    Afflicted,
    Cracked,
    Dealt,
    Ended,
    Event,
    Hand,
    HandedOver,
    Judged,
    Letter,
    LetterLapsed,
    LetterRaised,
    RushBegan,
    Swapped,
    SwapWarned,
    Verdict,
)
from tasksorter.rules.spec import RoundSpec

_Deadline = tuple[int, Callable[[], list[Event]]]


class Round:
    """Deals a spec's cards, judges each move and reports events. Its owner supplies the time.

    Deadlines fire at their due time, before a move stamped with the same millisecond.
    How often `advance` is called never changes the events or the outcome.
    """

    def __init__(self, spec: RoundSpec) -> None:
        self.spec = spec
        self.tuning = spec.tuning
        self.modifiers = (*spec.perks.modifiers(spec.tuning), *spec.modifiers)
        self.deck = Deck(spec)
        self.now_ms = 0
        self.hand: Hand | None = None
        self.judged: list[Judged] = []
        self.letter: Letter | None = None
        self.handed_over: list[HandedOver] = []
        self.trays: Trays = {HOME_CORNERS[box]: box for box in spec.trays}
        self.score = 0
        self.streak = 0
        self.covers_left = spec.perks.covers
        self.rushing = False
        self.finished = False
        self.next_deal_ms: int | None = 0  # None while no deal is due
        self._swaps_warned = 0
        self._swaps_made = 0
        self._fuses_owed = 0

    def advance(self, to_ms: int) -> list[Event]:
        events: list[Event] = []
        while (deadline := self._next_deadline()) and deadline[0] <= to_ms:
            self.now_ms, fire = deadline
            events += fire()
        if not self.finished:
            self.now_ms = max(self.now_ms, to_ms)
        return events

    def apply(self, at_ms: int, move: Move) -> list[Event]:
        """Play a move. One that comes too soon, too late or at nothing is ignored."""
        events = self.advance(at_ms)
        hand = self.hand
        if self.finished or at_ms < self.now_ms:
            return events
        if isinstance(move, Choice):
            return events + self.choose(move) + self.advance(at_ms)
        if isinstance(move, HandOver):
            return events + self._hand_over(move.seat)
        if hand is None or at_ms - hand.timed_from_ms < self.tuning.flip_ms:
            return events
        if hand.cracks_left:
            events += self._crack(hand)
        elif move != CRACK and move in hand.trays:
            events += self._sort(hand, move)
        return events + self.advance(at_ms)

    @property
    def next_deadline_ms(self) -> int | None:
        deadline = self._next_deadline()
        return deadline[0] if deadline else None

    @property
    def owed(self) -> int:
        """How many more cards the quota needs."""
        filled = len(self.judged)
        if not self.tuning.covers_fill_quota:
            filled -= sum(record.verdict is Verdict.COVERED for record in self.judged)
        return max(0, self.spec.quota - filled)

    @property
    def rattling(self) -> list[Corner]:
        """The corners whose trays are about to trade places."""
        pending = range(self._swaps_made, self._swaps_warned)
        return [corner for index in pending for corner in self.deck.swap(index)]

    # For a game that wraps the round, such as a boss fight. Each takes effect at `now_ms`.

    def glue(self, taps: int) -> list[Event]:
        return self._afflict(Special.GLUED, cracks_left=taps, burns_ms=None)

    def ignite(self, followers: int) -> list[Event]:
        self._fuses_owed = followers
        return self._afflict(
            Special.BURNING, cracks_left=0, burns_ms=self.now_ms + self.tuning.fuse_ms
        )

    def end(self) -> list[Event]:
        self.finished = True
        return [Ended(self.now_ms)]

    # Hooks for a subclass, such as `Crunch`. Only the round itself calls them.

    def choose(self, move: Choice) -> list[Event]:
        """Plays a move that is not about a card. A plain round has none."""
        return []

    def deal(self) -> list[Event]:
        """Deals the next card. It is called when `next_deal_ms` comes."""
        events = self._make_due_swaps()
        index = len(self.judged)
        special = self.deck.special(index)
        if self._fuses_owed:
            self._fuses_owed -= 1
            special = Special.BURNING
        self.next_deal_ms = None
        hand = Hand(
            index=index,
            card=self.deck.card(index),
            special=special,
            trays=self.trays,
            dealt_ms=self.now_ms,
            timed_from_ms=self.now_ms,
            cracks_left=self.tuning.ice_cracks if special is Special.FROZEN else 0,
            burns_ms=self.now_ms + self.tuning.fuse_ms if special is Special.BURNING else None,
            blows_ms=self._blows_ms(),
        )
        self.hand = self._modified(hand)
        return [*events, Dealt(self.now_ms, self.hand)]

    def put_down(self, judged: Judged, wait_ms: int) -> list[Event]:
        """Records a judged card, and then ends the round or sets the next deal."""
        self.hand = None
        self.judged.append(judged)
        if len(self.judged) == self.spec.card_limit:
            return [judged, *self.end()]
        self.next_deal_ms = self.now_ms + wait_ms
        return [judged]

    def _afflict(self, special: Special, cracks_left: int, burns_ms: int | None) -> list[Event]:
        if self.hand is None:
            return []
        self.hand = replace(self.hand, special=special, cracks_left=cracks_left, burns_ms=burns_ms)
        return [Afflicted(self.now_ms, self.hand)]

    def _next_deadline(self) -> _Deadline | None:
        if self.finished:
            return None
        swaps = self.spec.swaps_ms[self._swaps_warned :]
        # Deadlines of the same millisecond fire in this order.
        candidates = (
            (self.spec.clock_ms, self.end),
            (None if self.rushing else self.spec.rush_from_ms, self._begin_rush),
            (swaps[0] - self.tuning.swap_warning_ms if swaps else None, self._warn_of_swap),
            (self.letter.lapses_ms if self.letter else None, self._lapse),
            (self.hand.burns_ms if self.hand else None, self._burn),
            (self.hand.blows_ms if self.hand else None, self._blow_away),
            (self.next_deal_ms, self.deal),
        )
        due = [(at_ms, fire) for at_ms, fire in candidates if at_ms is not None]
        return min(due, key=lambda deadline: deadline[0], default=None)

    def _begin_rush(self) -> list[Event]:
        self.rushing = True
        return [RushBegan(self.now_ms)]

    def _warn_of_swap(self) -> list[Event]:
        self._swaps_warned += 1
        return [SwapWarned(self.now_ms, self.deck.swap(self._swaps_warned - 1))]

    def _blows_ms(self) -> int | None:
        idle_ms = self.tuning.idle_ms
        return self.now_ms + idle_ms if idle_ms and self.spec.clock_ms else None

    def _modified(self, hand: Hand) -> Hand:
        for modifier in self.modifiers:
            hand = modifier.deal(hand, self)
        tray = hand.right_tray
        for modifier in self.modifiers:
            tray = modifier.right_tray(tray, hand, self)
        return hand if tray is hand.right_tray else replace(hand, redirected_to=tray)

    def _make_due_swaps(self) -> list[Event]:
        events: list[Event] = []
        for due_ms in self.spec.swaps_ms[self._swaps_made :]:
            if due_ms > self.now_ms:
                break
            one, other = self.deck.swap(self._swaps_made)
            self.trays = {**self.trays, one: self.trays[other], other: self.trays[one]}
            self._swaps_made += 1
            events.append(Swapped(self.now_ms, self.trays))
        return events

    def _crack(self, hand: Hand) -> list[Event]:
        self.hand = replace(hand, cracks_left=hand.cracks_left - 1, blows_ms=self._blows_ms())
        if not self.hand.cracks_left:
            self.hand = replace(self.hand, timed_from_ms=self.now_ms)
        return [Cracked(self.now_ms, self.hand)]

    def _sort(self, hand: Hand, corner: Corner) -> list[Event]:
        if hand.trays[corner] is not hand.right_tray:
            return self._miss(hand, Verdict.WRONG, corner)
        taken_ms = self.now_ms - hand.timed_from_ms
        self.streak += 1
        points = scoring.points(
            taken_ms,
            self.streak,
            rush=self.spec.rush_factor if self.rushing else 1,
            golden=hand.special is Special.GOLDEN,
            tuning=self.tuning,
        )
        for modifier in self.modifiers:
            points = modifier.points(points, hand, self)
        self.score += points
        perfect = scoring.is_perfect(taken_ms, self.tuning)
        judged = Judged(self.now_ms, hand, Verdict.RIGHT, corner, points, self.streak, perfect)
        return self.put_down(judged, wait_ms=0) + self._raise_letter(hand)

    def _raise_letter(self, hand: Hand) -> list[Event]:
        card = hand.card
        if self.finished or hand.right_tray is not Box.GIVE or card.skill not in self.spec.skills:
            return []
        events = self._lapse() if self.letter else []
        points = self.tuning.hand_over_points * scoring.multiplier(self.streak, self.tuning)
        self.letter = Letter(card, points, self.now_ms + self.tuning.letter_ms)
        return [*events, LetterRaised(self.now_ms, self.letter)]

    def _lapse(self) -> list[Event]:
        self.letter = None
        return [LetterLapsed(self.now_ms)]

    def _hand_over(self, seat: int) -> list[Event]:
        if self.letter is None or seat >= len(self.spec.skills):
            return []
        letter, self.letter = self.letter, None
        points = letter.points if self.spec.skills[seat] == letter.card.skill else 0
        self.score += points
        self.handed_over.append(HandedOver(self.now_ms, letter.card, seat, points))
        return [self.handed_over[-1]]

    def _burn(self) -> list[Event]:
        assert self.hand is not None
        return self._miss(self.hand, Verdict.BURNT)

    def _blow_away(self) -> list[Event]:
        assert self.hand is not None
        return self._miss(self.hand, Verdict.BLOWN)

    def _miss(self, hand: Hand, verdict: Verdict, corner: Corner | None = None) -> list[Event]:
        for modifier in self.modifiers:
            verdict = modifier.miss(verdict, hand, self)
        if verdict is not Verdict.COVERED:
            self.streak = 0
        judged = Judged(self.now_ms, hand, verdict, corner, streak=self.streak)
        return self.put_down(judged, wait_ms=self.tuning.miss_wait_ms)
