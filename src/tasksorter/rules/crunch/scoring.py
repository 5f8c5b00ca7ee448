"""Fires the tools, one after another, and works out the score."""

from collections.abc import Iterator
from dataclasses import dataclass

from tasksorter.rules.crunch.content import Moment, Rule, Stat
from tasksorter.rules.crunch.desk import Desk, Held
from tasksorter.rules.crunch.readings import Readings


@dataclass(frozen=True)
class Firing:
    """What one tool, pet or memo gave. `source` is its id."""

    source: str
    points: int = 0
    mult: int = 0
    percent: int = 0
    money: int = 0
    halves: int = 0
    hearts: int = 0
    charge: int = 0
    covers: bool = False


@dataclass(frozen=True)
class Tally:
    """A score, with the steps by which it was reached."""

    points: int
    mult: int
    firings: tuple[Firing, ...] = ()

    def after(self, steps: int) -> tuple[int, int]:
        """The points, and the mult in hundredths, once this many have fired."""
        fired = self.firings[:steps]
        hundredths = 100 * (self.mult + sum(firing.mult for firing in fired))
        for firing in fired:
            hundredths += hundredths * firing.percent // 100
        return self.points + sum(firing.points for firing in fired), hundredths

    @property
    def total(self) -> int:
        points, hundredths = self.after(len(self.firings))
        return points * hundredths // 100


def fire(moment: Moment, readings: Readings) -> tuple[Firing, ...]:
    """Each rule is tried once and nothing that it gives sets off another, so this always ends."""
    firings: list[Firing] = []
    before: list[Firing] = []
    for held in readings.desk.in_play:
        own = list(_fire_one(held, moment, readings))
        if Stat.COPIES in held.perk.stats:
            scoring = (f for f in before if f.points or f.mult or f.percent)
            own += [Firing(held.perk.id, f.points, f.mult, f.percent) for f in scoring]
        firings += (before := own)
    for firing in firings:
        _give(readings.desk, firing)
    return tuple(firings)


def _fire_one(held: Held, moment: Moment, readings: Readings) -> Iterator[Firing]:
    for number, rule in enumerate(held.perk.rules):
        if rule.on is not moment or not _holds(rule, held, readings):
            continue
        held.counts[number] += 1
        if held.counts[number] % rule.every:
            continue
        times = readings.of(rule.per, held) if rule.per else 1
        charge = rule.charge * (1 if rule.per == "charge" else times)
        charge -= held.charge if rule.spends else 0
        held.charge += charge
        gifts = (rule.points, rule.mult, rule.percent, rule.money, rule.halves, rule.hearts)
        points, mult, percent, money, halves, hearts = (gift * times for gift in gifts)
        source = held.perk.id
        firing = Firing(source, points, mult, percent, money, halves, hearts, charge, rule.covers)
        if firing != Firing(source):
            yield firing


def _holds(rule: Rule, held: Held, readings: Readings) -> bool:
    met = all(readings.of(name, held) >= least for name, least in rule.when.items())
    return met and not any(readings.of(name, held) for name in rule.unless)


def _give(desk: Desk, firing: Firing) -> None:
    desk.money += firing.money
    desk.day.gained += firing.halves
    desk.hearts = min(desk.hearts + firing.hearts, desk.stats[Stat.HEARTS])
