"""Which server a player uses and who is signed in to it."""

from contextlib import suppress
from functools import partial

from tasksorter.app.account_files import AccountFiles
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.session import Session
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
    servers_joined,
)
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.lock import file_version


class ServerConnection:
    """Owns the session and `connection.json`, which it saves after each change.

    The worker writes in order, so an account's files are on disk before the sign-in is.
    """

    def __init__(self, env: Environment) -> None:
        self.address: Address | None = None
        self.session: Session | None = None
        self._env, self._player = env, env.player
        try:
            stored = _with_computers_server(self._player.folder)
            self.address = Address.read(stored.server) if stored.server else None
        except GameError as error:
            self._player.worker.notify(tr("Please enter your server again ({cause}).", cause=error))
            stored = CONNECTION.empty
        self._typed, self.recovery_code, self._saved = stored.server, stored.recovery_code, stored
        if stored.login and self.address:
            self.start_session(stored.login, self.load_files(stored.login.account))

    def api(self, token: str = "") -> Api:
        if self.address is None:
            raise GameError(tr("Enter a server's join code or address first."))
        return Api(self._env.transport, self.address, token)

    def load_files(self, account: str) -> AccountFiles:
        folder = self._player.folder.account(account)
        return AccountFiles(folder, self._player.worker, self._env.unix_ms)

    def set_server(self, typed: str | None, address: Address | None) -> None:
        self._typed, self.address = typed, address
        if session := self.session:
            self.start_session(session.login, session.files)
        self.save()

    def start_session(self, login: Login, files: AccountFiles) -> None:
        if self.session:
            self.session.stop()
        self._player.progress.use_account(files)
        self.session = Session(self._env, self.api(login.token), login, files)
        self.save()

    def end_session(self) -> None:
        if (session := self.session) is None:
            return
        session.stop()
        self.session = self.recovery_code = None
        self._player.progress.use_account(None)
        self.save()

    def set_recovery_code(self, code: str | None) -> None:
        self.recovery_code = code
        self.save()

    def update(self) -> None:
        if session := self.session:
            session.update()
            if session.login is not self._saved.login:
                self.save()

    def save(self) -> None:
        login = self.session.login if self.session else None
        now = Connection(server=self._typed, login=login, recovery_code=self.recovery_code)
        if now != self._saved:
            self._saved = now
            refusal = message("This device will not remember who is signed in: {cause}.")
            folder, worker = self._player.folder, self._player.worker
            worker.send(partial(save_connection, folder, now, worker.notify), refusal)


def _with_computers_server(folder: DataFolder) -> Connection:
    """The player's connection. One who has never chosen a server gets this computer's latest.

    If another player has reached the same certificate at a newer address, that address is used.
    """
    own = load_connection(folder)
    pin = Address.read(own.server).pin if own.server else None
    undecided = not file_version(folder.connection)
    for server in servers_joined(folder) if undecided or pin else ():
        with suppress(GameError):
            if Address.read(server).pin == pin or undecided:
                return own.model_copy(update={"server": server})
    return own
