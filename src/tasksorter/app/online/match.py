"""This player's end of a match: its socket, reconnection, and a run for each bout."""

from tasksorter.app.online.duel_run import DuelRun, Result
from tasksorter.app.online.environment import Environment
from tasksorter.client.api import Api
from tasksorter.client.refusals import refusal_text
from tasksorter.client.transport import DuelSocket, Received
from tasksorter.language import tr
from tasksorter.protocol.duel_messages import (
    Closed,
    Decided,
    Leave,
    PlayerMessage,
    Record,
    Rematch,
    Rival,
    Struck,
    Ticket,
)
from tasksorter.rules.versus import Ending


class Match:
    def __init__(self, env: Environment, api: Api, ticket: Ticket) -> None:
        self.run: DuelRun | None = None
        self.rival = Rival(presence="here")
        self.wants_rematch = False
        self.closed: Closed | None = None
        self._env, self._api, self._ticket = env, api, ticket
        self._socket: DuelSocket | None = api.open_match(ticket)
        self._give_up_at: float | None = env.seconds() + env.timings.meeting
        self._redial_at = 0.0

    def update(self) -> None:
        for received in self._socket.receive() if self._socket else ():
            if not self.closed:
                self._handle(received)
        now, run = self._env.seconds(), self.run
        if self.closed:
            return
        if self._overdue(now):
            self._close(Closed(reason="cut-off", message=tr("The server stopped answering.")))
        elif self._socket is None and now >= self._redial_at:
            self._socket = self._api.open_match(self._ticket)
        elif run and run.connected:
            run.beat()

    def ask_rematch(self) -> None:
        if self.run and self.run.result and not self.closed:
            self.wants_rematch = True
            self._send(Rematch())

    def leave(self) -> None:
        self._send(Leave())
        if self.run and not self.run.result:
            self.run.ending = Ending.FORFEIT
            self.run.end(Result.LOST)
        self._close(Closed(reason="left", message=""))

    def _overdue(self, now: float) -> bool:
        if self._give_up_at is not None:
            return now >= self._give_up_at
        run = self.run
        if run is None or run.result:
            return False
        return run.clock.now_ms() > run.terms.clock_ms + run.terms.forfeit_ms

    def _handle(self, received: Received) -> None:
        match received.message:
            case None:
                self._disconnected(received.at)
            case Record() as record:
                self._use_record(record, received.at)
            case Struck(blow=blow) if self.run:
                self.run.struck(blow)
            case Decided(decision=decision) if self.run:
                self.run.decide(decision)
            case Rival() as rival:
                self.rival = rival
            case Closed(reason=reason, message=words):
                self._close(Closed(reason=reason, message=refusal_text(reason, words)))

    def _use_record(self, record: Record, at: float) -> None:
        self._give_up_at = None
        if self.run and self.run.bout == record.bout:
            self.run.correct(record, at)
            if self.wants_rematch:
                self._send(Rematch())
        else:
            self.wants_rematch, catalogue = False, self._env.player.library.catalogue
            self.run = DuelRun(record, at, catalogue, self._env.seconds, self._send)

    def _disconnected(self, at: float) -> None:
        self._socket, self._redial_at = None, at + self._env.timings.redial_after
        if self.run and self.run.connected:
            self.run.connected = False
            self._give_up_at = at + self.run.terms.forfeit_ms / 1000

    def _send(self, message: PlayerMessage) -> None:
        if self._socket:
            self._socket.send(message)

    def _close(self, closed: Closed) -> None:
        self.closed, self.rival, self.wants_rematch = closed, Rival(presence="gone"), False
        if self._socket:
            self._socket.close()
        self._socket = None
        if self.run:
            self.run.end(Result.VOID if closed.reason == "void" else Result.CUT_OFF)
