"""A bout of Online Boss being played. A screen drives it like any other run."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from tasksorter.app.clock import RoundClock, Seconds
from tasksorter.app.online.rival_fight import RivalFight
from tasksorter.app.sorting_run import SortingRun
from tasksorter.protocol.duel_messages import BEAT_MS, DuelMove, Record, Report
from tasksorter.rules.cards import Choice, HandOver, Move
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.events import Event
from tasksorter.rules.versus import Blow, Decision, Ending, Fault, versus_spec


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    VOID = "void"  # the server no longer has the match
    CUT_OFF = "cut-off"  # this game could not reconnect in time


@dataclass(frozen=True)
class Rebuilt(Event):
    """`run.game` and `run.round` were replaced from the server's record. Rebuild the screen."""


class SharedClock(RoundClock):
    """The server's clock, behind by the network's delay. It cannot be paused."""

    def __init__(self, source: Seconds) -> None:
        super().__init__(source=source)
        self._zero = source()

    def set(self, now_ms: int, at: float) -> None:
        self._zero = at - now_ms / 1000

    def now_ms(self) -> int:
        return int(((self._source() - self._zero) * 1000 + 1e-6) // 1)

    def pause(self) -> None:
        pass


class DuelRun(SortingRun):
    """`tick` also returns the rival's events. `result` is set just before `Ended`."""

    game: RivalFight
    clock: SharedClock

    def __init__(
        self,
        record: Record,
        at: float,
        catalogue: Catalogue,
        seconds: Seconds,
        send: Callable[[Report], None],
    ) -> None:
        self.bout, self.rival, self.terms = record.bout, record.rival, record.terms
        self.connected = True
        self.result: Result | None = None
        self.ending: Ending | None = None
        self._spec = versus_spec(catalogue, record.seed, record.terms)
        self._seat, self._record, self._send = record.seat, record.number, send
        self._events: list[Event] = []
        self._told_ms: int | None = None
        super().__init__(self._replayed(record), SharedClock(seconds))
        self.moves = self.game.lane.moves
        self.clock.set(record.now_ms, at)

    def tick(self) -> list[Event]:
        earlier, self._events = self._events, []
        return earlier + super().tick()

    def move(self, move: Move) -> list[Event]:
        """A move is ignored while the line is down, as the server could not count it."""
        now_ms, made = self.clock.now_ms(), len(self.moves)
        if now_ms < 0 or not self.connected or isinstance(move, HandOver | Choice):
            return []
        earlier, self._events = self._events, []
        events = self.game.apply(now_ms, move)
        if len(self.moves) > made:
            self._report(now_ms, move)
        return earlier + events

    # The rest is for the match that owns this run.

    def beat(self) -> None:
        """Reports the time every `BEAT_MS`, and at once when it passes the end of the bout."""
        now_ms, told_ms = self.clock.now_ms(), self._told_ms
        knockout_ms = self.game.knockout_ms
        last_ms = self.terms.clock_ms - 1 if knockout_ms is None else knockout_ms
        if told_ms is None or now_ms - told_ms >= BEAT_MS or told_ms <= last_ms < now_ms:
            self._report(now_ms, None)

    def correct(self, record: Record, at: float) -> None:
        self.connected, self._record, self._told_ms = True, record.number, None
        self.clock.set(record.now_ms, at)
        if self.result:
            return
        if list(record.moves) == self.moves and record.refused is not Fault.AHEAD:
            for blow in record.rival_blows[len(self.game.rival_blows) :]:
                self.struck(blow)
        else:
            self.game = self._replayed(record)
            self.round, self.moves = self.game.round, self.game.lane.moves
            self._events = [Rebuilt(record.now_ms)]

    def struck(self, blow: Blow) -> None:
        if not self.result:
            self._events += self.game.struck(blow)

    def decide(self, decision: Decision) -> None:
        if not self.result:
            seat, fight = self._seat, self.game
            fight.health, fight.boss_health = (
                max(0, min(decision.health[side], self.terms.health)) for side in (seat, 1 - seat)
            )
            self.ending = decision.ending
            result = Result.WON if decision.winner == seat else Result.LOST
            self.end(Result.DRAWN if decision.winner is None else result, decision.at_ms)

    def end(self, result: Result, at_ms: int | None = None) -> None:
        if not self.result:
            self.result = result
            at_ms = self.round.now_ms if at_ms is None else at_ms
            self._events += self.game.end(at_ms, won=result is Result.WON)

    def _report(self, now_ms: int, move: DuelMove | None) -> None:
        self._told_ms = now_ms
        self._send(Report.model_construct(record=self._record, at_ms=now_ms, move=move))

    def _replayed(self, record: Record) -> RivalFight:
        fight = RivalFight(self._spec, record.rival, record.terms.health)
        for at_ms, move in record.moves:
            fight.apply(at_ms, move)
        if record.now_ms > 0:
            fight.advance(record.now_ms)
        for blow in record.rival_blows:
            fight.struck(blow)
        return fight
