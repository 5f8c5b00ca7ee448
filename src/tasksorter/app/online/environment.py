"""What every part of online play needs from the game."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from tasksorter.app.clock import Seconds
from tasksorter.app.worker import Worker
from tasksorter.rules.catalogue import Catalogue
from tasksorter.storage.folder import DataFolder

if TYPE_CHECKING:
    from tasksorter.client.transport import Transport


@dataclass(frozen=True)
class Timings:
    """In seconds."""

    upload_after: float = 0.5  # a change, so that a burst of them goes up as one
    look_every: float = 60  # for what another device has saved
    list_watch_every: float = 2
    first_retry: float = 5
    ticket_every: float = 1
    redial_after: float = 0.5
    meeting: float = 20
    catching_up: float = 5  # before signing out, exporting or restoring
    parting: float = 0.4  # on quitting


@dataclass
class Environment:
    folder: DataFolder
    worker: Worker
    catalogue: Catalogue
    seconds: Seconds
    wall: Seconds
    timings: Timings = field(default_factory=Timings)

    @cached_property
    def transport(self) -> "Transport":
        from tasksorter.client.background import BackgroundTransport

        return BackgroundTransport(self.seconds)

    def unix_ms(self) -> int:
        return max(0, int(self.wall() * 1000))


class RetrySchedule:
    """When something is next due. Each failure in a row doubles the wait."""

    def __init__(self, env: Environment) -> None:
        self._env = env
        self._due_at = env.seconds()
        self._retry = 0.0

    @property
    def due(self) -> bool:
        return self._env.seconds() >= self._due_at

    def within(self, seconds: float) -> None:
        self._due_at = min(self._due_at, self._env.seconds() + seconds)

    def begin(self) -> None:
        self._due_at = self._env.seconds() + self._env.timings.look_every

    def succeeded(self) -> None:
        self._retry = 0.0

    def failed(self) -> None:
        timings = self._env.timings
        self._retry = min(timings.look_every, self._retry * 2 or timings.first_retry)
        self.within(self._retry)
