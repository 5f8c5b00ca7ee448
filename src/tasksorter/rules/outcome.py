"""A round's result, worked out from its judged cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from tasksorter.rules.arithmetic import half_up, reaches
from tasksorter.rules.cards import Box, Card, Special
from tasksorter.rules.events import Judged, Verdict
from tasksorter.rules.gear import Perks
from tasksorter.rules.round import Round
from tasksorter.rules.tuning import GRADE_STARS, VERSION_1, Tuning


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
        return GRADE_STARS[self]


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
    tuning: Tuning = field(default=VERSION_1, repr=False)
    blown: int = 0  # these are among the wrong

    @classmethod
    def of(cls, judged: Sequence[Judged], tuning: Tuning = VERSION_1) -> "Counts":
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
            tuning=tuning,
            blown=sum(record.verdict is Verdict.BLOWN for record in judged),
        )

    @property
    def cards(self) -> int:
        return self.right + self.covered + self.wrong

    @property
    def flawless(self) -> bool:
        return self.right == self.cards >= self.tuning.flawless_cards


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
    health: int = 0  # what the player had left after a boss fight

    @property
    def unreached(self) -> int:
        """Cards of the quota that were still unsorted at the end. They count against accuracy."""
        return self.out_of - self.counts.cards

    @property
    def accuracy(self) -> float:
        return self.credited / self.out_of if self.out_of else 0.0

    @property
    def accuracy_percent(self) -> int:
        """Rounded down, so that the figure shown never reaches a pass mark that was missed."""
        return self.credited * 100 // self.out_of if self.out_of else 0

    @property
    def earns(self) -> bool:
        tuning = self.counts.tuning
        return self.finished and earns(self.credited, self.out_of, tuning) and self.truly_right

    @property
    def truly_right(self) -> bool:
        """Whether enough cards were right without a shield's help."""
        return reaches(self.counts.right, self.out_of, self.counts.tuning.truly_right_percent)

    @property
    def stars(self) -> int:
        return self.grade.stars if self.grade and self.passed else 0

    @property
    def next_star(self) -> tuple[int, int] | None:
        """The accuracy and the streak that would have earned a passed round one more star."""
        bars = reversed(self.counts.tuning.grade_bars)
        better = ((percent, n) for grade, percent, n in bars if Grade(grade).stars > self.stars)
        return next(better, None) if self.passed else None


def earns(credited: int, out_of: int, tuning: Tuning = VERSION_1) -> bool:
    """Whether the accuracy is high enough to be paid, which random presses never are."""
    return reaches(credited, out_of, tuning.earning_accuracy_percent)


def grade_for(credited: int, out_of: int, best_streak: int, tuning: Tuning = VERSION_1) -> Grade:
    return next(
        Grade(letter)
        for letter, percent, streak in tuning.grade_bars
        if reaches(credited, out_of, percent) and best_streak >= streak
    )


def round_coins(
    score: int, grade: Grade, perks: Perks, tuning: Tuning = VERSION_1, right: int = 0
) -> int:
    for_cards = right * tuning.coins_per_right_card
    return perks.with_coin_bonus(
        for_cards + score // tuning.points_per_coin + tuning.grade_coins[grade]
    )


def round_outcome(round_: Round) -> Outcome:
    tuning = round_.tuning
    counts = Counts.of(round_.judged, tuning)
    credited = counts.right + counts.covered
    out_of = counts.cards + round_.owed
    grade = grade_for(credited, out_of, counts.best_streak, tuning)
    coins = round_coins(round_.score, grade, round_.spec.perks, tuning, counts.right)
    coins = half_up(coins, round_.spec.coin_divisor) + tuning.golden_coins * counts.golden
    mark = round_.spec.pass_percent
    truly_right = reaches(counts.right, out_of, min(mark, tuning.truly_right_percent))
    outcome = Outcome(
        finished=round_.finished,
        counts=counts,
        credited=credited,
        out_of=out_of,
        passed=round_.finished and reaches(credited, out_of, mark) and truly_right,
        coins=coins,
        score=round_.score,
        grade=grade,
    )
    return outcome if outcome.earns else replace(outcome, coins=0)


@dataclass(frozen=True)
class Miss:
    """One row of the review. `chosen` is the latest wrong tray, or None if it went to none."""

    card: Card
    chosen: Box | None
    times: int
    redirected_to: Box | None = None
    blown: bool = False

    @property
    def right_tray(self) -> Box:
        return self.redirected_to or self.card.box


def misses(judged: Sequence[Judged]) -> list[Miss]:
    missed = [record for record in judged if not record.right]
    times = Counter(record.hand.card for record in missed)
    last = {record.hand.card: record for record in missed}
    return [
        Miss(card, r.chosen, times[card], r.hand.redirected_to, r.verdict is Verdict.BLOWN)
        for card, r in last.items()
    ]
