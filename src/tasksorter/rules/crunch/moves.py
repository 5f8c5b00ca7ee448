"""A run's moves, besides sorting. A numbered one counts from 1: `buy-2` is the second offer."""

from typing import Final

from tasksorter.rules.cards import MOVES, Choice, Move

PROCEED: Final = Choice("proceed")  # leaves any phase but sorting
ASIDE: Final = Choice("aside")
REST: Final = Choice("rest")
EARN: Final = Choice("earn")
RESTOCK: Final = Choice("restock")
GO_ON: Final = Choice("go-on")
RESIGN: Final = Choice("resign")
EARLY, BUY, SELL, MEMO = "early", "buy", "sell", "memo"

_HIGHEST = 99


def numbered(name: str, index: int) -> Choice:
    return Choice(f"{name}-{index + 1}")


CRUNCH_MOVES: Final[dict[str, Move]] = {
    **MOVES,
    **{move: move for move in (PROCEED, ASIDE, REST, EARN, RESTOCK, GO_ON, RESIGN)},
    **{
        move: move
        for name in (EARLY, BUY, SELL, MEMO)
        for move in (numbered(name, index) for index in range(_HIGHEST))
    },
}
