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
    last = len(desk.content.days)
    # A later day pays more, so that giving up early and starting again is never the best rate.
    day_numbers = sum(n % last + 1 for n, day in enumerate(game.days) if day.points >= day.target)
    paid_for = {
        Stat.CARD_COINS: counts.right,
        Stat.DAY_COINS: day_numbers,
        Stat.BONUS_COINS: sum(day.bonuses for day in game.days),
        Stat.WIN_COINS: game.won,
    }
    coins = sum(desk.stats[stat] * times for stat, times in paid_for.items())
    two_weeks = game.days[:last]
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
