"""The working parts of online play, and the order that they run and stop in."""

import time

from tasksorter.app.online.account import Account
from tasksorter.app.online.boards import Boards, BoardStatus
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.lobby import Lobby
from tasksorter.app.online.server_connection import ServerConnection
from tasksorter.app.online.sync import Status
from tasksorter.app.progress import Saves
from tasksorter.app.records import LocalServices

_BREATH_SECONDS = 0.002


class Parts:
    def __init__(self, env: Environment, saves: Saves, local: LocalServices) -> None:
        self._env = env
        self.link = ServerConnection(env, saves)
        self.account = Account(env, self.link, local)
        self.boards = Boards(env, self.link)
        self.lobby = Lobby(env, self.link)

    def update(self) -> None:
        for part in (self.account, self.link, self.boards, self.lobby):
            part.update()

    @property
    def pending(self) -> bool:
        session = self.link.session
        asked = self.account.state.busy or self.boards.state.status is BoardStatus.LOADING
        return bool(asked or self.lobby.pending or (session and session.pending))

    def catch_up(self, most_seconds: float) -> None:
        deadline = time.perf_counter() + most_seconds
        self.update()
        while self.pending and time.perf_counter() < deadline:
            if session := self.link.session:
                session.hurry()
            self.update()
            time.sleep(_BREATH_SECONDS)

    def reset(self) -> None:
        self.lobby.leave()
        self.lobby.stop()
        self.boards.clear()
        self.account.forget_server()
        self._env.transport.close()

    def close(self) -> None:
        self.lobby.leave()
        self.boards.clear()
        session = self.link.session
        if session and session.save.state.status is not Status.FAILED:
            self.catch_up(self._env.timings.parting)
        self.account.stop()
        self.lobby.stop()
        if session := self.link.session:
            session.stop()
        self._env.transport.close()
