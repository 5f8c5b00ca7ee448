"""A run's timing, used to refuse runs that are too quick or are copies."""

from dataclasses import dataclass
from hashlib import sha256
from itertools import pairwise

from tasksorter.rules.recording import cards_dealt
from tasksorter.rules.relay.events import Activated, ChangeOrdered, Rejected, TilesMoved
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.recording import RelayRecording
from tasksorter.rules.round import Round
from tasksorter.server.policy import Policy

_OPENING_CARDS = 4
_ONE_PRESS_MS = 50  # one press can make several Relay moves


@dataclass(frozen=True)
class Rhythm:
    """Taken from the moves' effects, so reformatting a replay or adding idle moves keeps it."""

    deal: str  # the same for runs that open with the same cards, or have the same jobs
    beats: tuple[int, ...]  # the milliseconds that each card or Relay move took
    readings: tuple[int, ...]  # the milliseconds spent on each thing that had to be read

    def is_too_quick(self, policy: Policy) -> bool:
        quick = sum(ms < policy.quickest_read_ms for ms in self.readings)
        return quick > max(policy.spared_quick_cards, len(self.readings) // 2)

    def matches(self, beats: list[int], policy: Policy) -> bool:
        """Whether the times agree more closely than two people's would by chance."""
        gaps = [abs(own - other) for own, other in zip(self.beats, beats, strict=False)]
        same = sum(gap <= policy.copy_within_ms for gap in gaps)
        return same >= policy.fewest_copied_beats and same * 100 >= len(gaps) * policy.copy_percent


def sorting_rhythm(round_: Round) -> Rhythm:
    """A card that had to be cracked was read during the taps, so its sort is not a reading."""
    sorts = [(j, j.at_ms - j.hand.timed_from_ms) for j in round_.judged if j.corner is not None]
    return Rhythm(
        _deal([card.id for card in cards_dealt(round_)[:_OPENING_CARDS]]),
        tuple(ms for _, ms in sorts),
        tuple(ms for j, ms in sorts if j.right and j.hand.timed_from_ms == j.hand.dealt_ms),
    )


def relay_rhythm(recording: RelayRecording) -> Rhythm:
    """People read a whole board and then move in a burst, so the time is shared out evenly."""
    relay, stamps, needed = Relay(recording.spec, recording.pace), [0], 0
    for at_ms, move in recording.moves:
        for event in relay.apply(at_ms, move):
            if isinstance(event, TilesMoved | Rejected | Activated):
                stamps.append(relay.stopwatch_ms)
            if isinstance(event, ChangeOrdered):
                needed += len(event.shifts)
    needed += sum(len(done.order) + 1 for done in relay.activated)
    played_ms = sum(done.ms - done.penalty_ms for done in relay.activated)
    return Rhythm(
        _deal([job.id for job in recording.spec.jobs]),
        tuple(
            later - earlier
            for earlier, later in pairwise(stamps)
            if later - earlier > _ONE_PRESS_MS
        ),
        tuple(played_ms // needed for _ in range(needed)),
    )


def _deal(ids: list[str]) -> str:
    return sha256(" ".join(ids).encode()).hexdigest()[:32]
