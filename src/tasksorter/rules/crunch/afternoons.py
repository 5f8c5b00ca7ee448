"""Spending the hours that are left, and closing the day. What cannot be done returns None."""

from copy import copy
from dataclasses import dataclass, replace

from tasksorter.rules.crunch.content import Moment, Stat
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.readings import Readings
from tasksorter.rules.crunch.scoring import Tally, fire


@dataclass(frozen=True)
class DayReport:
    """What the dusk cost and paid. Overtime and shortfall are in hearts."""

    points: int
    target: int
    overtime: int
    shortfall: int
    pay: int
    revived: bool
    bonuses: int


def work_ahead(desk: Desk, index: int) -> Tally | None:
    """It may run into overtime. A crisis or a needless task scores 0."""
    if index >= len(desk.calendar):
        return None
    card, stats = desk.calendar.pop(index), desk.stats
    tally = Tally(0, 0)
    if desk.notes.matters(card) and not card.crisis:
        firings = fire(Moment.EARLY, Readings(desk, card))
        tally = Tally(stats[Stat.EARLY_POINTS] * card.hours, stats[Stat.EARLY_MULT], firings)
        desk.day.early += 1
    desk.day.used += card.early_halves
    return tally


def rest(desk: Desk) -> Tally | None:
    if not desk.can_rest:
        return None
    desk.day.used += desk.stats[Stat.REST]
    desk.day.rested = True
    desk.hearts += 1
    return Tally(0, 1, fire(Moment.REST, Readings(desk)))


def earn(desk: Desk) -> Tally | None:
    if not desk.can_earn:
        return None
    desk.day.used += 2
    desk.money += desk.stats[Stat.WAGE]
    return Tally(0, 0)


def dusk(desk: Desk) -> Tally:
    return Tally(0, 1, fire(Moment.DUSK, Readings(desk)))


def points_short(desk: Desk) -> int:
    """How far below its target the day would end now, counting what the dusk will score."""
    trial = copy(desk)
    trial.day, trial.memo = replace(desk.day), desk.memo and desk.memo.copy()
    trial.tools = [held.copy() for held in desk.tools]
    trial.lasting = [held.copy() for held in desk.lasting]
    return max(0, desk.day.target - desk.day.points - dusk(trial).total)


def close_day(desk: Desk) -> DayReport:
    overtime = desk.overtime_hearts()
    shortfall = desk.shortfall_hearts if desk.day.points < desk.day.target else 0
    desk.hearts = max(0, desk.hearts - overtime - shortfall)
    revived = not desk.hearts and desk.revivals < desk.stats[Stat.REVIVALS]
    desk.hearts += revived
    desk.revivals += revived
    day, stats = desk.day, desk.stats
    pay = stats[Stat.DAILY_PAY] + stats[Stat.BONUS_PAY] * day.bonuses
    pay += stats[Stat.BOSS_PAY] if day.has_boss and not shortfall else 0
    desk.money += pay
    return DayReport(day.points, day.target, overtime, shortfall, pay, revived, day.bonuses)
