"""The state of a run: what is pinned up, planned, owned and used."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tasksorter.rules.arithmetic import divide_up
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.content import WEEK, CrunchContent, DayPlan, Memo, Perk, Stat, Tool
from tasksorter.rules.crunch.notes import Helper, Notes, TaskCard

# However perks add up, no stat falls below its floor here, or below 0 unless it is signed.
_FLOORS = {
    Stat.HEARTS: 1,
    Stat.REST: 2,
    Stat.FUSE_MS: 3000,
    Stat.STREAK_STEP: 1,
    Stat.OVERTIME_PER_HEART: 1,
}
_SIGNED = (Stat.MARKUP, Stat.DROP_CARDS)


@dataclass
class Held:
    """A perk in play, with what it has stored up."""

    perk: Perk
    charge: int = 0
    counts: Counter[int] = field(default_factory=Counter)  # chances to fire, by rule

    def copy(self) -> "Held":
        return Held(self.perk, self.charge, self.counts.copy())


@dataclass(frozen=True)
class Sorted:
    """One of today's cards, with what the notes said of it then."""

    card: TaskCard
    right: Box
    chosen: Box | None  # None if it burnt
    quick: bool
    helper: Helper | None

    @property
    def missed(self) -> bool:
        return self.chosen is not self.right


@dataclass
class Day:
    """What starts afresh each morning."""

    target: int = 0
    points: int = 0
    used: int = 0  # halves
    gained: int = 0  # halves that tools gave back
    sorted: list[Sorted] = field(default_factory=list)
    early: int = 0
    own_returns: int = 0  # cards back from the calendar that nobody else can take
    rested: bool = False
    asides: int = 0
    has_boss: bool = False
    bonus_at: tuple[int, ...] = ()  # points

    @property
    def bonuses(self) -> int:
        return sum(self.points >= mark for mark in self.bonus_at)

    def stretch(self, points: int) -> tuple[int, int]:
        """The mark last passed, and the target or bonus to go for. The last stretch never ends."""
        stretches = list(pairwise((0, self.target, *self.bonus_at)))
        return next((one for one in stretches if points < one[1]), stretches[-1])


class Desk:
    """All that a run keeps from card to card: its notes, calendar, perks, hearts and money.

    `Crunch` owns it and makes every change. Screens and bots only read it. Time is in halves,
    which are half hours, and `stats` is the sum of the base stats and those of every perk in play.
    """

    def __init__(self, content: CrunchContent, lasting: list[Perk]) -> None:
        """`lasting` is the pressures and the pet."""
        self.content = content
        self.lasting = [Held(perk) for perk in lasting]
        self.tools: list[Held] = []
        self.memo: Held | None = None
        self.stats: Counter[Stat] = Counter()
        self.add_up_stats()
        self.notes = Notes()
        self.calendar: list[TaskCard] = []
        self.day = self.yesterday = Day()
        self.hearts = self.stats[Stat.HEARTS]
        self.money = self.revivals = 0

    @property
    def in_play(self) -> list[Held]:
        """In the order in which they fire."""
        return [*self.tools, *self.lasting, *([self.memo] if self.memo else [])]

    def add_up_stats(self) -> None:
        self.stats = Counter(self.content.stats)
        for held in self.in_play:
            self.stats.update(held.perk.stats)
        for stat in Stat:
            if stat not in _SIGNED:
                self.stats[stat] = max(self.stats[stat], _FLOORS.get(stat, 0))

    def pin_memo(self, memo: Memo | None) -> None:
        self.memo = Held(memo) if memo else None
        self.add_up_stats()

    def plan_for(self, day: int) -> DayPlan:
        days = self.content.days
        if day < len(days):
            return days[day]
        plan, target = days[day % WEEK - WEEK], days[-1].target
        for _ in range(day + 1 - len(days)):
            target += target * self.stats[Stat.ENDLESS_PERCENT] // 100
        return replace(plan, target=target)

    def target_for(self, day: int) -> int:
        """Today's memo changes only today's."""
        percent = self.stats[Stat.TARGET_PERCENT]
        if day >= WEEK:
            percent += self.stats[Stat.LATE_TARGET_PERCENT]
        if self.memo and day != self.notes.today:
            percent -= self.memo.perk.stats.get(Stat.TARGET_PERCENT, 0)
        return self.plan_for(day).target * percent // 100

    @property
    def halves_left(self) -> int:
        """Negative in overtime."""
        return self.stats[Stat.DAY] + self.day.gained - self.day.used

    def overtime_hearts(self, more_halves: int = 0) -> int:
        """What today's overtime will cost at dusk, with this much more work."""
        over = more_halves - self.halves_left - self.stats[Stat.FREE_OVERTIME]
        return max(0, divide_up(over, self.stats[Stat.OVERTIME_PER_HEART]))

    @property
    def is_last_day(self) -> bool:
        return self.notes.today == len(self.content.days) - 1

    @property
    def shortfall_hearts(self) -> int:
        """What falling short of today's target costs. The last boss takes every heart."""
        if self.is_last_day:
            return self.hearts
        return self.stats[Stat.BOSS_HEARTS] if self.day.has_boss else 1

    @property
    def can_rest(self) -> bool:
        tired = self.hearts < self.stats[Stat.HEARTS]
        return tired and not self.day.rested and self.halves_left >= self.stats[Stat.REST]

    @property
    def can_earn(self) -> bool:
        return self.halves_left >= 2

    def price_of(self, tool: Tool) -> int:
        return max(1, tool.price + self.stats[Stat.MARKUP])

    def can_buy(self, tool: Tool) -> bool:
        return self.money >= self.price_of(tool) and len(self.tools) < self.stats[Stat.SLOTS]

    def schedule(self, card: TaskCard) -> None:
        self.calendar.append(card)
        self.calendar.sort(key=lambda planned: planned.due)

    def file(self, card: TaskCard, chosen: Box | None) -> list[TaskCard]:
        """Applies the chosen tray, right or wrong. Returns any card that comes back today.

        A crisis cannot be put off again, and a boss lets nothing wait for Monday.
        """
        notes, helper = self.notes, self.notes.helper_for(card)
        is_dealt_with = chosen is Box.NOW or (chosen is Box.GIVE and helper and helper.has_room)
        is_undone = notes.matters(card) and not is_dealt_with
        if chosen is Box.GIVE:
            free = [other for other in (helper, *notes.crew) if other and other.has_room]
            for taker in free[:1]:
                taker.tasks += 1
        if chosen is Box.NOW or (is_undone and card.crisis):
            self.day.used += 2 * card.hours
        elif chosen is Box.LATER and not notes.is_due(card):
            self.schedule(replace(card, returned=True, loud=False))
        elif is_undone and self.day.has_boss and notes.is_due(card):
            self.schedule(crisis := replace(as_crisis(card, notes.today), hours=card.hours))
            return [crisis]
        elif is_undone:
            self.schedule(as_crisis(card, notes.today + 1))
        return []


def as_crisis(card: TaskCard, due: int) -> TaskCard:
    """It takes an hour longer than it would have."""
    return replace(card, due=due, hours=card.hours + 1, crisis=True, returned=True, loud=False)
