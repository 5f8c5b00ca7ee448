"""A site being played, or watched."""

from collections import deque

from tasksorter.app.clock import RoundClock
from tasksorter.rules.sites.events import SiteEvent
from tasksorter.rules.sites.game import SiteGame, SiteOutcome
from tasksorter.rules.sites.moves import SiteMove
from tasksorter.rules.sites.recording import SiteRecording
from tasksorter.rules.sites.site import Site


class SiteRun:
    """Stamps each move, logs it and applies it. The clock decides nothing."""

    def __init__(self, site: Site, clock: RoundClock, rules: int) -> None:
        self.rules = rules
        self.game = SiteGame(site)
        self.clock = clock
        self.moves: list[tuple[int, SiteMove]] = []

    def move(self, move: SiteMove) -> list[SiteEvent]:
        if self.game.finished:
            return []
        self.moves.append((max(0, self.clock.now_ms()), move))
        return self.game.apply(move)

    def outcome(self) -> SiteOutcome:
        return self.game.outcome()

    def recording(self) -> SiteRecording:
        return SiteRecording(self.game.site, tuple(self.moves), self.rules)


class WatchedSite(SiteRun):
    """Plays a recording's moves one at a time, when asked, and ignores the viewer's."""

    def __init__(self, recording: SiteRecording, clock: RoundClock) -> None:
        super().__init__(recording.site, clock, recording.rules)
        self.watched = recording
        self._to_come = deque(recording.moves)

    def move(self, move: SiteMove) -> list[SiteEvent]:
        return []

    def next_move(self) -> list[SiteEvent]:
        return self.game.apply(self._to_come.popleft()[1]) if self._to_come else []

    @property
    def exhausted(self) -> bool:
        return not self._to_come
