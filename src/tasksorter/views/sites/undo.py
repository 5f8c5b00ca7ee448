"""Works out the moves that take a change to the plan back."""

from tasksorter.rules.sites.game import SiteGame
from tasksorter.rules.sites.moves import Assign, Clear, Shorten, SiteMove, Unassign
from tasksorter.rules.sites.recording import moves_for


def undoing(game: SiteGame, move: SiteMove) -> list[SiteMove]:
    """Call this before the move is made. It is empty for a move that cannot be taken back."""
    plan = game.plan
    match move:
        case Assign(step) | Unassign(step):
            crew = plan.crew_of(step)
            if crew is None:
                return [Unassign(step)]
            return [Assign(step, crew, plan.lanes[crew].index(step))]
        case Shorten():
            return [move]
        case Clear():
            remade = (each for each in moves_for(plan) if isinstance(each, Assign | Shorten))
            return [each for each in remade if not game.has_started(each.step)]
    return []
