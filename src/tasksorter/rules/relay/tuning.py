"""Relay's numbers."""

from dataclasses import dataclass

MOST_SLOTS = 11  # the size of the board, in every version
GradeBars = tuple[tuple[str, int, int], ...]  # each grade, and the two figures that it needs


@dataclass(frozen=True)
class RelayTuning:
    """Relay's part of a `Tuning`. The defaults are version 1's, and never change."""

    jobs_in_a_run: int = 3

    # In real time, whatever the pace
    countdown_beats: int = 3
    beat_ms: int = 700
    celebration_ms: int = 1800

    penalty_ms: int = 8000

    # Score
    time_points: int = 10_000
    points_per_second: int = 10
    penalty_points: int = 350
    perfect_points: int = 500
    chain_percents: tuple[int, ...] = (100, 100, 125, 150)  # by penalty-free jobs in a row

    # The result
    accuracy_per_penalty: int = 20
    two_star_par_percent: int = 150
    grade_bars: GradeBars = (  # score, accuracy %
        ("S+", 8500, 100),
        ("S", 6500, 100),
        ("A", 4500, 70),
        ("B", 2500, 40),
        ("C", 1000, 0),
        ("D", 0, 0),
    )
    points_per_coin: int = 200


RELAY_1 = RelayTuning()

# Released aliases: version 1's numbers in capitals, such as `BEAT_MS`.
globals().update({name.upper(): value for name, value in vars(RELAY_1).items()})
