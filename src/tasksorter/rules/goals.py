"""Missions and badges, and the figures that they are measured by."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from tasksorter.rules.gear import Gate


class Measure(StrEnum):
    """Something that a mission or badge counts, in one run or in the profile."""

    # Of a run
    PERFECTS = "perfects"
    STREAK = "streak"
    SCORE = "score"
    RIGHT = "right"
    LATER = "later"
    GOLDEN = "golden"
    THAWED = "thawed"
    FLAWLESS = "flawless"
    GRADE_A = "grade-a"
    GRADE_S = "grade-s"
    BOSS_WIN = "boss-win"
    BOSS_HEALTH = "boss-health"
    DAILY = "daily"
    RELAY_CLEAN = "relay-clean"
    CRUNCH_DAYS = "crunch-days"
    CRUNCH_EARLY = "crunch-early"
    CRUNCH_PRESSURE = "crunch-pressure"  # of a win
    # Of the profile
    LEVELS_PASSED = "levels-passed"
    LEVELS_AT_S = "levels-at-s"
    BOSSES_BEATEN = "bosses-beaten"
    DAILY_STREAK = "daily-streak"
    RELAY_LEVELS = "relay-levels"
    SITES_AT_BEST = "sites-at-best"  # with three stars
    LIST_SORTED = "list-sorted"
    PETS = "pets"
    TOOLS = "tools"  # of Crunch Time, that coins have unlocked
    COINS = "coins"


Figures = Mapping[Measure, int]


class Over(StrEnum):
    ONE = "one"  # the best that any one run reached
    MANY = "many"  # added up over runs


@dataclass(frozen=True)
class MissionKind:
    """`text` may hold `{n}` for the target. Targets and coins step up together."""

    id: str
    text: str
    measure: Measure
    coins: tuple[int, ...]
    targets: tuple[int, ...] = (1,)
    over: Over = Over.ONE
    gate: Gate = Gate()
    highest: int | None = None  # the target stops growing here

    def __post_init__(self) -> None:
        if not self.coins or len(self.coins) != len(self.targets):
            raise ValueError("a mission needs one amount of coins for each target")


@dataclass(frozen=True)
class Mission:
    kind: str
    target: int
    coins: int
    progress: int = 0

    def __post_init__(self) -> None:
        if self.target < 1 or min(self.coins, self.progress) < 0:
            raise ValueError("a mission needs a target of at least 1, and no negative figure")

    @property
    def done(self) -> bool:
        return self.progress >= self.target


@dataclass(frozen=True)
class Badge:
    id: str
    name: str
    text: str
    measure: Measure
    target: int = 1
    over: Over = Over.ONE
