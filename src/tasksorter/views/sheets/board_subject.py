"""What the leaderboard sheet needs to know about one board."""

from collections.abc import Callable
from dataclasses import dataclass

from tasksorter.rules.profile import Profile


@dataclass(frozen=True)
class Subject:
    board: str
    kind: str
    name: str
    best: Callable[[Profile], tuple[int, int]]  # the player's own best score, or 0, and its pace
