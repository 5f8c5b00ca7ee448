"""The points for one right sort."""

from tasksorter.rules import tuning
from tasksorter.rules.arithmetic import half_up, percent_of


def is_perfect(taken_ms: int) -> bool:
    return taken_ms <= tuning.PERFECT_MS


def multiplier(streak: int) -> int:
    return max(1, min(streak, tuning.TOP_MULTIPLIER))


def points(
    taken_ms: int, streak: int, *, rush: int = 1, golden: bool = False, weapon: int = 100
) -> int:
    """`streak` already counts this sort; `rush` is a factor and `weapon` a percentage."""
    spare_ms = max(0, tuning.SPEED_WINDOW_MS - taken_ms)
    total = tuning.BASE_POINTS + half_up(spare_ms, tuning.MS_PER_SPEED_POINT)
    if is_perfect(taken_ms):
        total += tuning.PERFECT_POINTS
    total *= multiplier(streak) * rush
    if golden:
        total *= tuning.GOLDEN_FACTOR
    return percent_of(total, weapon)
