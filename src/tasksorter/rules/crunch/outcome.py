"""How a run went."""

from dataclasses import dataclass

from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.outcome import Counts, Outcome, earns, grade_for


@dataclass(frozen=True)
class CrunchOutcome(Outcome):
    """`passed` is a win, and `score` leaves out any days played after one."""

    days: int = 0  # that were survived
    done_early: int = 0


def crunch_outcome(game: Crunch) -> CrunchOutcome:
    desk, counts = game.desk, Counts.of(game.judged, game.tuning)
    days = len(game.days) - (not desk.hearts)
    met = sum(day.points >= day.target for day in game.days)
    paid_for = {Stat.CARD_COINS: counts.right, Stat.DAY_COINS: met, Stat.WIN_COINS: game.won}
    coins = sum(desk.stats[stat] * times for stat, times in paid_for.items())
    two_weeks = game.days[: len(desk.content.days)]
    return CrunchOutcome(
        finished=game.finished,
        counts=counts,
        credited=counts.right,
        out_of=counts.cards,
        passed=game.won,
        coins=coins if game.finished and earns(counts.right, counts.cards, game.tuning) else 0,
        score=sum(day.points for day in two_weeks) if game.won else game.score,
        grade=grade_for(counts.right, counts.cards, counts.best_streak, game.tuning),
        health=desk.hearts,
        days=days,
        done_early=game.done_early,
    )
