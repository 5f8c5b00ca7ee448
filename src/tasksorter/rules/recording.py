"""A sorting game as a log of stamped moves, and playing one back."""

from dataclasses import dataclass, field

from tasksorter.rules.cards import Card, Move
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.modes import Game, Material, Mode, round_of, start_game
from tasksorter.rules.round import Round


@dataclass(frozen=True)
class Recording:
    """All that is needed to play a game again.

    `catalogue` is the ruleset that it was played by. With None, the one given to `play_back` is.
    """

    mode: Mode
    material: Material
    moves: tuple[tuple[int, Move], ...]
    pace: int = 100
    catalogue: Catalogue | None = field(default=None, compare=False, repr=False)
    spoken: bool = False  # whether its clock waited for cards to be read aloud


def cards_dealt(round_: Round) -> tuple[Card, ...]:
    hands = [record.hand for record in round_.judged] + ([round_.hand] if round_.hand else [])
    return tuple(hand.card for hand in hands)


def play_back(recording: Recording, catalogue: Catalogue) -> Game:
    """Play every move. After the last one a timed round runs on to its end."""
    game = start_game(recording.mode, recording.catalogue or catalogue, recording.material)
    game.advance(0)
    for at_ms, move in recording.moves:
        game.apply(at_ms, move)
    round_ = round_of(game)
    if round_.spec.clock_ms is not None:
        game.advance(round_.spec.clock_ms)
    return game
