"""Which server this device uses and who is signed in to it, in memory and on disk."""

import shutil
from functools import partial

from tasksorter.app.online.environment import Environment
from tasksorter.app.online.session import AccountFiles, Session
from tasksorter.app.progress import Saves
from tasksorter.client.address import Address
from tasksorter.client.api import Api
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.storage.connection import (
    CONNECTION,
    Connection,
    Login,
    load_connection,
    save_connection,
)


class ServerConnection:
    """Worker run in order, so an account's files are on disk before the sign-in is."""

    def __init__(self, env: Environment, saves: Saves) -> None:
        self.saves = saves
        self.typed: str | None = None
        self.address: Address | None = None
        self.session: Session | None = None
        self.recovery_code: str | None = None
        self._env = env
        self._written = CONNECTION.empty
        try:
            stored = load_connection(env.folder)
            self.address = Address.read(stored.server) if stored.server else None
        except GameError as error:
            env.worker.notify(tr("Please enter your server again ({cause}).", cause=error))
            return
        self.typed, self.recovery_code, self._written = stored.server, stored.recovery_code, stored
        if stored.login and self.address:
            self.enter(stored.login, AccountFiles.load(env, stored.login.account))

    def api(self, token: str = "") -> Api:
        if self.address is None:
            raise GameError(tr("Enter a server's join code or address first."))
        return Api(self._env.transport, self.address, token)

    def point_at(self, typed: str | None, address: Address | None) -> None:
        self.typed, self.address = typed, address
        if session := self.session:
            self.enter(session.login, session.files)
        self.write()

    def enter(self, login: Login, files: AccountFiles) -> None:
        if self.session:
            self.session.stop()
        self.saves.play_on(files.save)
        self.session = Session(self._env, self.api(login.token), login, files, self.saves)
        self.write()

    def leave(self, *, erasing: bool = False) -> None:
        if (session := self.session) is None:
            return
        session.stop()
        self.session = self.recovery_code = None
        self.saves.play_on(None)
        self.write()
        if erasing:
            folder = self._env.folder.account(session.login.account).root
            self._env.worker.ask(partial(shutil.rmtree, folder, ignore_errors=True))

    def hold_recovery_code(self, code: str | None) -> None:
        self.recovery_code = code
        self.write()

    def update(self) -> None:
        if session := self.session:
            session.update()
            if session.login is not self._written.login:
                self.write()

    def write(self) -> None:
        login = self.session.login if self.session else None
        now = Connection(server=self.typed, login=login, recovery_code=self.recovery_code)
        if now != self._written:
            self._written = now
            refusal = message("This device will not remember who is signed in: {cause}.")
            folder, worker = self._env.folder, self._env.worker
            worker.send(partial(save_connection, folder, now, worker.notify), refusal)
