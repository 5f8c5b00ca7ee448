"""The numbers that a tool's rules can test or multiply by. A yes is 1, and a no is 0."""

from collections.abc import Callable
from dataclasses import dataclass

from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.desk import Desk, Held, Sorted
from tasksorter.rules.crunch.notes import TaskCard

_SAVING = 5  # "savings" counts each 5 of pocket money, up to 5 times


@dataclass
class Readings:
    """Taken before the card that is being scored has had its consequence."""

    desk: Desk
    card: TaskCard | None = None
    tray: Box | None = None
    quick: bool = False
    burning: bool = False
    streak: int = 0

    def of(self, name: str, held: Held) -> int:
        return held.charge if name == "charge" else int(READINGS[name](self))

    @property
    def so_far(self) -> list[Sorted]:
        return self.desk.day.sorted

    @property
    def misses(self) -> int:
        return sum(record.missed for record in self.so_far)

    @property
    def last_tray(self) -> Box | None:
        """None after a miss."""
        return self.so_far[-1].right if self.so_far and not self.so_far[-1].missed else None

    @property
    def quick_streak(self) -> int:
        breaks = [n for n, record in enumerate(self.so_far, 1) if record.missed or not record.quick]
        return len(self.so_far) - max(breaks, default=0) + 1 if self.quick else 0


READINGS: dict[str, Callable[[Readings], int]] = {
    # Of the card
    "now": lambda r: r.tray is Box.NOW,
    "later": lambda r: r.tray is Box.LATER,
    "give": lambda r: r.tray is Box.GIVE,
    "drop": lambda r: r.tray is Box.DROP,
    "hours": lambda r: r.card.hours if r.card else 0,
    "days_ahead": lambda r: r.card.due - r.desk.notes.today if r.card else 0,
    "loud": lambda r: bool(r.card and r.card.loud),
    "safety": lambda r: bool(r.card and r.card.safety),
    "returned": lambda r: bool(r.card and r.card.returned),
    "burning": lambda r: r.burning,
    "quick": lambda r: r.quick,
    # Of the day's sorting
    "first": lambda r: not r.so_far,
    "streak": lambda r: r.streak,
    "quick_streak": lambda r: r.quick_streak,
    "same_tray": lambda r: r.last_tray is r.tray,
    "after_drop": lambda r: r.last_tray is Box.DROP,
    "drops_today": lambda r: sum(s.right is s.chosen is Box.DROP for s in r.so_far),
    "misses_today": lambda r: r.misses,
    "two_misses": lambda r: r.misses > 1,
    # Of the desk
    "boss": lambda r: r.desk.day.has_boss,
    "early_today": lambda r: r.desk.day.early,
    "early_yesterday": lambda r: r.desk.yesterday.early,
    "own_returns": lambda r: r.desk.day.own_returns,
    "crew_tasks": lambda r: sum(helper.tasks for helper in r.desk.notes.crew),
    "hours_used": lambda r: r.desk.day.used // 2,
    "hours_left": lambda r: max(0, r.desk.halves_left) // 2,
    "overtime": lambda r: max(0, 1 - r.desk.halves_left) // 2,
    "hearts_missing": lambda r: r.desk.stats[Stat.HEARTS] - r.desk.hearts,
    "savings": lambda r: min(r.desk.money // _SAVING, _SAVING),
    "empty_slots": lambda r: max(0, r.desk.stats[Stat.SLOTS] - len(r.desk.tools)),
}
