"""The player's progress. It is immutable, and `settle` makes each new one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from tasksorter.rules.gear import Gate, Item, Loadout
from tasksorter.rules.goals import Figures, Mission
from tasksorter.rules.outcome import Grade
from tasksorter.rules.packs import MAIN_PACK
from tasksorter.rules.relay.progress import RelayProgress
from tasksorter.rules.sites.progress import SiteProgress

TUTORIAL = "tutorial"  # in `Profile.seen` once the first round's lesson has been played
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class LevelRecord:
    """Kept only for a level that has been passed. `pace` is that of the best score."""

    grade: Grade
    score: int
    pace: int = 100


@dataclass(frozen=True)
class DailyRecord:
    score: int
    passed: bool
    pace: int = 100


@dataclass(frozen=True)
class BossRecord:
    wins: int = 0
    best_health: int = 0
    losses_running: int = 0
    prize_paid_on: date | None = None


@dataclass(frozen=True)
class Profile:
    """All that one player has earned. It is the save file, so a field's name never changes."""

    coins: int = 0
    name: str = "Robin"
    levels: Mapping[str, Mapping[int, LevelRecord]] = field(default_factory=dict)
    dailies: Mapping[date, DailyRecord] = field(default_factory=dict)
    bosses: Mapping[int, BossRecord] = field(default_factory=dict)
    rush: LevelRecord | None = None
    owned: tuple[str, ...] = ()
    gear: Loadout = Loadout()
    missions: tuple[Mission, ...] = ()
    missions_drawn: int = 0
    missions_finished: int = 0
    rerolled_on: date | None = None
    badges: tuple[str, ...] = ()
    totals: Mapping[str, int] = field(default_factory=dict)  # each `Measure`, summed over runs
    peaks: Mapping[str, int] = field(default_factory=dict)  # each `Measure`'s highest figure
    goals_news: bool = False  # a mission or badge was won since the Goals page was opened
    seen: tuple[str, ...] = ()  # things shown only once, such as the first round's lesson
    relay: RelayProgress = field(default_factory=RelayProgress)
    bests: Mapping[str, LevelRecord] = field(default_factory=dict)  # of any other mode, by board
    hero: str | None = None  # until one is chosen
    sites: SiteProgress = field(default_factory=SiteProgress)

    def __post_init__(self) -> None:
        if min(self.coins, self.missions_drawn, self.missions_finished) < 0:
            raise ValueError("a count is negative")

    def record(self, level: int, pack: str = MAIN_PACK) -> LevelRecord | None:
        return self.levels.get(pack, {}).get(level)

    def level_open(self, level: int, pack: str = MAIN_PACK) -> bool:
        return level == 1 or self.record(level - 1, pack) is not None

    def stars(self, pack: str = MAIN_PACK) -> int:
        return sum(record.grade.stars for record in self.levels.get(pack, {}).values())

    def boss_record(self, boss: int) -> BossRecord:
        return self.bosses.get(boss, BossRecord())

    def boss_open(self, boss: int) -> bool:
        return boss == 1 or self.boss_record(boss - 1).wins > 0

    def through(self, gate: Gate) -> bool:
        """Whether the player has got as far as the gate asks."""
        return self.level_open(gate.level) and self.boss_open(gate.boss + 1)

    def can_buy(self, item: Item) -> bool:
        return item.id not in self.owned and self.through(item.gate) and item.price <= self.coins

    def daily_passed(self, day: date) -> bool:
        return day in self.dailies and self.dailies[day].passed

    def days_passed_up_to(self, day: date) -> int:
        """How many dailies in a row were passed, ending with this day's."""
        count = 0
        while count < day.toordinal() and self.daily_passed(day - count * _DAY):
            count += 1
        return count

    def daily_streak(self, today: date) -> int:
        """Yesterday's streak still stands while today's daily is unplayed."""
        return self.days_passed_up_to(today) or self.days_passed_up_to(today - _DAY)


def with_peaks(profile: Profile, figures: Figures) -> Profile:
    peaks = {name.value: max(profile.peaks.get(name, 0), n) for name, n in figures.items() if n}
    return replace(profile, peaks={**profile.peaks, **peaks})
