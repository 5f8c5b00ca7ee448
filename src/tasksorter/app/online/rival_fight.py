"""One player's view of a duel between people, in the shape of a boss fight."""

from dataclasses import dataclass

from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.bosses import Boss, BossFumbled, BossHit, Lines, PlayerHurt, Trick
from tasksorter.rules.cards import Move
from tasksorter.rules.events import Ended, Event, Judged
from tasksorter.rules.outcome import Counts, Outcome
from tasksorter.rules.spec import RoundSpec
from tasksorter.rules.versus import Blow, Lane, blow_for, tally

RIVAL_ID = "rival"


@dataclass(frozen=True)
class RivalMissed(BossFumbled):
    """Unlike a boss's fumble, it costs the rival health."""

    damage: int


class RivalFight(BossFight):
    """The rival stands where the boss does, and both have `boss.health` when full.

    The player's lane is judged here at once. `Ended` waits for the server's decision.
    """

    def __init__(self, spec: RoundSpec, rival: str, health: int) -> None:
        super().__init__(spec, _stand_in(rival, health), number=0)
        self.lane = Lane(spec)
        self.round = self.lane.round
        self.health = self.full_health = health
        self.rival_blows: list[Blow] = []
        self.knockout_ms: int | None = None
        self._won = False

    @property
    def stopped(self) -> bool:
        """True after a knockout. A late blow can only make it earlier, so no more moves count."""
        return self.round.finished or self.knockout_ms is not None

    @property
    def wind_up(self) -> float:
        return 0.0

    @property
    def may_win(self) -> bool:
        return True

    def advance(self, to_ms: int) -> list[Event]:
        return [] if self.stopped else self._with_blows(self.lane.reach(to_ms))

    def apply(self, at_ms: int, move: Move) -> list[Event]:
        return [] if self.stopped else self._with_blows(self.lane.play(at_ms, move))

    def struck(self, blow: Blow) -> list[Event]:
        before = (self.health, self.boss_health)
        self.rival_blows.append(blow)
        self._tally()
        if (self.health, self.boss_health) == before:  # it came after the knockout
            return []
        if blow.hit:
            return [PlayerHurt(blow.at_ms, blow.damage, by_boss=True)]
        return [RivalMissed(blow.at_ms, blow.damage)]

    def end(self, at_ms: int, *, won: bool) -> list[Event]:
        self._won = won
        self.round.end()
        return [Ended(at_ms)]

    def outcome(self) -> Outcome:
        """It pays no coins, because two friends could take turns to lose."""
        counts = Counts.of(self.round.judged, self.tuning)
        finished = self.round.finished
        return Outcome(
            finished, counts, counts.right, counts.cards, self._won, 0, health=self.health
        )

    def _with_blows(self, events: list[Event]) -> list[Event]:
        shown: list[Event] = []
        for event in events:
            if not isinstance(event, Ended):
                shown.append(event)
            if isinstance(event, Judged):
                self._tally()
                blow = blow_for(event, self.tuning)
                shown.append(
                    BossHit(blow.at_ms, blow.damage, blow.big)
                    if blow.hit
                    else PlayerHurt(blow.at_ms, blow.damage, by_boss=False)
                )
        return shown

    def _tally(self) -> None:
        standing = tally(self.boss.health, (self.lane.blows, self.rival_blows))
        self.health, self.boss_health = standing.health
        self.knockout_ms = standing.knockout_ms


def _stand_in(name: str, health: int) -> Boss:
    return Boss(
        id=RIVAL_ID,
        name=name,
        wanted_for="",
        sorts_every_ms=1,
        right_percent=0,
        damage=0,
        health=health,
        trick=Trick.GLUE,
        trick_name="",
        trick_every_ms=1,
        lines=Lines((), (), (), (), ()),
    )
