"""A run's score, accuracy, grade and stars. `seconds` is whole, with penalties included."""

from dataclasses import dataclass
from enum import StrEnum

from tasksorter.rules.arithmetic import percent_of
from tasksorter.rules.relay import tuning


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


def chain_percent(chain: int) -> int:
    return tuning.CHAIN_PERCENTS[min(chain, len(tuning.CHAIN_PERCENTS) - 1)]


def breakdown(seconds: int, penalties: int, best_chain: int) -> Breakdown:
    time = max(0, tuning.TIME_POINTS - tuning.POINTS_PER_SECOND * seconds)
    lost = tuning.PENALTY_POINTS * penalties
    perfect = 0 if penalties else tuning.PERFECT_POINTS
    chain = percent_of(max(0, time - lost + perfect), chain_percent(best_chain) - 100)
    return Breakdown(time, lost, perfect, chain)


def accuracy_percent(penalties: int) -> int:
    return max(0, 100 - tuning.ACCURACY_PER_PENALTY * penalties)


def grade_for(score: int, accuracy: int) -> RelayGrade:
    return next(
        RelayGrade(letter)
        for letter, least_score, least_accuracy in tuning.GRADE_BARS
        if score >= least_score and accuracy >= least_accuracy
    )


def stars_for(seconds: int, penalties: int, par_seconds: int) -> int:
    if seconds < par_seconds and not penalties:
        return 3
    return 2 if seconds * 100 < par_seconds * tuning.TWO_STAR_PAR_PERCENT else 1
