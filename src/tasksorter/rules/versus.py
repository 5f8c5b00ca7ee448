"""A duel between two people: the same deck in two lanes, which share nothing but health."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby

from tasksorter.rules.boss_fight import hit_damage, is_big_hit
from tasksorter.rules.cards import Move
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.events import Event, Judged
from tasksorter.rules.gear import Loadout, Perks
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec, spec_from_terms
from tasksorter.rules.tuning import VERSION_1, Tuning

SEATS = (0, 1)
_LONGEST_MS = 3_600_000


@dataclass(frozen=True)
class VersusTerms:
    health: int = 400
    clock_ms: int = 60_000
    lead_in_ms: int = 5000
    most_ahead_ms: int = 200
    most_late_ms: int = 2000
    forfeit_ms: int = 15_000

    def __post_init__(self) -> None:
        times = (self.clock_ms, self.forfeit_ms)
        if not (0 < self.health < 10_000 and all(0 < ms <= _LONGEST_MS for ms in times)):
            raise ValueError("a duel's health or time is out of range")


class Ending(StrEnum):
    KNOCKOUT = "knockout"
    TIME = "time"
    FORFEIT = "forfeit"


class Fault(StrEnum):
    """Why a stamp is refused."""

    BACKWARDS = "backwards"
    AHEAD = "ahead"
    LATE = "late"


@dataclass(frozen=True)
class Blow:
    """The damage from one card: a hit hurts the rival, and a miss hurts whoever sorted it."""

    at_ms: int
    damage: int
    hit: bool
    big: bool = False

    def __post_init__(self) -> None:
        if not (0 <= self.at_ms <= _LONGEST_MS and 0 <= self.damage < 1000):
            raise ValueError("a blow's time or damage is out of range")


@dataclass(frozen=True)
class Tally:
    health: tuple[int, int]
    knockout_ms: int | None = None


@dataclass(frozen=True)
class Decision:
    """`winner` is a seat, or None for a draw."""

    winner: int | None
    ending: Ending
    health: tuple[int, int]
    at_ms: int


def versus_spec(catalogue: Catalogue, seed: int, terms: VersusTerms) -> RoundSpec:
    cards, perks = catalogue.main_pack.cards, catalogue.perks(Loadout())
    spec = spec_from_terms(catalogue.boss_terms, cards, seed, perks, catalogue.tuning)
    return replace(spec, clock_ms=terms.clock_ms, rush_from_ms=None, quota=0, swaps_ms=())


def blow_for(judged: Judged, tuning: Tuning = VERSION_1) -> Blow:
    if not judged.right:
        return Blow(judged.at_ms, tuning.miss_damage, hit=False)
    return Blow(judged.at_ms, hit_damage(judged, Perks(), tuning), hit=True, big=is_big_hit(judged))


def tally(full_health: int, lanes: Sequence[Sequence[Blow]]) -> Tally:
    """Merge both lanes by stamp. Blows of one millisecond land together, and none after a KO."""
    health = [full_health, full_health]
    landed = sorted(
        (blow.at_ms, 1 - seat if blow.hit else seat, blow.damage)
        for seat in SEATS
        for blow in lanes[seat]
    )
    for at_ms, together in groupby(landed, key=lambda landing: landing[0]):
        for _, victim, damage in together:
            health[victim] = max(0, health[victim] - damage)
        if not all(health):
            return Tally((health[0], health[1]), at_ms)
    return Tally((health[0], health[1]))


class Lane:
    """One player's round. No move stamped before `through_ms` can still arrive."""

    def __init__(self, spec: RoundSpec) -> None:
        self.round = Round(spec)
        self.moves: list[tuple[int, Move]] = []
        self.blows: list[Blow] = []
        self.through_ms = 0

    def reach(self, at_ms: int) -> list[Event]:
        if at_ms < self.through_ms:
            return []
        self.through_ms = at_ms
        return self._count(self.round.advance(at_ms))

    def play(self, at_ms: int, move: Move) -> list[Event]:
        """Play a move, and record it only if it did something."""
        events = self.reach(at_ms)
        caused = self._count(self.round.apply(at_ms, move))
        if caused:
            self.moves.append((at_ms, move))
        return events + caused

    def _count(self, events: list[Event]) -> list[Event]:
        self.blows += [blow_for(e, self.round.tuning) for e in events if isinstance(e, Judged)]
        return events


class Versus:
    """The referee's record. `now_ms` is the referee's clock, and a stamp is a player's.

    The decision depends on the stamps alone, never on the order in which the lanes' moves arrive.
    """

    def __init__(self, spec: RoundSpec, terms: VersusTerms) -> None:
        self.terms = terms
        self.lanes = (Lane(spec), Lane(spec))
        self.lanes[1].round.deck = self.lanes[0].round.deck  # shuffled once, for both
        self.tally = Tally((terms.health, terms.health))
        self.decision: Decision | None = None
        self._tallied = 0

    def report(self, seat: int, at_ms: int, move: Move | None, now_ms: int) -> Fault | None:
        """Take a move, or with None a heartbeat. One from before the start is ignored."""
        if self.decision or at_ms < 0:
            return None
        lane = self.lanes[seat]
        if at_ms > now_ms + self.terms.most_ahead_ms:
            return Fault.AHEAD
        if at_ms < now_ms - self.terms.most_late_ms:
            return Fault.LATE
        if at_ms < lane.through_ms:
            return Fault.BACKWARDS
        if move is None:
            lane.reach(at_ms)
        else:
            lane.play(at_ms, move)
        self._judge()
        return None

    def advance(self, now_ms: int) -> None:
        """Advance each lane to the oldest stamp that would still be accepted."""
        if not self.decision:
            for lane in self.lanes:
                lane.reach(now_ms - self.terms.most_late_ms)
            self._judge()

    def forfeit(self, seat: int, now_ms: int) -> None:
        """Leaving loses the duel, unless a knockout or the clock has already ended it."""
        if self.decision:
            return
        if self.tally.knockout_ms is None and now_ms < self.terms.clock_ms:
            self.decision = Decision(1 - seat, Ending.FORFEIT, self.tally.health, max(0, now_ms))
        else:
            self.lanes[seat].reach(self.terms.clock_ms)
            self._judge()

    def _judge(self) -> None:
        blows = [lane.blows for lane in self.lanes]
        if (count := sum(map(len, blows))) != self._tallied:
            self.tally, self._tallied = tally(self.terms.health, blows), count
        passed_ms = min(lane.through_ms for lane in self.lanes)
        if self.tally.knockout_ms is not None and passed_ms > self.tally.knockout_ms:
            self._decide(Ending.KNOCKOUT, self.tally.knockout_ms)
        elif passed_ms >= self.terms.clock_ms:
            self._decide(Ending.TIME, self.terms.clock_ms)

    def _decide(self, ending: Ending, at_ms: int) -> None:
        first, second = self.tally.health
        winner = None if first == second else int(second > first)
        self.decision = Decision(winner, ending, self.tally.health, at_ms)
