"""`core.online`: a player's account, leaderboards and duels."""

import time
from functools import cached_property
from typing import TYPE_CHECKING

from tasksorter.app.online.environment import Environment
from tasksorter.storage.lock import file_version

if TYPE_CHECKING:
    from tasksorter.app.online.account import Account
    from tasksorter.app.online.boards import Boards
    from tasksorter.app.online.lobby import Lobby
    from tasksorter.app.online.server_connection import ServerConnection
    from tasksorter.app.online.session import Session
    from tasksorter.app.online.sync import Conflict
    from tasksorter.client.transport import Transport
    from tasksorter.protocol.api import Kind

_POLL_SECONDS = 0.002


class OnlinePlay:
    """Attaches one player to a server. Call `update` once a frame; it never waits.

    Nothing is imported or run until the computer has a server or a screen asks for a part.
    """

    def __init__(self, env: Environment) -> None:
        self.env = env
        self._connection: ServerConnection | None = None
        if any(file_version(each.connection) for each in env.player.folder.player_folders()):
            self._connect()

    @cached_property
    def account(self) -> "Account":
        from tasksorter.app.online.account import Account

        return Account(self.env, self._connect())

    @cached_property
    def boards(self) -> "Boards":
        from tasksorter.app.online.boards import Boards

        return Boards(self.env, self._connect())

    @cached_property
    def lobby(self) -> "Lobby":
        from tasksorter.app.online.lobby import Lobby

        return Lobby(self.env, self._connect())

    @property
    def session(self) -> "Session | None":
        return self._connection.session if self._connection else None

    @property
    def pending(self) -> bool:
        """A request is unanswered or a change unsent. Waiting for a rival does not count."""
        parts = (self.account, self.session, self.boards, self.lobby) if self._connection else ()
        return any(part and part.pending for part in parts)

    @property
    def conflicts(self) -> "dict[Kind, Conflict]":
        syncs = self.session.syncs if self.session else ()
        return {sync.local.kind: sync.state.conflict for sync in syncs if sync.state.conflict}

    @property
    def recovery_code(self) -> str | None:
        return self._connection.recovery_code if self._connection else None

    @property
    def needs_player(self) -> bool:
        """Syncing has stopped until the player settles a conflict or signs in again."""
        return bool(self.session and (self.session.expired or self.conflicts))

    def update(self) -> None:
        if self._connection:
            for part in (self.account, self._connection, self.boards, self.lobby):
                part.update()

    def catch_up(self, most_seconds: float) -> None:
        """Sends what is pending, and blocks until it is answered. Never call it in a frame."""
        deadline = time.perf_counter() + most_seconds
        self.update()
        while self.pending and time.perf_counter() < deadline:
            if self.session:
                self.session.skip_upload_delay()
            self.update()
            time.sleep(_POLL_SECONDS)

    def use_transport(self, transport: "Transport") -> None:
        """Forgets the server, and starts again on another transport."""
        if self._connection:
            self.account.forget_server()
            self._stop()
        self.env.made_transport = transport

    def close(self) -> None:
        if self._connection:
            self.lobby.leave()
            self.boards.clear()
            if self.session and not self.session.save.failed:
                self.catch_up(self.env.timings.quitting)
            self._stop()
        elif self.env.made_transport:  # a class uses it too
            self.env.transport.close()

    def _stop(self) -> None:
        for part in (self.account, self.lobby, self.session):
            if part:
                part.stop()
        self.boards.clear()
        self.env.transport.close()

    def _connect(self) -> "ServerConnection":
        from tasksorter.app.online.server_connection import ServerConnection

        self._connection = self._connection or ServerConnection(self.env)
        return self._connection
