"""The points for one right sort."""

from tasksorter.rules.arithmetic import half_up, percent_of
from tasksorter.rules.tuning import VERSION_1, Tuning


def is_perfect(taken_ms: int, tuning: Tuning = VERSION_1) -> bool:
    return taken_ms <= tuning.perfect_ms


def multiplier(streak: int, tuning: Tuning = VERSION_1) -> int:
    return max(1, min(streak, tuning.top_multiplier))


def points(
    taken_ms: int,
    streak: int,
    *,
    rush: int = 1,
    golden: bool = False,
    weapon: int = 100,
    tuning: Tuning = VERSION_1,
) -> int:
    """`streak` already counts this sort; `rush` is a factor and `weapon` a percentage."""
    spare_ms = max(0, tuning.speed_window_ms - taken_ms)
    total = tuning.base_points + half_up(spare_ms, tuning.ms_per_speed_point)
    if is_perfect(taken_ms, tuning):
        total += tuning.perfect_points
    total *= multiplier(streak, tuning) * rush
    if golden:
        total *= tuning.golden_factor
    return percent_of(total, weapon)
