"""Writing a finished run into the profile's records. Bests never fall."""

from dataclasses import dataclass, replace
from datetime import date

from tasksorter.rules import tuning
from tasksorter.rules.facts import TUTORIAL, RunFinished
from tasksorter.rules.figures import with_peaks
from tasksorter.rules.goals import Measure
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, RushMode
from tasksorter.rules.outcome import Outcome
from tasksorter.rules.profile import BossRecord, DailyRecord, LevelRecord, Profile


@dataclass(frozen=True)
class Entered:
    profile: Profile
    new_best: bool = False
    bonus: int = 0


def daily_bonus(streak: int) -> int:
    """The coins for the first pass of a date, which makes a streak this long."""
    earlier_days = min(streak, tuning.DAILY_TOP_STREAK) - 1
    return tuning.DAILY_COINS + tuning.DAILY_COINS_PER_STREAK_DAY * earlier_days


def enter_run(profile: Profile, run: RunFinished) -> Entered:
    match run.mode:
        case LevelMode():
            return _enter_level(profile, run.mode, run.outcome, run.pace)
        case DailyMode(day):
            return _enter_daily(profile, day, run.outcome, run.pace)
        case BossMode(boss):
            return _enter_boss(profile, boss, run.outcome)
        case RushMode():
            record = _bettered(profile.rush, run.outcome, run.pace)
            return Entered(replace(profile, rush=record), _beats(record, profile.rush))


def _bettered(old: LevelRecord | None, outcome: Outcome, pace: int) -> LevelRecord | None:
    """The best grade and the best score are kept apart. A failed run leaves no mark."""
    if not outcome.passed or outcome.grade is None:
        return old
    new = LevelRecord(outcome.grade, outcome.score, pace)
    higher = max(old or new, new, key=lambda record: (record.score, record.pace))
    return replace(higher, grade=max((old or new).grade, new.grade, key=lambda grade: grade.rank))


def _beats(new: LevelRecord | None, old: LevelRecord | None) -> bool:
    return new is not None and old is not None and new.score > old.score


def _enter_level(profile: Profile, mode: LevelMode, outcome: Outcome, pace: int) -> Entered:
    if mode.tutorial and TUTORIAL not in profile.seen:
        profile = replace(profile, seen=(*profile.seen, TUTORIAL))
    old = profile.record(mode.level, mode.pack)
    record = _bettered(old, outcome, pace)
    if record is None:
        return Entered(profile)
    trail = {**profile.levels.get(mode.pack, {}), mode.level: record}
    profile = replace(profile, levels={**profile.levels, mode.pack: trail})
    return Entered(profile, _beats(record, old))


def _enter_daily(profile: Profile, day: date, outcome: Outcome, pace: int) -> Entered:
    old = profile.dailies.get(day)
    record = DailyRecord(outcome.score if outcome.passed else 0, outcome.passed, pace)
    if old:
        record = max(old, record, key=lambda r: (r.passed, r.score, r.pace))
    first_pass = outcome.passed and not profile.daily_passed(day)
    profile = replace(profile, dailies={**profile.dailies, day: record})
    streak = profile.days_passed_up_to(day)
    return Entered(
        with_peaks(profile, {Measure.DAILY_STREAK: streak}),
        new_best=old is not None and old.passed and record.score > old.score,
        bonus=daily_bonus(streak) if first_pass else 0,
    )


def _enter_boss(profile: Profile, boss: int, outcome: Outcome) -> Entered:
    old = profile.boss_record(boss)
    if outcome.passed:
        record = BossRecord(old.wins + 1, max(old.best_health, outcome.health))
    else:
        record = replace(old, losses_running=old.losses_running + 1)
    profile = replace(profile, bosses={**profile.bosses, boss: record})
    return Entered(profile, new_best=old.wins > 0 and record.best_health > old.best_health)
