"""Seeded players of Crunch Time, for the self-test, the tour and the balance figures."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from tasksorter.diagnostics.bots import corner_for
from tasksorter.rules.cards import CRACK, Box, Move
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.content import Perk, Stat, Tool
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.crunch.notes import TaskCard
from tasksorter.rules.draws import Stream

_TAP_MS = 300
_CHOICE_MS = 4000


@dataclass(frozen=True)
class CrunchBot:
    """By default it is the planner: it works ahead, and buys for the build that it has begun."""

    mean_ms: int = 3500
    spread_ms: int = 1000
    right_percent: int = 92
    works_ahead: bool = True
    reads_notes: bool = True
    buys_at_random: bool = False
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
        desk, notes = game.desk, game.desk.notes
        if desk.can_rest and desk.hearts <= 2:
            return moves.REST
        short = desk.day.points < desk.day.target
        worth_doing = [
            (notes.helper_for(card) is not None, index)
            for index, card in enumerate(desk.calendar)
            if self.works_ahead
            and notes.matters(card)
            and desk.overtime_hearts(card.hours) == desk.overtime_hearts()
            and (short or not notes.helper_for(card) or _crowded(game, card))
        ]
        if worth_doing:
            return moves.numbered(moves.EARLY, min(worth_doing)[1])
        return moves.REST if desk.can_rest else moves.EARN if desk.can_earn else moves.PROCEED

    def _shop(self, game: Crunch, luck: Stream) -> Move:
        desk, shop = game.desk, game.shop
        held = [one.perk for one in desk.tools]
        offers = [(n, tool) for n, tool in enumerate(shop.offers) if tool]
        offers = [(n, tool) for n, tool in offers if desk.price_of(tool) <= desk.money]
        is_full = len(held) >= desk.stats[Stat.SLOTS]
        if not self.buys_at_random:
            build = self.build or _main_build(held)
            strays = [n for n, tool in enumerate(held) if _build_of(tool) != build]
            wanted = [(n, tool) for n, tool in offers if tool.build == build]
            if wanted and is_full and strays:
                return moves.numbered(moves.SELL, strays[0])
            if (
                not wanted
                and build
                and (strays or not is_full)
                and desk.money > 6 + shop.restock_price
            ):
                return moves.RESTOCK
            offers = wanted or offers
        if offers and not is_full:
            return moves.numbered(moves.BUY, luck.pick(offers, 0)[0])
        is_thriving = desk.hearts == desk.stats[Stat.HEARTS] and (game.day + 2) % 5
        if is_thriving and game.memo is game.memos[0]:
            return moves.numbered(moves.MEMO, 1)
        return moves.PROCEED


def _by_card_alone(card: TaskCard, today: int) -> Box:
    """It spots a distraction and knows the day, but not the goals or the crew."""
    if card.goal is None and not card.safety:
        return Box.DROP
    return Box.LATER if card.due > today else Box.NOW


def _crowded(game: Crunch, card: TaskCard) -> bool:
    """Whether more of this kind are planned for that day than a teammate is likely to take."""
    return sum((c.due, c.kind) == (card.due, card.kind) for c in game.desk.calendar) > 1


def _build_of(perk: Perk) -> str | None:
    return perk.build if isinstance(perk, Tool) else None


def _main_build(held: list[Perk]) -> str | None:
    builds = [build for build in map(_build_of, held) if build]
    return max(builds, key=builds.count, default=None)
