"""A round's result: a fold over its judged cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from tasksorter.rules import tuning
from tasksorter.rules.arithmetic import half_up, reaches
from tasksorter.rules.cards import Box, Card, Special
from tasksorter.rules.events import Judged, Verdict
from tasksorter.rules.gear import Perks
from tasksorter.rules.round import Round


class Grade(StrEnum):
    C = "C"
    B = "B"
    A = "A"
    S = "S"

    @property
    def rank(self) -> int:
        return list(Grade).index(self)

    @property
    def stars(self) -> int:
        return tuning.GRADE_STARS[self]


@dataclass(frozen=True)
class Counts:
    right: int
    covered: int
    wrong: int
    best_streak: int
    perfects: int
    later: int
    golden: int
    thawed: int

    @classmethod
    def of(cls, judged: Sequence[Judged]) -> "Counts":
        right = [record for record in judged if record.right]
        covered = sum(record.verdict is Verdict.COVERED for record in judged)
        return cls(
            right=len(right),
            covered=covered,
            wrong=len(judged) - len(right) - covered,
            best_streak=max((record.streak for record in judged), default=0),
            perfects=sum(record.perfect for record in right),
            later=sum(record.chosen is Box.LATER for record in right),
            golden=sum(record.hand.special is Special.GOLDEN for record in right),
            thawed=sum(record.hand.special is Special.FROZEN for record in judged),
        )

    @property
    def cards(self) -> int:
        return self.right + self.covered + self.wrong

    @property
    def flawless(self) -> bool:
        return self.right == self.cards >= tuning.FLAWLESS_CARDS


@dataclass(frozen=True)
class Outcome:
    """How any sorting game went. Accuracy is `credited` out of `out_of`."""

    finished: bool
    counts: Counts
    credited: int
    out_of: int
    passed: bool
    coins: int
    score: int = 0
    grade: Grade | None = None
    health: int = 0  # what a boss's opponent had left

    @property
    def unreached(self) -> int:
        """Cards of the quota that were still unsorted at the end. They count against accuracy."""
        return self.out_of - self.counts.cards

    @property
    def accuracy(self) -> float:
        return self.credited / self.out_of if self.out_of else 0.0

    @property
    def accuracy_percent(self) -> int:
        """Rounded down, so that a figure on show never reaches a bar that the run missed."""
        return self.credited * 100 // self.out_of if self.out_of else 0

    @property
    def earns(self) -> bool:
        return self.finished and earns(self.credited, self.out_of)

    @property
    def stars(self) -> int:
        return self.grade.stars if self.grade and self.passed else 0


def earns(credited: int, out_of: int) -> bool:
    """Mashing keys must never pay."""
    return reaches(credited, out_of, tuning.EARNING_ACCURACY_PERCENT)


def grade_for(credited: int, out_of: int, best_streak: int) -> Grade:
    return next(
        Grade(letter)
        for letter, percent, streak in tuning.GRADE_BARS
        if reaches(credited, out_of, percent) and best_streak >= streak
    )


def round_coins(score: int, grade: Grade, perks: Perks) -> int:
    return perks.with_coin_bonus(score // tuning.POINTS_PER_COIN + tuning.GRADE_COINS[grade])


def round_outcome(round_: Round) -> Outcome:
    counts = Counts.of(round_.judged)
    credited = counts.right + counts.covered
    out_of = max(counts.cards, round_.spec.quota)
    grade = grade_for(credited, out_of, counts.best_streak)
    coins = round_coins(round_.score, grade, round_.spec.perks)
    coins = half_up(coins, round_.spec.coin_divisor) + tuning.GOLDEN_COINS * counts.golden
    return Outcome(
        finished=round_.finished,
        counts=counts,
        credited=credited,
        out_of=out_of,
        passed=round_.finished and reaches(credited, out_of, round_.spec.pass_percent),
        coins=coins if round_.finished and earns(credited, out_of) else 0,
        score=round_.score,
        grade=grade,
    )


@dataclass(frozen=True)
class Miss:
    """One row of the review. `chosen` is the latest wrong tray, or None if the card burnt."""

    card: Card
    chosen: Box | None
    times: int


def misses(judged: Sequence[Judged]) -> list[Miss]:
    missed = [record for record in judged if not record.right]
    times = Counter(record.hand.card for record in missed)
    chosen = {record.hand.card: record.chosen for record in missed}
    return [Miss(card, chosen[card], count) for card, count in times.items()]
