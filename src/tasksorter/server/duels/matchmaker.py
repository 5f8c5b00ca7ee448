"""Pairs waiting players. The process that makes a pair owns their match."""

import secrets
from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, case, delete, insert, select, update

from tasksorter.protocol.codes import bare_code, random_code
from tasksorter.protocol.duel_messages import ROOM_CODE_LENGTH, Ticket, TicketRequest
from tasksorter.protocol.editions import versus_edition
from tasksorter.rules.catalogue import Catalogue
from tasksorter.server.accounts import Player
from tasksorter.server.database import Database
from tasksorter.server.duels.registry import MatchRegistry
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError, other_content
from tasksorter.server.tables import accounts, tickets
from tasksorter.server.throttle import Throttle

_LOCK = "tickets"
_ROOM_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # no vowels, so no rude words
_KEPT_MS = 3_600_000


class Matchmaker:
    """A player has at most one ticket, and meets only players of the same edition.

    Each change is one transaction, under one lock.
    """

    def __init__(
        self,
        database: Database,
        throttle: Throttle,
        matches: MatchRegistry,
        catalogues: Sequence[Catalogue],
        policy: Policy,
        address: str,
    ) -> None:
        self._database = database
        self._throttle = throttle
        self._matches = matches
        self._policy = policy
        self._address = address
        self._process = secrets.token_hex(16)
        self._by_edition = {versus_edition(catalogue): catalogue for catalogue in catalogues}

    def enter(self, player: Player, request: TicketRequest) -> Ticket:
        if request.edition not in self._by_edition:
            raise other_content("This game has other rules or cards than the server.")
        if request.want == "join":
            self._throttle.count(f"room/{player.id}", self._policy.room_guesses, "room codes")
        now = self._policy.now()
        with self._database.writing(lock=_LOCK) as connection:
            room = self._free_room(connection) if request.want == "host" else None
            row = {"edition": request.edition, "room": room, "created_at": now, "seen_at": now}
            connection.execute(delete(tickets).filter_by(account=player.id))
            connection.execute(insert(tickets), {"account": player.id, **row})
            if request.want == "host":
                return Ticket(status="waiting", room=room)
            wanted = bare_code(request.room or "") if request.want == "join" else None
            ticket = self._pair(connection, player, request.edition, wanted)
            if wanted is not None and ticket.status == "waiting":
                raise self._no_room(connection, wanted, request.edition)
            return ticket

    def poll(self, player: Player) -> Ticket:
        """Keeps the ticket alive, and pairs it if a rival is waiting."""
        now, since = self._policy.now(), tickets.c.created_at
        times = {"seen_at": now, "created_at": case((since > now, now), else_=since)}
        seeing = update(tickets).filter_by(account=player.id).values(times)
        with self._database.writing(lock=_LOCK) as connection:
            row = connection.execute(seeing.returning(tickets)).first()
            if row is None:
                return Ticket(status="none")
            if row.match:
                return self._paired(row.match, row.process, row.address)
            if row.room or row.edition not in self._by_edition:
                return Ticket(status="waiting", room=row.room)
            return self._pair(connection, player, row.edition, None)

    def leave(self, player: Player) -> None:
        self._database.write(delete(tickets).filter_by(account=player.id), _LOCK)

    def sweep(self) -> None:
        self._database.write(delete(tickets).where(~self._seen_within(_KEPT_MS)), _LOCK)

    def _pair(
        self, connection: Connection, player: Player, edition: str, room: str | None
    ) -> Ticket:
        rival = connection.execute(
            select(accounts.c.id, accounts.c.name)
            .join(tickets)
            .where(self._waiting(), tickets.c.room == room, accounts.c.id != player.id)
            .where(tickets.c.edition == edition)
            .order_by(tickets.c.created_at)
            .limit(1)
        ).first()
        if rival is None:
            return Ticket(status="waiting")
        match = self._matches.open(
            (Player(rival.id, rival.name), player), self._by_edition[edition]
        )
        connection.execute(
            update(tickets)
            .where(tickets.c.account.in_((rival.id, player.id)))
            .values(match=match, room=None, process=self._process, address=self._address)
        )
        return self._paired(match, self._process, self._address)

    def _no_room(self, connection: Connection, room: str, edition: str) -> RefusedError:
        hosts = select(tickets.c.account).where(self._waiting(), tickets.c.room == room)
        if connection.scalar(hosts.where(tickets.c.edition != edition)):
            why = "That room's game has other rules. You both need the same version."
            return RefusedError("no-room", why)
        return RefusedError("no-room", "Nobody is waiting in a room with that code.")

    def _waiting(self) -> ColumnElement[bool]:
        return self._seen_within(self._policy.ticket_ms) & tickets.c.match.is_(None)

    def _seen_within(self, ms: int) -> ColumnElement[bool]:
        now = self._policy.now()
        return tickets.c.seen_at.between(now - ms, now + self._policy.clock_slack_ms)

    def _paired(self, match: str, process: str, address: str) -> Ticket:
        # A lone process may sit behind a proxy on any port, so it gives no address.
        here = process == self._process and address.startswith(":")
        return Ticket(status="paired", match=match, address=None if here else address)

    def _free_room(self, connection: Connection) -> str:
        while True:
            room = random_code(ROOM_CODE_LENGTH, _ROOM_LETTERS)
            if not connection.scalar(select(tickets.c.account).filter_by(room=room)):
                return room
