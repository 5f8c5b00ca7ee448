"""The Daily: one deal for each date, the same for everyone, with no gear."""

from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar, Self

from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.goals import Figures, Measure
from tasksorter.rules.modes.base import Entered, Material, Mode
from tasksorter.rules.outcome import Outcome
from tasksorter.rules.profile import DailyRecord, Profile, with_peaks
from tasksorter.rules.tuning import VERSION_1, Tuning


@dataclass(frozen=True)
class DailyMode(Mode):
    id = "daily"
    replay_names: ClassVar = {"day": "date"}

    day: date

    @property
    def seed(self) -> int:  # type: ignore[override]
        return self.day.toordinal()

    def material(self, catalogue: Catalogue) -> Material:
        return Material(catalogue.daily_terms, catalogue.main_pack.cards)

    def afresh(self, seed: int, today: date) -> Self:
        return replace(self, day=today)

    def is_open(self, profile: Profile, catalogue: Catalogue) -> bool:
        return profile.level_open(catalogue.daily_opens_with_level)

    def figures(self, outcome: Outcome) -> Figures:
        return {Measure.DAILY: 1}

    @property
    def board(self) -> str:
        return f"{self.id}/{self.day}"

    @classmethod
    def on_board(cls, detail: str) -> Self:
        return cls(date.fromisoformat(detail))

    def why_unlisted(self, today: date, open_days: int) -> str | None:
        if -1 <= (today - self.day).days <= open_days:  # in some time zones it is tomorrow
            return None
        return f"its day is still to come, or more than {open_days} days ago"

    def best(self, profile: Profile) -> DailyRecord | None:
        return profile.dailies.get(self.day)

    def enter(self, profile: Profile, outcome: Outcome, pace: int) -> Entered:
        old = self.best(profile)
        new = DailyRecord(outcome.score if outcome.passed else 0, outcome.passed, pace)
        best = max(old or new, new, key=lambda record: (record.passed, record.score, record.pace))
        first_pass = outcome.passed and not profile.daily_passed(self.day)
        profile = replace(profile, dailies={**profile.dailies, self.day: best})
        streak = profile.days_passed_up_to(self.day)
        return Entered(
            with_peaks(profile, {Measure.DAILY_STREAK: streak}),
            new_best=old is not None and old.passed and best.score > old.score,
            bonus=daily_bonus(streak, outcome.counts.tuning) if first_pass else 0,
        )


def daily_bonus(streak: int, tuning: Tuning = VERSION_1) -> int:
    """The coins for the first pass of a date, which makes a streak this long."""
    earlier_days = min(streak, tuning.daily_top_streak) - 1
    return tuning.daily_coins + tuning.daily_coins_per_streak_day * earlier_days
