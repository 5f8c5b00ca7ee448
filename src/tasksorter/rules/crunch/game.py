"""A whole run: one long round, which deals only while a day's sorting lasts."""

from collections.abc import Sequence
from dataclasses import replace

from tasksorter.rules.bosses import Boss
from tasksorter.rules.cards import HOME_CORNERS, Box, Choice
from tasksorter.rules.crunch import afternoons, fridays, moves
from tasksorter.rules.crunch.afternoons import DayReport
from tasksorter.rules.crunch.content import WEEK, Change, Stat, Tool
from tasksorter.rules.crunch.desk import Day, Desk, Sorted, as_crisis
from tasksorter.rules.crunch.events import (
    BossAttacked,
    DeskChanged,
    Phase,
    PhaseBegan,
    Scored,
    SetAside,
)
from tasksorter.rules.crunch.inbox import Inbox
from tasksorter.rules.crunch.mornings import MemoOffer, Mornings
from tasksorter.rules.crunch.notes import TaskCard
from tasksorter.rules.crunch.scoring import Tally
from tasksorter.rules.crunch.shop import Shop
from tasksorter.rules.crunch.sorting import DeskRules, Pile
from tasksorter.rules.draws import Stream
from tasksorter.rules.events import Event, Judged
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec

_ATTACK_MS = 1800  # the pause in which the player sees what a boss has changed
_CRISES = 2
# A guided run has these trays on its first days, and so fewer notes and lower targets.
_GUIDED_TRAYS = ((Box.NOW, Box.DROP), (Box.NOW, Box.LATER, Box.DROP))


