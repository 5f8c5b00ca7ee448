"""Online play as a whole: `core.online`."""

import os
from typing import TYPE_CHECKING

from tasksorter.app.online.environment import Environment
from tasksorter.app.progress import Saves
from tasksorter.app.records import Entry, LocalServices, Records

if TYPE_CHECKING:
    from tasksorter.app.online.account import Account
    from tasksorter.app.online.boards import Boards
    from tasksorter.app.online.lobby import Lobby
    from tasksorter.app.online.parts import Parts
    from tasksorter.app.online.sync import Conflict
    from tasksorter.client.transport import Transport
    from tasksorter.protocol.api import Kind


class OnlinePlay:
    """Call `update` once a frame: it never waits. Little is even imported until it is wanted.

    It is also the game's services: the server's while someone is signed in, or else the device's.
    """

    def __init__(self, env: Environment, transport: "Transport | None" = None) -> None:
        self.env = env
        if transport:
            env.transport = transport
        self.saves = Saves(env)
        self._local = LocalServices(env.folder.records, env.worker)
        self._parts: Parts | None = None
        if os.path.exists(env.folder.connection):  # noqa: PTH110  (Path's version can raise)
            self._awake()

    @property
    def account(self) -> "Account":
        return self._awake().account

    @property
    def boards(self) -> "Boards":
        return self._awake().boards

    @property
    def lobby(self) -> "Lobby":
        return self._awake().lobby

    @property
    def pending(self) -> bool:
        """Something is on its way, other than a rival."""
        return bool(self._parts and self._parts.pending)

    @property
    def conflicts(self) -> "dict[Kind, Conflict]":
        session = self._parts.link.session if self._parts else None
        syncs = session.syncs if session else ()
        return {sync.side.kind: sync.state.conflict for sync in syncs if sync.state.conflict}

    @property
    def recovery_code(self) -> str | None:
        return self._parts.account.recovery_code if self._parts else None

    @property
    def needs_player(self) -> bool:
        """Nothing more will be saved to the server until they pick, or sign in again."""
        session = self._parts.link.session if self._parts else None
        return bool(session and (session.expired or self.conflicts))

    def update(self) -> None:
        if self._parts:
            self._parts.update()

    def catch_up(self, most_seconds: float) -> None:
        """Send what is waiting, and wait for it. This is for scripts, and never for a frame."""
        if self._parts:
            self._parts.catch_up(most_seconds)

    def use_transport(self, transport: "Transport") -> None:
        """Start afresh, with no server, on another transport."""
        if self._parts:
            self._parts.reset()
        self.env.transport = transport

    def close(self) -> None:
        if self._parts:
            self._parts.close()

    @property
    def records(self) -> Records:
        return self._local.records

    def unlock(self, badge: str) -> None:
        self._keeper().unlock(badge)

    def submit(self, entry: Entry) -> None:
        self._keeper().submit(entry)

    def clear(self) -> None:
        self._keeper().clear()

    def _keeper(self) -> LocalServices:
        session = self._parts.link.session if self._parts else None
        return session.files.outbox if session else self._local

    def _awake(self) -> "Parts":
        if self._parts is None:
            from tasksorter.app.online.parts import Parts

            self._parts = Parts(self.env, self.saves, self._local)
        return self._parts
