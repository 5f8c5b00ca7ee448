"""Chooses each day's new tasks, so that every tray gets its share and few tasks come twice."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from tasksorter.rules.cards import Box, Special
from tasksorter.rules.crunch.content import WEEK, CrunchContent, Goal, Kind, Stat, Task
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.notes import TaskCard
from tasksorter.rules.draws import Stream
from tasksorter.rules.tuning import CHANCE_SCALE

_DISTRACTION_PERCENT = 40  # of the junk. The rest serves goals that are not pinned up.
_JUNK_DUE_TODAY_PERCENT = 60
# Long tasks are followed by short ones, so that bad luck alone cannot sink a day.
_USUAL_HALVES, _LONGEST_HOURS = 3, 3
_TWISTS = (
    (Special.GOLDEN, Stat.GOLDEN),
    (Special.FROZEN, Stat.FROZEN),
    (Special.BURNING, Stat.BURNING),
)


def all_goals(content: CrunchContent) -> list[Goal]:
    return [goal for goals in content.goals.values() for goal in goals]


def all_cards(content: CrunchContent) -> Iterator[TaskCard]:
    def card(task: Task, goal: str | None = None, *, safety: bool = False) -> TaskCard:
        return TaskCard(**vars(task), box=Box.NOW, goal=goal, safety=safety)

    yield from (card(task, safety=True) for task in content.safety)
    for goal in all_goals(content):
        yield from (card(task, goal.name) for task in goal.tasks)
        yield from map(card, goal.distractions)


class Inbox:
    """Every task of the ruleset, in a queue. One that is sent goes to the back."""

    def __init__(self, desk: Desk, seed: int) -> None:
        self._desk, self._seed = desk, seed
        cards = Stream(seed, "crunch/tasks").shuffled(list(all_cards(desk.content)))
        self._waiting = {card.id: card for card in cards}  # the longest unsent first
        self.open(())

    def open(self, trays: tuple[Box, ...]) -> None:
        """Begins a day, which has its own stream of luck. Its goals must be pinned up already."""
        self._luck = Stream(self._seed, f"crunch/day/{self._desk.notes.today}")
        self._draws = count()
        self._trays, self._sent = trays, set[str]()
        self._needed: list[TaskCard] = []
        self._junk: list[TaskCard] = []
        for card in self._waiting.values():
            (self._needed if self._desk.notes.matters(card) else self._junk).append(card)
        self._halves_over = Counter[Box]()

    def days_cards(self) -> list[TaskCard]:
        """The new cards, shuffled with those that are back from the calendar."""
        desk, today = self._desk, self._desk.notes.today
        plan, stats = desk.plan_for(today), desk.stats
        wanted = {
            Box.NOW: plan.now + stats[Stat.NOW_CARDS],
            Box.GIVE: plan.give + stats[Stat.GIVE_CARDS],
            Box.LATER: plan.later + stats[Stat.LATER_CARDS],
            Box.DROP: plan.drop + stats[Stat.DROP_CARDS],
        }
        cards = [self.card_for(tray) for tray in self._trays for _ in range(wanted[tray])]
        cards += [card for card in desk.calendar if card.due <= today]
        return Stream(self._seed, f"crunch/order/{today}").shuffled(cards)

    def card_for(self, tray: Box) -> TaskCard:
        """One that is meant for this tray. By the time that it is dealt, the notes may differ."""
        notes, stats = self._desk.notes, self._desk.stats
        if tray is Box.DROP:
            idle = self._chance(_DISTRACTION_PERCENT)
            card = self._take(self._junk, lambda c: (c.goal is None) == idle)
            is_due = Box.LATER not in self._trays or self._chance(_JUNK_DUE_TODAY_PERCENT)
        else:
            safety = self._chance(stats[Stat.SAFETY_PERCENT])
            kinds = self._kinds_for(tray)
            longest = _LONGEST_HOURS if self._halves_over[tray] <= 0 else 1
            card = self._take(
                self._needed,
                lambda c: c.safety == safety and c.kind in kinds and c.hours <= longest,
            )
            self._halves_over[tray] += 2 * card.hours - _USUAL_HALVES
            is_due = tray is not Box.LATER
        loud = self._chance(stats[Stat.LOUD_PERCENT] * (2 if tray is Box.DROP else 1))
        due = notes.today if is_due else self._later_day()
        return replace(card, due=due, loud=loud, twist=self._twist())

    def _twist(self) -> Special | None:
        roll = self._luck.below(CHANCE_SCALE, next(self._draws))
        for special, stat in _TWISTS:
            if (roll := roll - self._desk.stats[stat]) < 0:
                return special
        return None

    def _kinds_for(self, tray: Box) -> set[Kind]:
        """Work for the crew arrives even when they are away, and then it falls to the player."""
        if tray is Box.LATER:
            return set(Kind)
        notes = self._desk.notes
        lines = {helper.kind for helper in (*notes.crew, *notes.away)}
        return set(Kind) - lines if tray is Box.NOW else lines or set(Kind) - {Kind.YOURS}

    def _take(self, cards: list[TaskCard], liked: Callable[[TaskCard], bool]) -> TaskCard:
        """The one that has waited longest, and is not already on today's desk or the calendar."""
        in_use = self._sent | {card.id for card in self._desk.calendar}
        best = (card for card in cards if card.id not in in_use and liked(card))
        free = (card for card in cards if card.id not in in_use)
        card = next(best, None) or next(free, cards[0])
        self._waiting[card.id] = self._waiting.pop(card.id)
        self._sent.add(card.id)
        return card

    def _later_day(self) -> int:
        """A day of this week if any is left. It is never a week away, so its name is enough."""
        today = self._desk.notes.today
        days_left = WEEK - 1 - today % WEEK
        if days_left and self._chance(self._desk.stats[Stat.FRIDAY_PERCENT]):
            return today + days_left
        return today + 1 + self._luck.below(days_left or WEEK - 1, next(self._draws))

    def _chance(self, percent: int) -> bool:
        return self._luck.below(100, next(self._draws)) < percent
