"""A Relay run: a state machine driven only by `advance` and `apply`."""

from enum import StrEnum

from tasksorter.rules.arithmetic import percent_of
from tasksorter.rules.events import Ended, Event
from tasksorter.rules.relay.board import Board, Shift, shuffled_bank
from tasksorter.rules.relay.events import (
    Activated,
    Briefed,
    ChangeOrdered,
    Counted,
    Rejected,
    TilesMoved,
    Uncovered,
)
from tasksorter.rules.relay.jobs import ChangeOrder, Job, Link
from tasksorter.rules.relay.moves import Activate, Proceed, Put, RelayMove, Reset, Return, Swap
from tasksorter.rules.relay.orders import broken_links
from tasksorter.rules.relay.scoring import chain_percent
from tasksorter.rules.relay.spec import RelaySpec


class Phase(StrEnum):
    BRIEFING = "briefing"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    NOTICE = "notice"
    ACTIVATED = "activated"
    FINISHED = "finished"


class Relay:
    """Plays a spec's jobs, judges each move and reports events. Its owner supplies the time.

    Deadlines fire at their due time, before a move stamped with the same millisecond.
    The stopwatch is the stamped time spent playing, plus penalties. `pace` only keeps the
    countdown and the celebrations to their real length while stamps run slow.
    """

    def __init__(self, spec: RelaySpec, pace: int = 100) -> None:
        self.spec = spec
        self.tuning = spec.tuning.relay
        self.pace = pace
        self.now_ms = 0
        self.phase = Phase.BRIEFING
        self.next_deadline_ms: int | None = 0
        self.stopwatch_ms = 0
        self.penalties = 0
        self.chain = 0
        self.activated: list[Activated] = []
        self._beats_left = self.tuning.countdown_beats
        self._lay_out(0)

    def advance(self, to_ms: int) -> list[Event]:
        events: list[Event] = []
        while self.next_deadline_ms is not None and self.next_deadline_ms <= to_ms:
            self.now_ms, self.next_deadline_ms = self.next_deadline_ms, None
            events += self._meet_deadline()
        if not self.finished and to_ms > self.now_ms:
            if self.phase is Phase.PLAYING:
                self.stopwatch_ms += to_ms - self.now_ms
            self.now_ms = to_ms
        return events

    def apply(self, at_ms: int, move: RelayMove) -> list[Event]:
        """Play a move. One that is late, out of its phase or impossible is ignored."""
        events = self.advance(at_ms)
        if at_ms < self.now_ms:
            return events
        if isinstance(move, Proceed):
            return events + self._proceed()
        return events + (self._play(move) if self.phase is Phase.PLAYING else [])

    @property
    def finished(self) -> bool:
        return self.phase is Phase.FINISHED

    @property
    def job(self) -> Job:
        return self.spec.jobs[self.index]

    @property
    def links(self) -> tuple[Link, ...]:
        """The job's links, or its change order's once that has arrived."""
        return self.change.links if self.change else self.job.links

    @property
    def job_penalties(self) -> int:
        return self.penalties - sum(done.penalties for done in self.activated[: self.index])

    @property
    def multiplier_percent(self) -> int:
        return chain_percent(self.chain, self.tuning)

    def _lay_out(self, index: int) -> None:
        self.index = index
        self.board = Board(shuffled_bank(self.job, self.spec.seed))
        self.change: ChangeOrder | None = None  # once it has arrived
        self.rejection: Rejected | None = None  # this job's latest

    def _wait(self, phase: Phase, real_ms: int) -> None:
        self.phase = phase
        self.next_deadline_ms = self.now_ms + percent_of(real_ms, self.pace)

    def _meet_deadline(self) -> list[Event]:
        if self.phase is Phase.COUNTDOWN:
            return self._count()
        if len(self.activated) == len(self.spec.jobs):
            self.phase = Phase.FINISHED
            return [Ended(self.now_ms)]
        self._lay_out(len(self.activated))
        self.phase = Phase.BRIEFING
        return [Briefed(self.now_ms, self.index, self.job)]

    def _proceed(self) -> list[Event]:
        if self.phase is Phase.BRIEFING and self.index == 0:
            return self._count()
        return self._uncover() if self.phase in (Phase.BRIEFING, Phase.NOTICE) else []

    def _count(self) -> list[Event]:
        counted = Counted(self.now_ms, self._beats_left)
        if not self._beats_left:
            return [counted, *self._uncover()]
        self._beats_left -= 1
        self._wait(Phase.COUNTDOWN, self.tuning.beat_ms)
        return [counted]

    def _uncover(self) -> list[Event]:
        self.phase = Phase.PLAYING
        return [Uncovered(self.now_ms)]

    def _play(self, move: Put | Swap | Return | Reset | Activate) -> list[Event]:
        match move:
            case Put(step, slot):
                return self._moved(self.board.place(step, slot))
            case Swap(one, other):
                return self._moved(self.board.swap(one, other))
            case Return(step):
                return self._moved(self.board.send_home([step]))
            case Reset():
                return self._moved(self.board.send_home(self.board.homes))
            case Activate():
                return self._judge() if self.board.full else []

    def _moved(self, shifts: list[Shift]) -> list[Event]:
        if not shifts:
            return []
        events: list[Event] = [TilesMoved(self.now_ms, tuple(shifts))]
        change = self.job.change_order
        if change and not self.change and 2 * len(self.board.order) >= len(self.board.slots):
            self.change = change
            self.phase = Phase.NOTICE
            evicted = self.board.send_home(change.affected)
            events.append(ChangeOrdered(self.now_ms, change, tuple(evicted)))
        return events

    def _judge(self) -> list[Event]:
        broken = broken_links(self.board.order, self.links)
        return [self._reject(broken) if broken else self._activate()]

    def _reject(self, broken: list[Link]) -> Rejected:
        self.penalties += 1
        self.stopwatch_ms += self.tuning.penalty_ms
        self.chain = 0
        faults = tuple(dict.fromkeys(link.after for link in broken))
        self.rejection = Rejected(self.now_ms, faults, broken[0], self.board.order)
        return self.rejection

    def _activate(self) -> Activated:
        if not self.job_penalties:
            self.chain += 1
        done = Activated(
            self.now_ms,
            index=self.index,
            job=self.job,
            order=self.board.order,
            ms=self.stopwatch_ms - sum(earlier.ms for earlier in self.activated),
            penalties=self.job_penalties,
            chain=self.chain,
            tuning=self.tuning,
        )
        self.activated.append(done)
        self._wait(Phase.ACTIVATED, self.tuning.celebration_ms)
        return done
