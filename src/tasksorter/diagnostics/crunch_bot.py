"""Seeded players of Crunch Time, for the self-test, the tour and the balance figures."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, product

from tasksorter.diagnostics.bots import corner_for
from tasksorter.rules.cards import CRACK, Box, Move
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.content import Stat, Tool
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.crunch.fridays import is_friday
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.crunch.notes import TaskCard
from tasksorter.rules.crunch.shop import resale
from tasksorter.rules.draws import Stream

_TAP_MS = 300
_CHOICE_MS = 4000
_FEW_HEARTS = 2
_A_TOOL, _PLENTY = 5, 6  # pocket money
_OF_THE_BUILD, _OF_ANOTHER = 20, 6  # a tool's worth, in percent for each unit of its price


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
        for turn in count():
            while game.phase is Phase.SORTING and game.hand is None:
                game.advance(game.next_deadline_ms or 0)
            if game.finished:
                return
            wait_ms, move = self.next_move(game, turn)
            at_ms = game.now_ms + wait_ms
            game.apply(at_ms, move)
            yield at_ms, move

    def next_move(self, game: Crunch, turn: int) -> tuple[int, Move]:
        match game.phase:
            case Phase.SORTING:
                return self._sort(game)
            case Phase.AFTERNOON:
                return _CHOICE_MS, self._spend(game)
            case Phase.EVENING:
                return _CHOICE_MS, self._shop(game, Stream(game.spec.seed, f"bot/shop/{turn}"))
        return _CHOICE_MS, moves.PROCEED

    def _sort(self, game: Crunch) -> tuple[int, Move]:
        hand, seed = game.hand, game.spec.seed
        assert hand is not None
        if hand.cracks_left:
            return _TAP_MS, CRACK
        jitter = Stream(seed, "bot/pace").below(2 * self.spread_ms + 1, hand.index) - self.spread_ms
        roll = Stream(seed, "bot/luck").below(300, hand.index)
        corner = corner_for(hand, right=roll // 3 < self.right_percent, luck=roll)
        if not self.reads_notes:
            guess = _by_card_alone(game.pile.card(hand.index), game.day)
            corner = next((at for at, box in hand.trays.items() if box is guess), corner)
        return self.mean_ms + jitter, corner

    def _spend(self, game: Crunch) -> Move:
        """Today's target first, then a rest if it is needed, then the work that nobody can take."""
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
        if rests and desk.hearts <= _FEW_HEARTS:
            return moves.REST
        is_short = desk.day.points < desk.day.target
        if tasks := own or (fitting if is_short else []):
            return moves.numbered(moves.EARLY, desk.calendar.index(tasks[0]))
        if rests:
            return moves.REST
        wants_money = self.earns and desk.can_earn
        if fitting and not (wants_money and desk.money < _PLENTY):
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
        """Makes the purchase or swap that helps most. With none, and money to spare, it restocks."""
        desk, shop = game.desk, game.shop
        held = [one.perk for one in desk.tools if isinstance(one.perk, Tool)]
        is_full = len(held) >= desk.stats[Stat.SLOTS]
        best, move = _promise(held, self.build), None
        for (n, tool), slot in product(enumerate(shop.offers), range(len(held) if is_full else 1)):
            refund = resale(held[slot]) if is_full else 0
            if tool is None or desk.price_of(tool) > desk.money + refund:
                continue
            kept = held[:slot] + held[slot + 1 :] if is_full else held
            if (promise := _promise([*kept, tool], self.build)) > best:
                best = promise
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


def _is_thriving(game: Crunch) -> bool:
    desk = game.desk
    is_ahead = desk.day.points >= desk.plan_for(game.day + 1).target
    is_fit = desk.hearts >= desk.stats[Stat.HEARTS] - 1
    return is_ahead and is_fit and desk.money < _PLENTY and not is_friday(game.day + 1)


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


def _promise(tools: list[Tool], build: str | None) -> int:
    """A rough worth, from what the tools say: those of one build multiply each other."""
    if build is None:
        builds = {tool.build for tool in tools if tool.build} or {""}
        return max(_promise(tools, one) for one in builds)
    points = mult = times = 100
    for tool in tools:
        worth = tool.price * (_OF_THE_BUILD if tool.build == build else _OF_ANOTHER)
        if any(rule.points for rule in tool.rules):
            points += worth
        elif any(rule.mult for rule in tool.rules):
            mult += worth
        elif any(rule.percent for rule in tool.rules) or Stat.COPIES in tool.stats:
            times += times * worth // 150
        else:
            times += times * worth // 400
    return points * mult * times
