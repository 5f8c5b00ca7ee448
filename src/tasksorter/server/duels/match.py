"""One pair of players: gathering, bouts, absences and rematches. It does no input or output."""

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


def _monotonic_ms() -> int:
    return int(time.perf_counter() * 1000)


@dataclass
class _Seat:
    player: Player
    heard_ms: int
    send: Send | None = None
    gone: bool = False
    wants_rematch: bool = False
    record: int = 0
    # What this player has been told so far.
    blows_told: int = 0
    rival_told: tuple[str, bool] | None = None
    decision_told: bool = False


class Match:
    def __init__(
        self,
        players: tuple[Player, Player],
        catalogue: Catalogue,
        policy: Policy,
        clock: Callable[[], int] = _monotonic_ms,
    ) -> None:
        self.closed = False
        self._catalogue, self._policy, self._clock = catalogue, policy, clock
        self._seats = [_Seat(player, clock()) for player in players]
        self._versus: Versus | None = None
        self._bout = 0
        self._zero_ms = 0
        self._closes_ms: int | None = clock() + policy.gather_ms

    def seat_of(self, player: Player) -> int | None:
        return next((seat for seat in SEATS if self._seats[seat].player.id == player.id), None)

    def arrive(self, seat: int, send: Send) -> None:
        sitter = self._seats[seat]
        if sitter.send:
            sitter.send(_REPLACED)
        sitter.send, sitter.heard_ms = send, self._clock()
        if self._versus:
            self._send_record(seat, self._versus)
        elif all(sitter.send for sitter in self._seats):
            self._begin_bout()
        self._tell()

    def drop(self, seat: int, send: Send) -> None:
        if self._seats[seat].send is send:
            self._seats[seat].send = None
            self._tell()

    def hear(self, seat: int, send: Send, message: PlayerMessage) -> None:
        sitter, versus = self._seats[seat], self._versus
        if sitter.send is not send:
            return
        sitter.heard_ms = self._clock()
        match message:
            case Report() if versus and message.record == sitter.record:
                if fault := versus.report(seat, message.at_ms, message.move, self._now_ms()):
                    self._send_record(seat, versus, fault)
            case Leave():
                self._give_up(seat)
            case Rematch() if versus and versus.decision and not sitter.gone:
                sitter.wants_rematch = True
                if all(each.wants_rematch and each.send for each in self._seats):
                    self._begin_bout()
        self._tell()

    def tick(self) -> None:
        now_ms = self._clock()
        if self._versus:
            self._versus.advance(self._now_ms())
            # If both are away, whoever fell silent first loses.
            for seat in sorted(SEATS, key=lambda seat: self._seats[seat].heard_ms):
                if now_ms - self._seats[seat].heard_ms >= self._policy.versus.forfeit_ms:
                    self._give_up(seat)
            self._tell()
        if self._closes_ms is not None and now_ms >= self._closes_ms:
            self._close()

    def _now_ms(self) -> int:
        return self._clock() - self._zero_ms

    def _begin_bout(self) -> None:
        terms = self._policy.versus
        spec = versus_spec(self._catalogue, secrets.randbelow(2**31), terms)
        self._versus = Versus(spec, terms)
        self._bout += 1
        self._zero_ms = self._clock() + terms.lead_in_ms
        self._closes_ms = None
        for seat in SEATS:
            self._seats[seat].wants_rematch, self._seats[seat].heard_ms = False, self._clock()
            self._send_record(seat, self._versus)

    def _give_up(self, seat: int) -> None:
        self._seats[seat].gone, self._seats[seat].wants_rematch = True, False
        if self._versus:
            self._versus.forfeit(seat, self._now_ms())
        else:
            self._close()

    def _close(self) -> None:
        self.closed = True
        for sitter in self._seats:
            if sitter.send:
                sitter.send(_OVER if self._versus else _NO_SHOW)
                sitter.send = None

    def _send_record(self, seat: int, versus: Versus, refused: Fault | None = None) -> None:
        sitter, lane, blows = self._seats[seat], versus.lanes[seat], versus.lanes[1 - seat].blows
        sitter.record += 1
        sitter.blows_told, sitter.rival_told, sitter.decision_told = len(blows), None, False
        now_ms = self._now_ms()
        record = Record.model_validate(
            {
                "number": sitter.record,
                "bout": self._bout,
                "seat": seat,
                "rival": self._seats[1 - seat].player.name,
                "seed": lane.round.spec.seed,
                "terms": versus.terms,
                # A lane may be a little ahead, and its next stamp must not go backwards.
                "now_ms": max(now_ms, lane.through_ms) if lane.through_ms else now_ms,
                "moves": lane.moves,
                "rival_blows": blows,
                "refused": refused,
            }
        )
        if sitter.send:
            sitter.send(record)

    def _tell(self) -> None:
        """Bring each player up to date with whatever has changed."""
        versus = self._versus
        if versus is None:
            return
        if versus.decision and self._closes_ms is None:
            self._closes_ms = self._clock() + self._policy.linger_ms
        for seat in SEATS:
            sitter, blows = self._seats[seat], versus.lanes[1 - seat].blows
            if sitter.send is None:
                continue
            for blow in blows[sitter.blows_told :]:
                sitter.send(Struck(blow=blow))
            sitter.blows_told = len(blows)
            if (rival := self._seen(self._seats[1 - seat])) != sitter.rival_told:
                sitter.rival_told = rival
                sitter.send(Rival.model_validate({"presence": rival[0], "wants_rematch": rival[1]}))
            if versus.decision and not sitter.decision_told:
                sitter.decision_told = True
                sitter.send(Decided(decision=versus.decision))

    def _seen(self, sitter: _Seat) -> tuple[str, bool]:
        here = sitter.send and self._clock() - sitter.heard_ms < self._policy.away_ms
        return "gone" if sitter.gone else "here" if here else "away", sitter.wants_rematch
