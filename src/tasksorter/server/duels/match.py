"""Two players' bouts, from connecting to the last rematch."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from tasksorter.protocol.duel_messages import (
    Closed,
    Decided,
    Leave,
    PlayerMessage,
    Record,
    Rematch,
    Report,
    Rival,
    ServerMessage,
    Struck,
)
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.versus import SEATS, Fault, Versus, versus_spec
from tasksorter.server.accounts import Player
from tasksorter.server.policy import Policy

Send = Callable[[ServerMessage], None]

_NO_SHOW = Closed(reason="no-show", message="The other player did not arrive.")
_REPLACED = Closed(reason="replaced", message="You joined this duel from another window.")
_OVER = Closed(reason="over", message="This duel is over.")


def _clock_ms() -> int:
    return int(time.perf_counter() * 1000)


@dataclass
class _Side:
    player: Player
    heard_ms: int
    send: Send | None = None
    gone: bool = False
    wants_rematch: bool = False
    record: int = 0
    # What this player has been sent so far.
    blows_sent: int = 0
    rival_sent: Rival | None = None
    decision_sent: bool = False


class Match:
    """It does no input or output: sockets pass it messages and a `Send` for each seat (0 or 1).

    The registry ticks it, and drops it once it is `closed`.
    """

    def __init__(
        self, players: tuple[Player, Player], catalogue: Catalogue, policy: Policy
    ) -> None:
        self.closed = False
        self._catalogue, self._policy = catalogue, policy
        self._sides = [_Side(player, _clock_ms()) for player in players]
        self._versus: Versus | None = None
        self._bout = 0
        self._zero_ms = 0
        self._closes_ms: int | None = _clock_ms() + policy.arrival_ms

    def seat_of(self, player: Player) -> int | None:
        return next((seat for seat in SEATS if self._sides[seat].player.id == player.id), None)

    def connect(self, seat: int, send: Send) -> None:
        side = self._sides[seat]
        if side.send:
            side.send(_REPLACED)
        side.send, side.heard_ms = send, _clock_ms()
        if self._versus:
            self._send_record(seat, self._versus)
        elif all(side.send for side in self._sides):
            self._begin_bout()
        self._send_changes()

    def disconnect(self, seat: int, send: Send) -> None:
        if self._sides[seat].send is send:
            self._sides[seat].send = None
            self._send_changes()

    def receive(self, seat: int, send: Send, message: PlayerMessage) -> None:
        side, versus = self._sides[seat], self._versus
        if side.send is not send:
            return
        side.heard_ms = _clock_ms()
        match message:
            case Report() if versus and message.record == side.record:
                if fault := versus.report(seat, message.at_ms, message.move, self._now_ms()):
                    self._send_record(seat, versus, fault)
            case Leave():
                self._give_up(seat)
            case Rematch() if versus and versus.decision and not side.gone:
                side.wants_rematch = True
                if all(each.wants_rematch and each.send for each in self._sides):
                    self._begin_bout()
        self._send_changes()

    def tick(self) -> None:
        now_ms = _clock_ms()
        if self._versus:
            self._versus.advance(self._now_ms())
            # If both are away, whoever fell silent first loses.
            for seat in sorted(SEATS, key=lambda seat: self._sides[seat].heard_ms):
                if now_ms - self._sides[seat].heard_ms >= self._policy.versus.forfeit_ms:
                    self._give_up(seat)
            self._send_changes()
        if self._closes_ms is not None and now_ms >= self._closes_ms:
            self._close()

    def _now_ms(self) -> int:
        return _clock_ms() - self._zero_ms

    def _begin_bout(self) -> None:
        terms = self._policy.versus
        spec = versus_spec(self._catalogue, secrets.randbelow(2**31), terms)
        self._versus = Versus(spec, terms)
        self._bout += 1
        self._zero_ms = _clock_ms() + terms.lead_in_ms
        self._closes_ms = None
        for seat in SEATS:
            self._sides[seat].wants_rematch, self._sides[seat].heard_ms = False, _clock_ms()
            self._send_record(seat, self._versus)

    def _give_up(self, seat: int) -> None:
        self._sides[seat].gone, self._sides[seat].wants_rematch = True, False
        if self._versus:
            self._versus.forfeit(seat, self._now_ms())
        else:
            self._close()

    def _close(self) -> None:
        self.closed = True
        for side in self._sides:
            if side.send:
                side.send(_OVER if self._versus else _NO_SHOW)
                side.send = None

    def _send_record(self, seat: int, versus: Versus, refused: Fault | None = None) -> None:
        side, lane, blows = self._sides[seat], versus.lanes[seat], versus.lanes[1 - seat].blows
        side.record += 1
        side.blows_sent, side.rival_sent, side.decision_sent = len(blows), None, False
        now_ms = self._now_ms()
        record = Record.model_validate(
            {
                "number": side.record,
                "bout": self._bout,
                "seat": seat,
                "rival": self._sides[1 - seat].player.name,
                "seed": lane.round.spec.seed,
                "terms": versus.terms,
                # A lane may be a little ahead, and its next stamp must not go backwards.
                "now_ms": max(now_ms, lane.through_ms) if lane.through_ms else now_ms,
                "moves": lane.moves,
                "rival_blows": blows,
                "refused": refused,
            }
        )
        if side.send:
            side.send(record)

    def _send_changes(self) -> None:
        versus = self._versus
        if versus is None:
            return
        if versus.decision and self._closes_ms is None:
            self._closes_ms = _clock_ms() + self._policy.rematch_ms
        for seat in SEATS:
            side, blows = self._sides[seat], versus.lanes[1 - seat].blows
            if side.send is None:
                continue
            for blow in blows[side.blows_sent :]:
                side.send(Struck(blow=blow))
            side.blows_sent = len(blows)
            if (rival := self._presence(self._sides[1 - seat])) != side.rival_sent:
                side.rival_sent = rival
                side.send(rival)
            if versus.decision and not side.decision_sent:
                side.decision_sent = True
                side.send(Decided(decision=versus.decision))

    def _presence(self, side: _Side) -> Rival:
        here = side.send and _clock_ms() - side.heard_ms < self._policy.away_ms
        gone, wants = side.gone, side.wants_rematch
        return Rival(presence="gone" if gone else "here" if here else "away", wants_rematch=wants)
