"""A sorting game being played, or watched, against the clock."""

from collections import deque
from dataclasses import replace

from tasksorter.app.clock import RoundClock
from tasksorter.rules.cards import Move
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.events import Event, Judged
from tasksorter.rules.modes import Game, Material, Mode, round_of, start_game
from tasksorter.rules.recording import Recording, cards_dealt
from tasksorter.rules.tuning import SPOKEN_PACE

# In a replay, the longest untimed wait between cards, and with one in hand.
_LONGEST_WAIT_MS, _LONGEST_THOUGHT_MS = 2500, 10_000


class SortingRun:
    """Stamps each move with round time, logs it and applies it."""

    def __init__(self, game: Game, clock: RoundClock) -> None:
        self.game = game
        self.round = round_of(game)
        self.clock = clock
        self.moves: list[tuple[int, Move]] = []
        self._taken = 0

    @property
    def waited(self) -> bool:
        """Whether its clock has waited for a card to be read aloud."""
        return self.clock.waited

    @property
    def pace(self) -> int:
        """The pace that labels its score: at most `SPOKEN_PACE` if its clock has waited."""
        return min(self.clock.pace, SPOKEN_PACE) if self.waited else self.clock.pace

    def take_judged(self) -> list[Judged]:
        """The cards that the player has judged since the last call, for their history."""
        fresh = self.round.judged[self._taken :]
        self._taken += len(fresh)
        return fresh

    def tick(self) -> list[Event]:
        now_ms = self.clock.now_ms()
        return self.game.advance(now_ms) if now_ms >= 0 else []

    def move(self, move: Move) -> list[Event]:
        now_ms = self.clock.now_ms()
        if now_ms < 0 or self.clock.paused or self.round.finished:
            return []
        self.moves.append((now_ms, move))
        return self.game.apply(now_ms, move)


class ModeRun(SortingRun):
    """A run of a `Mode`, which can be recorded and may earn rewards."""

    def __init__(
        self, mode: Mode, material: Material, catalogue: Catalogue, clock: RoundClock
    ) -> None:
        super().__init__(start_game(mode, catalogue, material), clock)
        self.mode = mode
        self.material = material
        self.catalogue = catalogue

    @property
    def exhausted(self) -> bool:
        """Whether no more moves can come."""
        return False

    def recording(self) -> Recording:
        script = cards_dealt(self.round) if self.mode.lists_cards else ()
        material = replace(self.material, script=script)
        moves, pace = tuple(self.moves), self.clock.pace
        return Recording(self.mode, material, moves, pace, self.catalogue, self.waited)


class WatchedRun(ModeRun):
    """Plays a recording's moves at their stamps, and ignores the viewer's.

    It cuts short a wait that nothing is timing, such as an evening's shopping.
    """

    def __init__(self, recording: Recording, catalogue: Catalogue, clock: RoundClock) -> None:
        super().__init__(
            recording.mode, recording.material, recording.catalogue or catalogue, clock
        )
        self.watched = recording
        self._to_come = deque(recording.moves)

    @property
    def waited(self) -> bool:
        return self.watched.spoken

    def tick(self) -> list[Event]:
        if self._to_come and self.round.next_deadline_ms is None:
            wait_ms = self._to_come[0][0] - self.clock.now_ms()
            longest_ms = _LONGEST_THOUGHT_MS if self.round.hand else _LONGEST_WAIT_MS
            self.clock.skip(max(0, wait_ms - longest_ms))
        now_ms = self.clock.now_ms()
        events: list[Event] = []
        while self._to_come and self._to_come[0][0] <= now_ms:
            events += self.game.apply(*self._to_come.popleft())
        return events + self.game.advance(now_ms) if now_ms >= 0 else []

    def move(self, move: Move) -> list[Event]:
        return []

    def take_judged(self) -> list[Judged]:
        return []

    @property
    def exhausted(self) -> bool:
        """An untimed recording that stops part way has nothing more to show."""
        return not self._to_come and self.round.spec.clock_ms is None