class Crunch(Round):
    """Takes a run through each day's phases. A move that cannot be made is ignored.

    `judged` and `score` are of the whole run, and `desk.day` is of today.
    """

    def __init__(
        self,
        spec: RoundSpec,
        desk: Desk,
        stock: Sequence[Tool],
        bosses: Sequence[Boss],
        *,
        guided: bool = False,
    ) -> None:
        super().__init__(spec)
        self.desk, self.guided = desk, guided
        self._stock, self._bosses = stock, bosses
        self._inbox, self._mornings = Inbox(desk, spec.seed), Mornings(desk, spec.seed)
        self.deck = self.pile = Pile()
        self._rules = DeskRules(desk, self.pile)
        self.modifiers = (self._rules,)
        self.days: list[DayReport] = []
        self.first_cards: list[int] = []  # the index of each day's first card
        self.shop = Shop(desk, spec.seed, ())
        self.memos: list[MemoOffer] = []  # on offer this evening
        self.memo: MemoOffer | None = None  # today's, or in the evening the one chosen
        self.boss_phase = self.done_early = 0
        self.won = False
        self.next_deal_ms = None
        self._begin_day(0)

    @property
    def day(self) -> int:
        """Counted from 0."""
        return self.desk.notes.today

    @property
    def boss(self) -> Boss:
        """The one who waits on this week's Friday."""
        week = self.day // WEEK
        return fridays.boss_of_week(week, self.spec.seed, self.desk.content, self._bosses)

    @property
    def cards_left(self) -> int:
        return len(self.pile.cards) - len(self.judged)

    @property
    def next_card(self) -> TaskCard | None:
        """The one after the card in hand."""
        return self.pile.cards[len(self.judged) + 1] if self.cards_left > 1 else None

    @property
    def can_set_aside(self) -> bool:
        """A burning card cannot be, as that would give it a new fuse."""
        return bool(self.hand and not self.hand.burns_ms and self.next_card) and (
            self.desk.day.asides < self.desk.stats[Stat.ASIDES]
        )

    def choose(self, move: Choice) -> list[Event]:
        name, _, number = move.rpartition("-")
        name, index = (name, int(number) - 1) if number.isdigit() else (move, 0)
        match self.phase, name:
            case (_, moves.RESIGN) | (Phase.ENDING, moves.PROCEED):
                return self._finish()
            case Phase.MORNING, moves.PROCEED:
                self.next_deal_ms = self.now_ms
                return self._enter(Phase.SORTING)
            case Phase.SORTING, moves.ASIDE if self.can_set_aside:
                return self._set_aside()
            case Phase.AFTERNOON, _:
                return self._spend(name, index)
            case Phase.EVENING, moves.PROCEED:
                return self._begin_day(self.day + 1)
            case Phase.EVENING, _ if self._trade(name, index):
                return [DeskChanged(self.now_ms)]
            case Phase.ENDING, moves.GO_ON:
                return self._begin_evening()
        return []

    def _enter(self, phase: Phase) -> list[Event]:
        self.phase = phase
        return [PhaseBegan(self.now_ms, phase)]

    def target_on(self, day: int) -> int:
        """The desk's target, rounded down to ten. It is lower on a day with fewer trays."""
        in_use = len(self._trays_on(day))
        return self.desk.target_for(day) * in_use**2 // len(Box) ** 2 // 10 * 10

    def _trays_on(self, day: int) -> tuple[Box, ...]:
        return _GUIDED_TRAYS[day] if self.guided and day < len(_GUIDED_TRAYS) else tuple(Box)

    def _begin_day(self, day: int) -> list[Event]:
        desk, change = self.desk, self.memo and self.memo.memo.change
        in_use = self._trays_on(day)
        self._mornings.begin(day, self.memo, with_crew=Box.GIVE in in_use)
        self._inbox.open(in_use)
        self.trays = {HOME_CORNERS[box]: box for box in in_use}
        if change is Change.MOVE_TRAYS:
            turn = 1 + Stream(self.spec.seed, "crunch/trays").below(len(in_use) - 1, day)
            self.trays = dict(zip(self.trays, in_use[turn:] + in_use[:turn], strict=True))
        for _ in range(_CRISES if change is Change.CRISES else 0):
            desk.schedule(as_crisis(self._inbox.card_for(Box.GIVE), day))
        cards = self._inbox.days_cards()
        desk.yesterday = desk.day
        target = self.target_on(day)
        desk.day = Day(
            target=target,
            bonus_at=tuple(target * percent // 100 for percent in desk.content.bonuses),
            own_returns=sum(c.returned and desk.notes.tray_for(c) is Box.NOW for c in cards),
            has_boss=fridays.is_friday(day),
        )
        self.first_cards.append(len(self.pile.cards))
        self.pile.cards += cards
        self.boss_phase = 0
        self.streak *= bool(desk.stats[Stat.KEEPS_STREAK])
        return self._enter(Phase.MORNING)

    def deal(self) -> list[Event]:
        done = len(self.desk.day.sorted)
        phase = 1 + fridays.PHASES * done // (done + self.cards_left)
        if not self.desk.day.has_boss or phase <= self.boss_phase:
            return super().deal()
        self.boss_phase += 1
        cards = fridays.attack(
            self.boss.trick, self.boss_phase, self.desk, self._inbox, self._mornings
        )
        self.pile.cards[len(self.judged) : len(self.judged)] = cards
        self.next_deal_ms = self.now_ms + _ATTACK_MS
        return [BossAttacked(self.now_ms, self.boss_phase)]

    def _set_aside(self) -> list[Event]:
        self.pile.cards.append(self.pile.cards.pop(len(self.judged)))
        self.desk.day.asides += 1
        self.hand, self.next_deal_ms = None, self.now_ms
        return [SetAside(self.now_ms)]

    def put_down(self, judged: Judged, wait_ms: int) -> list[Event]:
        desk, hand = self.desk, judged.hand
        card, quick = self.pile.card(hand.index), self._rules.is_quick(hand, self)
        helper = desk.notes.helper_for(card)
        desk.day.sorted.append(
            Sorted(card, hand.right_tray, judged.chosen, quick, helper and replace(helper))
        )
        desk.day.points += judged.points
        if card.returned:
            desk.calendar.remove(card)
        self.pile.cards += desk.file(card, judged.chosen)
        events = super().put_down(replace(judged, perfect=False), wait_ms)
        events.append(Scored(self.now_ms, self._rules.tally))
        if self.cards_left:
            return events
        self.next_deal_ms, desk.notes.covered = None, ()
        return events + self._enter(Phase.AFTERNOON)

    def _spend(self, name: str, index: int) -> list[Event]:
        desk = self.desk
        match name:
            case moves.EARLY:
                return self._score(afternoons.work_ahead(desk, index))
            case moves.REST:
                return self._score(afternoons.rest(desk))
            case moves.EARN:
                return self._score(afternoons.earn(desk))
            case moves.PROCEED:
                return self._score(afternoons.dusk(desk)) + self._close_day()
        return []

    def _score(self, tally: Tally | None) -> list[Event]:
        if tally is None:
            return []
        self.score += tally.total
        self.desk.day.points += tally.total
        return [Scored(self.now_ms, tally)]

    def _close_day(self) -> list[Event]:
        self.days.append(afternoons.close_day(self.desk))
        self.done_early += self.desk.day.early
        if not self.desk.hearts:
            return self._finish()
        if len(self.days) == len(self.desk.content.days):
            self.won = True
            return self._enter(Phase.ENDING)
        return self._begin_evening()

    def _begin_evening(self) -> list[Event]:
        self.shop = Shop(self.desk, self.spec.seed, self._stock)
        self.memos = self._mornings.offers(with_crew=not self.guided or self.day > 1)
        self.memo = self.memos[0]
        return self._enter(Phase.EVENING)

    def _trade(self, name: str, index: int) -> bool:
        match name:
            case moves.BUY:
                return self.shop.buy(index)
            case moves.SELL:
                return self.shop.sell(index)
            case moves.RESTOCK:
                return self.shop.restock()
            case moves.MEMO if index < len(self.memos):
                self.memo = self.memos[index]
                return True
        return False

    def _finish(self) -> list[Event]:
        self.hand = None
        return self._enter(Phase.OVER) + self.end()


def crunch_in(round_: Round) -> Crunch:
    """For code that is given a run, and knows that it is of this mode."""
    assert isinstance(round_, Crunch)
    return round_
