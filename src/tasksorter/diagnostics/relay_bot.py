"""A seeded Relay player, for the self-test and the tour."""

from dataclasses import dataclass

from tasksorter.diagnostics.bots import jitter_ms
from tasksorter.rules.draws import Stream
from tasksorter.rules.relay.game import Phase, Relay
from tasksorter.rules.relay.moves import Activate, Proceed, Put, RelayMove
from tasksorter.rules.relay.orders import a_right_order


@dataclass(frozen=True)
class RelayBot:
    """Takes `mean_ms` a move, give or take `spread_ms`. A slip is one wrong order in a job."""

    mean_ms: int = 2000
    spread_ms: int = 0
    slip_percent: int = 0

    def next_move(self, relay: Relay) -> RelayMove | None:
        """None while there is nothing to do but wait."""
        if relay.phase in (Phase.BRIEFING, Phase.NOTICE):
            return Proceed()
        if relay.phase is not Phase.PLAYING:
            return None
        order = a_right_order(relay.job.step_ids, relay.links)
        slips = Stream(relay.spec.seed, "bot/slip").below(100, relay.index) < self.slip_percent
        if slips and not relay.job_penalties:
            order = order[::-1]
        for slot, step in enumerate(order):
            if relay.board.slots[slot] != step:
                return Put(step, slot)
        return Activate()

    def play(self, relay: Relay) -> tuple[tuple[int, RelayMove], ...]:
        moves: list[tuple[int, RelayMove]] = []
        while not relay.finished:
            if move := self.next_move(relay):
                jitter = jitter_ms(relay.spec.seed, self.spread_ms, len(moves))
                moves.append((relay.now_ms + max(0, self.mean_ms + jitter), move))
                relay.apply(*moves[-1])
            else:
                relay.advance(relay.next_deadline_ms or relay.now_ms)
        return tuple(moves)
