"""A Relay run as a log of stamped moves, and playing one back."""

from dataclasses import dataclass

from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.moves import RelayMove
from tasksorter.rules.relay.spec import RelaySpec


@dataclass(frozen=True)
class RelayRecording:
    spec: RelaySpec
    moves: tuple[tuple[int, RelayMove], ...]
    pace: int = 100


def play_back_relay(recording: RelayRecording) -> Relay:
    """Play every move, and then whatever countdown or celebration the last one began."""
    relay = Relay(recording.spec, recording.pace)
    for at_ms, move in recording.moves:
        relay.apply(at_ms, move)
    while relay.next_deadline_ms is not None:
        relay.advance(relay.next_deadline_ms)
    return relay
