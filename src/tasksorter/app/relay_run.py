"""A Relay run being played, or watched, against the clock."""

from collections import deque
from collections.abc import Callable

from tasksorter.app.clock import RoundClock
from tasksorter.rules.events import Event
from tasksorter.rules.relay.game import Phase, Relay
from tasksorter.rules.relay.moves import RelayMove
from tasksorter.rules.relay.outcome import RelayOutcome, relay_outcome
from tasksorter.rules.relay.recording import RelayRecording
from tasksorter.rules.relay.spec import RelaySpec


class RelayRun:
    """Stamps each move with round time, logs it and applies it.

    `on_begin` is called once, as the countdown starts: backing out before then is no attempt.
    """

    def __init__(
        self, spec: RelaySpec, clock: RoundClock, on_begin: Callable[[], object] | None = None
    ) -> None:
        self.game = Relay(spec, clock.pace)
        self.clock = clock
        self.moves: list[tuple[int, RelayMove]] = []
        self._on_begin = on_begin

    def tick(self) -> list[Event]:
        return self.game.advance(self.clock.now_ms())

    def move(self, move: RelayMove) -> list[Event]:
        now_ms = self.clock.now_ms()
        if self.clock.paused or self.game.finished:
            return []
        self.moves.append((now_ms, move))
        events = self.game.apply(now_ms, move)
        if self._on_begin and self.game.phase is Phase.COUNTDOWN:
            on_begin, self._on_begin = self._on_begin, None
            on_begin()
        return events

    def outcome(self) -> RelayOutcome:
        return relay_outcome(self.game)

    def recording(self) -> RelayRecording:
        return RelayRecording(self.game.spec, tuple(self.moves), self.game.pace)


class WatchedRelay(RelayRun):
    """Plays a recording's moves at their stamps, and ignores the viewer's."""

    def __init__(self, recording: RelayRecording, clock: RoundClock) -> None:
        super().__init__(recording.spec, clock)
        self.game = Relay(recording.spec, recording.pace)  # at its own pace, not the viewer's
        self.watched = recording
        self._to_come = deque(recording.moves)

    def tick(self) -> list[Event]:
        now_ms = self.clock.now_ms()
        events: list[Event] = []
        while self._to_come and self._to_come[0][0] <= now_ms:
            events += self.game.apply(*self._to_come.popleft())
        return events + self.game.advance(now_ms)

    def move(self, move: RelayMove) -> list[Event]:
        return []

    @property
    def exhausted(self) -> bool:
        """There is nothing more to show, though the run may have stopped part way."""
        return not self._to_come and self.game.next_deadline_ms is None
