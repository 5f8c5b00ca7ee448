"""What Crunch Time's data files hold. Hours are counted in halves wherever they can be split."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

WEEK = 5  # working days


class Kind(StrEnum):
    """A kind of work. Each teammate does one, and nobody else can do yours."""

    YOURS = auto()
    TECH = auto()
    MONEY = auto()
    PEOPLE = auto()
    BUILDING = auto()


@dataclass(frozen=True)
class Task:
    id: str
    text: str
    kind: Kind
    hours: int
    sender: str


@dataclass(frozen=True)
class Goal:
    id: str
    name: str
    tasks: tuple[Task, ...]
    distractions: tuple[Task, ...]  # they serve no goal, not even this one


@dataclass(frozen=True)
class Teammate:
    id: str
    name: str
    kind: Kind


class Stat(StrEnum):
    """A number that tools, memos, pets and pressures add to. One that is not given is 0."""

    HEARTS = auto()
    REVIVALS = auto()  # times that the last heart is given back
    BOSS_HEARTS = auto()  # lost by falling short on a Friday
    DAY = auto()  # in halves, as are the next three
    FREE_OVERTIME = auto()
    OVERTIME_PER_HEART = auto()
    REST = auto()
    WAGE = auto()  # pocket money an hour
    DAILY_PAY = auto()
    MEMO_PAY = auto()
    BONUS_PAY = auto()  # for each bonus reached
    BOSS_PAY = auto()
    GOALS = auto()
    CREW = auto()
    ROOM = auto()  # tasks that a teammate takes in a day
    SLOTS = auto()
    OFFERS = auto()
    MARKUP = auto()  # added to each tool's price
    RESTOCK_PRICE = auto()
    COPIES = auto()  # scores again what the tool before it scored
    PEEK = auto()  # shows the next card
    ASIDES = auto()  # cards a day that can go to the back of the pile
    QUICK_MS = auto()  # the slowest sort that is quick
    FUSE_MS = auto()
    CARD_POINTS = auto()
    QUICK_POINTS = auto()
    EARLY_POINTS = auto()  # for each hour of the task
    EARLY_MULT = auto()
    STREAK_STEP = auto()  # right sorts for each step of the mult
    TOP_MULT = auto()
    KEEPS_STREAK = auto()  # overnight
    TARGET_PERCENT = auto()
    LATE_TARGET_PERCENT = auto()  # added to that after the first week
    ENDLESS_PERCENT = auto()  # how much the target grows each day after the last
    NOW_CARDS = auto()
    GIVE_CARDS = auto()
    LATER_CARDS = auto()
    DROP_CARDS = auto()
    FLOOD_CARDS = auto()
    SAFETY_PERCENT = auto()
    LOUD_PERCENT = auto()
    FRIDAY_PERCENT = auto()  # of tasks for later that are due on Friday, besides their even share
    GOLDEN = auto()  # chances per 10,000, as are the next two
    FROZEN = auto()
    BURNING = auto()
    CARD_COINS = auto()  # for each right sort
    DAY_COINS = auto()  # for each target met, times the day's number from 1 to 10
    BONUS_COINS = auto()
    WIN_COINS = auto()


class Moment(StrEnum):
    """When a rule is tried."""

    RIGHT = auto()
    MISS = auto()
    EARLY = auto()
    REST = auto()
    DUSK = auto()


@dataclass(frozen=True)
class Rule:
    """When something fires, and what it gives. The names are those of `Readings`."""

    on: Moment
    when: Mapping[str, int] = field(default_factory=dict)  # each reading's least value
    unless: tuple[str, ...] = ()  # readings that must be 0
    every: int = 1  # fires on every Nth time that it could
    per: str | None = None  # multiplies what it gives
    points: int = 0
    mult: int = 0
    percent: int = 0  # 50 makes the score half as much again
    money: int = 0
    halves: int = 0
    hearts: int = 0
    charge: int = 0  # what the tool stores. Reading the charge does not multiply this.
    spends: bool = False  # empties the charge
    covers: bool = False  # a miss keeps the streak


@dataclass(frozen=True)
class Perk:
    """Anything that changes a run's stats or fires during it."""

    id: str
    name: str
    text: str
    stats: Mapping[Stat, int] = field(default_factory=dict)
    rules: tuple[Rule, ...] = ()


@dataclass(frozen=True)
class Tool(Perk):
    price: int = 0
    build: str | None = None
    unlock: int = 0  # coins. One with 0 is in the shop from the first run.


class Change(StrEnum):
    """What a memo does in the morning."""

    AWAY = "away"
    SHUFFLE_CREW = "shuffle-crew"
    CANCEL_GOAL = "cancel-goal"
    ADD_GOAL = "add-goal"
    SWAP_GOAL = "swap-goal"
    POSTPONE = "postpone"
    BRING_FORWARD = "bring-forward"
    CRISES = "crises"
    MOVE_TRAYS = "move-trays"


@dataclass(frozen=True)
class Memo(Perk):
    picture: str = ""
    pay: int = 0
    change: Change | None = None


@dataclass(frozen=True)
class DayPlan:
    target: int
    now: int
    give: int
    later: int
    drop: int


@dataclass(frozen=True)
class CrunchContent:
    """Crunch Time's part of a ruleset."""

    goals: Mapping[str, tuple[Goal, ...]]  # by setting: school, home and work
    safety: tuple[Task, ...]
    crew: tuple[Teammate, ...]
    tools: tuple[Tool, ...]
    memos: tuple[Memo, ...]
    pressures: tuple[Perk, ...]
    pets: tuple[Perk, ...]
    days: tuple[DayPlan, ...]
    bonuses: tuple[int, ...]  # percentages of a day's target
    bosses: tuple[tuple[str, ...], ...]
    stats: Mapping[Stat, int]
