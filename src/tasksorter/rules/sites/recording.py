"""A site's play as a log of stamped moves, and playing one back."""

from dataclasses import dataclass

from tasksorter.rules.sites.game import SiteGame
from tasksorter.rules.sites.moves import Assign, Shorten, SiteMove
from tasksorter.rules.sites.plan import Plan
from tasksorter.rules.sites.site import Site


@dataclass(frozen=True)
class SiteRecording:
    """The stamps only pace the moves for someone watching."""

    site: Site
    moves: tuple[tuple[int, SiteMove], ...]
    rules: int = 2


def play_back_site(recording: SiteRecording) -> SiteGame:
    game = SiteGame(recording.site)
    for _, move in recording.moves:
        game.apply(move)
    return game


def moves_for(plan: Plan) -> list[SiteMove]:
    """The moves that make this plan from an empty one."""
    placing = (Assign(step, crew) for crew, lane in enumerate(plan.lanes) for step in lane)
    return [*placing, *map(Shorten, sorted(plan.shortened))]
