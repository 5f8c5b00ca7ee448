"""What every part of online play is given: the player, the clocks and the network."""

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from tasksorter.app.clock import Seconds
from tasksorter.app.player import Player

if TYPE_CHECKING:
    from tasksorter.client.transport import Transport


@dataclass(frozen=True)
class Timings:
    """In seconds."""

    upload_after: float = 0.5  # after a change, so that several changes make one upload
    history_after: float = 10  # after a card, so that a round makes few requests
    look_every: float = 60  # for what another device has saved
    list_watch_every: float = 2  # for what a command has done to My List
    first_retry: float = 5
    ticket_every: float = 1
    class_every: float = 15  # for new work and a live round
    class_eagerly: float = 3  # the same, on a screen that offers a live round
    live_every: float = 1
    redial_after: float = 0.5
    meeting: float = 20  # the longest wait for both games to join a match
    catching_up: float = 5  # the longest wait for a sync before a sign-out, export or restore
    quitting: float = 0.4  # the longest wait for a sync on quitting


@dataclass
class Environment:
    player: Player
    seconds: Seconds
    wall: Seconds
    made_transport: "Transport | None" = None  # until `transport` is first used
    timings: Timings = field(default_factory=Timings)

    @property
    def transport(self) -> "Transport":
        from tasksorter.client.background import BackgroundTransport

        self.made_transport = self.made_transport or BackgroundTransport(self.seconds)
        return self.made_transport

    def today(self) -> date:
        return date.fromtimestamp(self.wall())

    def unix_ms(self) -> int:
        return max(0, int(self.wall() * 1000))
