"""Seeded players, for the self-test, the tour and the balance figures."""

from dataclasses import dataclass

from tasksorter.rules.cards import CRACK, Corner, Move
from tasksorter.rules.draws import Stream
from tasksorter.rules.events import Hand
from tasksorter.rules.modes import Game, round_of

_TAP_MS = 200


def corner_for(hand: Hand, *, right: bool, luck: int = 0) -> Corner:
    options = [corner for corner, box in hand.trays.items() if (box is hand.right_tray) == right]
    return options[luck % len(options)]


def seeded_corner(hand: Hand, seed: int, right_percent: int) -> Corner:
    """The right corner this often, and otherwise one of the others."""
    roll = Stream(seed, "bot/luck").below(300, hand.index)
    return corner_for(hand, right=roll // 3 < right_percent, luck=roll)


def jitter_ms(seed: int, spread_ms: int, turn: int) -> int:
    """From `-spread_ms` to `spread_ms`."""
    return Stream(seed, "bot/pace").below(2 * spread_ms + 1, turn) - spread_ms


@dataclass(frozen=True)
class Bot:
    """Takes `mean_ms` a card, give or take up to `spread_ms`, and taps ice and glue briskly."""

    mean_ms: int
    spread_ms: int
    right_percent: int

    def play(self, game: Game, seed: int) -> tuple[tuple[int, Move], ...]:
        round_ = round_of(game)
        moves: list[tuple[int, Move]] = []
        now_ms = 0
        game.advance(0)
        while not round_.finished:
            hand = round_.hand
            if hand is None:
                now_ms = round_.next_deadline_ms or now_ms
                game.advance(now_ms)
                continue
            at_ms, move = self._plan(hand, now_ms, seed, round_.tuning.flip_ms)
            # Look again at every step, since a boss may glue the card or a fuse may burn it.
            now_ms = min(at_ms, now_ms + _TAP_MS)
            game.advance(now_ms)
            if now_ms == at_ms and round_.hand == hand and not round_.finished:
                moves.append((at_ms, move))
                game.apply(at_ms, move)
        return tuple(moves)

    def _plan(self, hand: Hand, now_ms: int, seed: int, flip_ms: int) -> tuple[int, Move]:
        if hand.cracks_left:
            return max(now_ms + _TAP_MS, hand.timed_from_ms + flip_ms), CRACK
        jitter = jitter_ms(seed, self.spread_ms, hand.index)
        corner = seeded_corner(hand, seed, self.right_percent)
        return max(now_ms, hand.timed_from_ms + max(flip_ms, self.mean_ms + jitter)), corner
