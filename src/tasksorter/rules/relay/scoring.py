"""A run's score, accuracy, grade and stars. `seconds` is whole, with penalties included."""

from dataclasses import dataclass
from enum import StrEnum

from tasksorter.rules.arithmetic import percent_of
from tasksorter.rules.tuning import RELAY_1, RelayTuning


class RelayGrade(StrEnum):
    D = "D"
    C = "C"
    B = "B"
    A = "A"
    S = "S"
    S_PLUS = "S+"


@dataclass(frozen=True)
class Breakdown:
    """The lines of the score. `penalties` is taken away, and the others are added."""

    time: int = 0
    penalties: int = 0
    perfect: int = 0
    chain: int = 0

    @property
    def total(self) -> int:
        return max(0, self.time - self.penalties + self.perfect + self.chain)


def chain_percent(chain: int, tuning: RelayTuning = RELAY_1) -> int:
    return tuning.chain_percents[min(chain, len(tuning.chain_percents) - 1)]


def breakdown(
    seconds: int, penalties: int, best_chain: int, tuning: RelayTuning = RELAY_1
) -> Breakdown:
    time = max(0, tuning.time_points - tuning.points_per_second * seconds)
    lost = tuning.penalty_points * penalties
    perfect = 0 if penalties else tuning.perfect_points
    chain = percent_of(max(0, time - lost + perfect), chain_percent(best_chain, tuning) - 100)
    return Breakdown(time, lost, perfect, chain)


def accuracy_percent(penalties: int, tuning: RelayTuning = RELAY_1) -> int:
    return max(0, 100 - tuning.accuracy_per_penalty * penalties)


def grade_for(score: int, accuracy: int, tuning: RelayTuning = RELAY_1) -> RelayGrade:
    return next(
        RelayGrade(letter)
        for letter, least_score, least_accuracy in tuning.grade_bars
        if score >= least_score and accuracy >= least_accuracy
    )


def coins(score: int, level: int, tuning: RelayTuning) -> int:
    """A level with longer jobs pays more for the same score."""
    percent = tuning.level_coin_percents[:level][-1]
    return score * percent // (100 * tuning.points_per_coin)


def stars_for(seconds: int, penalties: int, par_seconds: int, tuning: RelayTuning = RELAY_1) -> int:
    if seconds < par_seconds and not penalties:
        return 3
    return 2 if seconds * 100 < par_seconds * tuning.two_star_par_percent else 1
