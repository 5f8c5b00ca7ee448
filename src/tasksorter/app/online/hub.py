"""Online play as a whole: `core.online`."""

import time

from tasksorter.app.online.account import Account
from tasksorter.app.online.boards import Boards, BoardStatus
from tasksorter.app.online.context import Context
from tasksorter.app.online.link import Link
from tasksorter.app.online.lobby import Lobby
from tasksorter.app.online.sync import Status
from tasksorter.app.services import Entry, LocalServices, Records
from tasksorter.online.transport import Transport

_BREATH_SECONDS = 0.002


class Online:
    """Call `update` once a frame. It never waits, and with no server entered it does nothing."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._link = Link(context)
        local = LocalServices(context.folder.records, context.errands)
        self.saves = self._link.saves
        self.services = OnlineServices(local, self._link)
        self.account = Account(context, self._link, local)
        self.boards = Boards(context, self._link)
        self.lobby = Lobby(context, self._link)

    def update(self) -> None:
        for part in (self.account, self._link, self.boards, self.lobby):
            part.update()

    @property
    def pending(self) -> bool:
        """Something is on its way, other than a rival."""
        session = self._link.session
        asked = self.account.state.busy or self.boards.state.status is BoardStatus.LOADING
        return bool(asked or self.lobby.pending or (session and session.pending))

    def catch_up(self, most_seconds: float) -> None:
        """Send what is waiting, and wait for it. This is for quitting and scripts, not frames."""
        deadline = time.perf_counter() + most_seconds
        self.update()
        if (session := self._link.session) and session.pending:
            session.now()
        while self.pending and time.perf_counter() < deadline:
            time.sleep(_BREATH_SECONDS)
            self.update()

    def use_transport(self, transport: Transport) -> None:
        """Start afresh, with no server, on another transport."""
        self.lobby.leave()
        self.account.forget_server()
        self.context.transport.close()
        self.context.transport = transport
        self.boards, self.lobby = Boards(self.context, self._link), Lobby(self.context, self._link)

    def close(self) -> None:
        self.lobby.leave()
        self.boards.stop()
        self.boards = Boards(self.context, self._link)
        session = self._link.session
        if session and session.save.state.status is not Status.FAILED:
            self.catch_up(self.context.timings.parting)
        self.account.stop()
        self.lobby.stop()
        if session:
            session.stop()
        self.context.transport.close()


class OnlineServices:
    """The game's services: the server's while someone is signed in, and otherwise the device's."""

    def __init__(self, local: LocalServices, link: Link) -> None:
        self._local, self._link = local, link

    @property
    def records(self) -> Records:
        return self._local.records

    def unlock(self, badge: str) -> None:
        self._keeper().unlock(badge)

    def submit(self, entry: Entry) -> None:
        self._keeper().submit(entry)

    def _keeper(self) -> LocalServices:
        session = self._link.session
        return session.files.outbox if session else self._local
