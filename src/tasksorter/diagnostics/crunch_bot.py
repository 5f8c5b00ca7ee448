"""Seeded players of Crunch Time, for the self-test, the tour and the balance figures."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, product

from tasksorter.diagnostics.bots import jitter_ms, seeded_corner
from tasksorter.rules.cards import CRACK, Box, Move
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.afternoons import points_short
from tasksorter.rules.crunch.content import Moment, Stat, Tool
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.crunch.fridays import is_friday
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.crunch.notes import TaskCard
from tasksorter.rules.crunch.shop import resale
from tasksorter.rules.draws import Stream

_TAP_MS = 300
# Time away from the table, in cards: one for a choice, and more to read a new page first.
_READING = {Phase.MORNING: 3, Phase.AFTERNOON: 3, Phase.EVENING: 5, Phase.ENDING: 3}
_LIGHT_LOAD = 4  # the most hours on the calendar with which it rests by choice
_BEARABLE = 7  # the most of those hours, plus a hard memo's pay, with which it takes the memo
_A_TOOL, _PLENTY = 5, 8  # pocket money: enough to buy a tool, and enough to stop earning
# How it guesses what tools are worth
_TRAYS: tuple[str, ...] = tuple(Box)
_USES = (*_TRAYS, Moment.EARLY)
_FOR_ONE_USE, _FOR_ANY_CARD = 1.8, 0.6
_LEANS_TO_A_BUILD, _SET_ON_A_BUILD = 1.15, 1.6
_WORTH_A_SWAP = 1.12


@dataclass(frozen=True)
class CrunchBot:
    """By default it is the planner: it works ahead, and buys for the build that it has begun."""

    mean_ms: int = 3500
    spread_ms: int = 1000
    right_percent: int = 92
    works_ahead: bool = True
    reads_notes: bool = True
    buys_at_random: bool = False
    rests: bool = True
    earns: bool = True
    takes_hard_memos: bool | None = None  # None: when it is doing well
    build: str | None = None  # the one to buy for, whatever is offered first

    def play(self, game: Crunch) -> tuple[tuple[int, Move], ...]:
        return tuple(self.steps(game))

    def steps(self, game: Crunch) -> Iterator[tuple[int, Move]]:
        """Makes one move at a time, and yields it."""
        read = None
        for turn in count():
            while game.phase is Phase.SORTING and game.hand is None:
                game.advance(game.next_deadline_ms or 0)
            if game.finished:
                return
            wait_ms, move = self.next_move(game, turn)
            if game.phase is not read:
                read = game.phase
                wait_ms += _READING.get(read, 0) * self.mean_ms
            at_ms = game.now_ms + wait_ms
            game.apply(at_ms, move)
            yield at_ms, move

    def next_move(self, game: Crunch, turn: int) -> tuple[int, Move]:
        match game.phase:
            case Phase.SORTING:
                return self._sort(game)
            case Phase.AFTERNOON:
                return self.mean_ms, self._spend(game)
            case Phase.EVENING:
                return self.mean_ms, self._shop(game, Stream(game.spec.seed, f"bot/shop/{turn}"))
        return self.mean_ms, moves.PROCEED

    def _sort(self, game: Crunch) -> tuple[int, Move]:
        hand, seed = game.hand, game.spec.seed
        assert hand is not None
        if hand.cracks_left:
            return _TAP_MS, CRACK
        jitter = jitter_ms(seed, self.spread_ms, hand.index)
        corner = seeded_corner(hand, seed, self.right_percent)
        if not self.reads_notes:
            guess = _by_card_alone(game.pile.card(hand.index), game.day)
            corner = next((at for at, box in hand.trays.items() if box is guess), corner)
        return self.mean_ms + jitter, corner

    def _spend(self, game: Crunch) -> Move:
        """The work that nobody else can take comes first, unless a rest is needed or is cheap."""
        desk = game.desk
        fitting = [
            card
            for card in desk.calendar
            if self.works_ahead
            and desk.notes.matters(card)
            and not card.crisis
            and desk.overtime_hearts(card.early_halves) == desk.overtime_hearts()
        ]
        own = [card for card in fitting if _falls_to_player(desk, card) and not desk.day.has_boss]
        rests = self.rests and desk.can_rest
        own.sort(key=lambda card: (card.due, desk.notes.helper_for(card) is not None))
        if rests and desk.hearts == 1:
            return moves.REST
        is_short = points_short(desk) > 0
        if rests and not is_short and _own_hours(desk) <= _LIGHT_LOAD:
            return moves.REST
        if tasks := own or (fitting if is_short else []):
            return moves.numbered(moves.EARLY, desk.calendar.index(tasks[0]))
        if rests:
            return moves.REST
        wants_money = self.earns and desk.can_earn
        needs_money = wants_money and desk.money < _PLENTY and not is_friday(game.day + 1)
        if fitting and not needs_money:
            return moves.numbered(moves.EARLY, desk.calendar.index(fitting[0]))
        return moves.EARN if wants_money else moves.PROCEED

    def _shop(self, game: Crunch, luck: Stream) -> Move:
        purchase = _buy_anything(game, luck) if self.buys_at_random else self._buy_for_build(game)
        if purchase:
            return purchase
        dares = _is_thriving(game) if self.takes_hard_memos is None else self.takes_hard_memos
        return (
            moves.numbered(moves.MEMO, 1) if dares and game.memo is game.memos[0] else moves.PROCEED
        )

    def _buy_for_build(self, game: Crunch) -> Move | None:
        """The purchase or swap that helps most. With none, and money to spare, a restock."""
        desk, shop = game.desk, game.shop
        held = [one.perk for one in desk.tools if isinstance(one.perk, Tool)]
        is_full = len(held) >= desk.stats[Stat.SLOTS]
        best, move = _worth_for_build(held, self.build) * (_WORTH_A_SWAP if is_full else 1), None
        for (n, tool), slot in product(enumerate(shop.offers), range(len(held) if is_full else 1)):
            refund = resale(held[slot]) if is_full else 0
            if tool is None or desk.price_of(tool) > desk.money + refund:
                continue
            kept = held[:slot] + held[slot + 1 :] if is_full else held
            if (worth := _worth_for_build([*kept, tool], self.build)) > best:
                best = worth
                move = moves.numbered(*((moves.SELL, slot) if is_full else (moves.BUY, n)))
        can_restock = desk.money >= shop.restock_price + _A_TOOL
        return move or (moves.RESTOCK if can_restock else None)


def _by_card_alone(card: TaskCard, today: int) -> Box:
    """It spots a distraction and knows the day, but not the goals or the crew."""
    if card.goal is None and not card.safety:
        return Box.DROP
    return Box.LATER if card.due > today else Box.NOW


def _falls_to_player(desk: Desk, card: TaskCard) -> bool:
    """Whether nobody does this work, or more of it is planned for that day than they can take."""
    helper = desk.notes.helper_for(card)
    alike = sum((other.due, other.kind) == (card.due, card.kind) for other in desk.calendar)
    return helper is None or alike >= helper.room


def _own_hours(desk: Desk) -> int:
    return sum(card.hours for card in desk.calendar if _falls_to_player(desk, card))


def _is_thriving(game: Crunch) -> bool:
    """Whether it can risk a hard memo. It keeps Thursday and Friday clear for the boss."""
    desk = game.desk
    is_ahead = desk.day.points >= desk.target_for(game.day + 1)
    is_fit = desk.hearts >= desk.stats[Stat.HEARTS] - 1
    is_light = _own_hours(desk) + game.memos[-1].memo.pay <= _BEARABLE
    return is_ahead and is_fit and is_light and not any(is_friday(game.day + n) for n in (1, 2))


def _buy_anything(game: Crunch, luck: Stream) -> Move | None:
    """Any offer that it can afford. A full desk makes room for one on some evenings."""
    desk = game.desk
    offers = [
        n for n, tool in enumerate(game.shop.offers) if tool and desk.price_of(tool) <= desk.money
    ]
    if offers and len(desk.tools) < desk.stats[Stat.SLOTS]:
        return moves.numbered(moves.BUY, luck.pick(offers, 0))
    if offers and all(game.shop.offers) and luck.below(2, 1):
        return moves.numbered(moves.SELL, luck.below(len(desk.tools), 2))
    return None


def _worth_for_build(tools: list[Tool], build: str | None) -> float:
    """A rough worth, from what the tools say. It knows nothing of their figures."""
    builds = [tool.build for tool in tools if tool.build]
    of_build = builds.count(build) if build else max(map(builds.count, builds), default=0)
    loyalty = _SET_ON_A_BUILD if build else _LEANS_TO_A_BUILD
    return _worth(tools) * loyalty**of_build


def _worth(tools: list[Tool]) -> float:
    """Points, mult and times multiply each other, when they are for the same use."""
    points, mult, times = (dict.fromkeys(_USES, 1.0) for _ in range(3))
    overall = 1.0
    for tool in tools:
        overall *= 1 + _FOR_ANY_CARD * (1 if Stat.COPIES in tool.stats else 1 / 8)
        for rule in tool.rules:
            only = [use for use in (*rule.when, rule.on) if use in points]
            gain = _FOR_ONE_USE if only else _FOR_ANY_CARD
            for use in only or _TRAYS:
                points[use] += gain * bool(rule.points)
                mult[use] += gain * bool(rule.mult)
                times[use] *= 1 + gain * bool(rule.percent) * 2 / 3
    return overall * sum(points[use] * mult[use] * times[use] for use in _USES)
