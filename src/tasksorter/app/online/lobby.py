"""Online Boss: finding a rival by queue or room code, and the match that follows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Literal

from tasksorter.app.online.duel_run import DuelRun
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import Flow, FlowRunner, result_of, until
from tasksorter.app.online.match import Match
from tasksorter.app.online.server_connection import ServerConnection
from tasksorter.app.online.session import Session
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.duel_messages import Ticket, TicketRequest
from tasksorter.protocol.editions import versus_edition

_LONGEST_TYPED_ROOM = 40


class Phase(StrEnum):
    NO_SERVER = "no-server"
    SIGNED_OUT = "signed-out"
    IDLE = "idle"
    ASKING = "asking"
    WAITING = "waiting"  # in `room`, or without one in the queue, where nobody else is
    MEETING = "meeting"  # paired, and waiting for both games to connect
    MATCHED = "matched"  # `Lobby.run` is being played, or has its result


@dataclass(frozen=True)
class LobbyState:
    phase: Phase = Phase.IDLE
    room: str | None = None
    problem: str | None = None
    rival: str | None = None
    bout: int = 0  # a rematch raises it, and `Lobby.run` is then a new run
    connected: bool = True
    closed: bool = False  # the server has ended the match, or reconnecting has failed
    rival_presence: Literal["here", "away", "gone"] = "here"
    wants_rematch: bool = False
    rival_wants_rematch: bool = False


class Lobby:
    """Every public method returns at once. Screens read `state`, and play `run`."""

    def __init__(self, env: Environment, connection: ServerConnection) -> None:
        self._env, self._connection = env, connection
        self._latest = LobbyState()
        self._match: Match | None = None
        self._session: Session | None = None
        self._request: TicketRequest | None = None
        # A call in flight is never abandoned, or it could land after the next one and undo it.
        self._runner = FlowRunner()
        self._next: Callable[[], Flow] | None = None

    @property
    def run(self) -> DuelRun | None:
        return self._match.run if self._match else None

    @property
    def state(self) -> LobbyState:
        match, run, session = self._match, self.run, self._connection.session
        if match and run:
            return LobbyState(
                Phase.MATCHED,
                problem=match.closed.message if match.closed and not run.ending else None,
                rival=run.rival,
                bout=run.bout,
                connected=run.connected or bool(match.closed),
                closed=bool(match.closed),
                rival_presence=match.rival.presence,
                wants_rematch=match.wants_rematch,
                rival_wants_rematch=match.rival.wants_rematch,
            )
        if session is None or session.expired:
            return LobbyState(Phase.SIGNED_OUT if self._connection.address else Phase.NO_SERVER)
        return self._latest

    @property
    def pending(self) -> bool:
        return self._latest.phase is Phase.IDLE and (self._runner.busy or bool(self._next))

    def queue(self) -> None:
        self._seek("queue")

    def host(self) -> None:
        self._seek("host")

    def join(self, room: str) -> None:
        self._seek("join", room[:_LONGEST_TYPED_ROOM])

    def rejoin(self) -> None:
        """Looks for a match that the player is still in, as after a crash. It shows no wait."""
        if self.state.phase is Phase.IDLE and not self.pending:
            self._begin(None, self._latest)

    def rematch(self) -> None:
        if self._match:
            self._match.ask_rematch()

    def leave(self) -> None:
        """Stops waiting, or leaves the match. Leaving a running bout forfeits it."""
        self._leave_match()
        if session := self._session:
            self._next = partial(_drop_ticket, session)
        self._session, self._latest = None, LobbyState()

    def update(self) -> None:
        if self._session and self._session is not self._connection.session:
            self.leave()
        if self._next and not self._runner.busy:
            flow, self._next = self._next(), None
            self._runner.start(flow)
        self._runner.update()
        if match := self._match:
            match.update()
            if match.closed and match.run is None:
                self._match_fell_through(match.closed.reason, match.closed.message)

    def stop(self) -> None:
        self.leave()
        self._runner.cancel()
        self._next = None

    def _seek(self, want: Literal["queue", "host", "join"], room: str | None = None) -> None:
        edition = versus_edition(self._env.player.library.catalogue)
        self._begin(TicketRequest(edition=edition, want=want, room=room), LobbyState(Phase.ASKING))

    def _begin(self, request: TicketRequest | None, state: LobbyState) -> None:
        self._leave_match()
        session = self._connection.session
        if session and not session.expired:
            self._session, self._request, self._latest = session, request, state
            self._next = partial(self._find, session, request)

    def _leave_match(self) -> None:
        if self._match:
            self._match.leave()
        self._match = None

    def _match_fell_through(self, reason: str, message: str) -> None:
        request = self._request
        if request and request.want == "queue" and reason in ("no-show", "void"):
            self.queue()
        else:
            self.leave()
            self._latest = LobbyState(problem=message if request else None)

    async def _find(self, session: Session, request: TicketRequest | None) -> None:
        """Polls the ticket until it is paired, or until another request is queued in `_next`."""
        try:
            api = session.api
            ticket = await result_of(api.take_ticket(request) if request else api.ticket())
            while request and ticket.status == "waiting" and not self._next:
                self._latest = LobbyState(Phase.WAITING, ticket.room)
                await until(partial(self._time_to_ask, self._env.seconds()))
                ticket = ticket if self._next else await result_of(api.ticket())
            if not self._next:
                self._start_match(session, ticket)
        except GameError as error:
            session.expire_if_signed_out(error)
            if request and not self._next:
                self._latest = LobbyState(problem=str(error))

    def _time_to_ask(self, since: float) -> bool:
        waited = self._env.seconds() - since
        return bool(self._next) or waited >= self._env.timings.ticket_every

    def _start_match(self, session: Session, ticket: Ticket) -> None:
        if ticket.status == "paired":
            self._match = Match(self._env, session.api, ticket)
            if self._request:
                self._latest = replace(self._latest, phase=Phase.MEETING, room=None)
        elif self._request:
            raise GameError(tr("You stopped waiting, in another window."))


async def _drop_ticket(session: Session) -> None:
    await until(session.api.drop_ticket().done)
