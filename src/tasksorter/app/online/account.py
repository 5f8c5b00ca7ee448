"""What a player can do about their account."""

import json
import shutil
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from tasksorter.app.account_files import FirstSync
from tasksorter.app.online.account_state import AccountState, Action, KeptBackup
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import Flow, FlowRunner, on_worker, result_of
from tasksorter.app.online.server_connection import ServerConnection
from tasksorter.app.online.session import Session
from tasksorter.app.online.sync import Pick, Summary, Sync, local_time
from tasksorter.client.address import Address
from tasksorter.client.api import Api
from tasksorter.client.transport import RefusalError, refusal_code
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.api import API, Export, Kind, SignedIn, checked_name, checked_password
from tasksorter.storage.atomic import write_privately, writing
from tasksorter.storage.connection import Login

P = ParamSpec("P")
R = TypeVar("R")
_Method: TypeAlias = Callable[Concatenate["Account", P], R]


def _action(action: Action) -> Callable[[_Method[P, Flow]], _Method[P, None]]:
    """Turns a coroutine method into a plain one that starts it and returns at once."""

    def decorate(method: _Method[P, Flow]) -> _Method[P, None]:
        return lambda self, /, *args, **kwargs: self._start(action, method(self, *args, **kwargs))

    return decorate


class Account:
    """Every public method returns at once, and the outcome appears in `state`.

    One action runs at a time. An action asked for while another runs is ignored.
    """

    def __init__(self, env: Environment, connection: ServerConnection) -> None:
        self._env, self._connection = env, connection
        self._progress = env.player.progress
        self._runner = FlowRunner()
        self._latest = AccountState()

    @property
    def pending(self) -> bool:
        return self._latest.busy is not None

    @property
    def state(self) -> AccountState:
        address, session = self._connection.address, self._connection.session
        server = address.label if address else None
        state = replace(self._latest, server=server, recovery_code=self._connection.recovery_code)
        if session is None:
            return state
        return replace(
            state,
            name=session.login.name,
            expired=session.expired,
            save=session.save.state,
            list=session.list.state if session.list else None,
        )

    @_action(Action.CONNECT)
    async def connect(self, typed: str) -> None:
        """Takes an address or a join code, and keeps it only if a server answers there."""
        address, old = Address.read(typed), self._connection.address
        # The same certificate at a new address is the same server, on a network that renumbers.
        same = old and (address == old or (address.pin and address.pin == old.pin))
        if self._connection.session and not same:
            raise GameError(tr("Sign out before changing to another server."))
        health = await result_of(Api(self._env.transport, address).health())
        if health.api < API:
            raise GameError(tr("That server is too old for this game."))
        self._connection.set_server(typed.strip(), address)

    def forget_server(self) -> None:
        """Cancels any action and signs out at once. The game then makes no more requests."""
        self._runner.cancel()
        self._latest = AccountState()
        self.forget_recovery_code()
        self._revoke_token()
        self._connection.end_session()
        self._connection.set_server(None, None)

    @_action(Action.SIGN_UP)
    async def sign_up(self, name: str, password: str) -> None:
        api = self._connection.api()
        await self._enter(api.sign_up(checked_name(name), checked_password(password)))

    @_action(Action.SIGN_IN)
    async def sign_in(self, name: str, password: str) -> None:
        await self._enter(self._connection.api().sign_in(checked_name(name), password))

    @_action(Action.RECOVER)
    async def recover(self, name: str, code: str, new_password: str) -> None:
        api = self._connection.api()
        await self._enter(api.recover(checked_name(name), code, checked_password(new_password)))

    @_action(Action.SIGN_OUT)
    async def sign_out(self, *, keep_progress: bool = False) -> None:
        """The offline progress returns, unless `keep_progress` replaces it with the account's."""
        session = self._session()
        await session.catch_up()
        if session.files.has_unsent_progress:
            self._env.player.worker.notify(
                tr("Some progress has not reached the server. It will when you next sign in here.")
            )
        if keep_progress:
            self._progress.keep_offline()
        self._revoke_token()
        self._connection.end_session()

    @_action(Action.CHANGE_PASSWORD)
    async def change_password(self, old: str, new: str) -> None:
        await result_of(self._session().api.change_password(old, checked_password(new)))

    @_action(Action.RENEW_RECOVERY_CODE)
    async def renew_recovery_code(self, password: str) -> None:
        try:
            answer = await result_of(self._session().api.renew_recovery_code(password))
        except RefusalError as refusal:
            if refusal.code == "not-found":
                raise GameError(tr("This server is too old to make a new code.")) from None
            raise
        self._connection.set_recovery_code(answer.recovery_code)

    @_action(Action.EXPORT)
    async def export(self) -> None:
        """Writes everything that the server holds to one JSON file: `state.exported`."""
        session = self._session()
        await session.catch_up()
        export = await result_of(session.api.export())
        stamp = f"{local_time(self._env.unix_ms()):%Y%m%d-%H%M%S}"
        target = self._env.player.folder.root / f"account-{stamp}.json"
        await on_worker(self._env, lambda: _write_export(export, target))
        self._latest = replace(self._latest, exported=target)

    @_action(Action.DELETE)
    async def delete(self, password: str, *, keep_progress: bool = False) -> None:
        """Its files here go too, unless they hold the only copy of progress that is to be kept."""
        session, progress = self._session(), self._progress

        def erase() -> None:
            unsaved = progress.offline_save.has_unsaved or progress.offline_history.has_unsaved
            if not (keep_progress and unsaved):
                shutil.rmtree(session.files.folder.root, ignore_errors=True)

        await result_of(session.api.delete_account(password))
        if keep_progress:
            progress.keep_offline()
        self._connection.end_session()
        self._env.player.worker.ask(erase)

    @_action(Action.LIST_BACKUPS)
    async def list_backups(self, kind: Kind = Kind.SAVE) -> None:
        sync = self._sync(kind)
        found = await result_of(self._session().api.backups(kind))
        unread = (
            KeptBackup(kind, backup.id, Summary.of(sync.parse(backup.body), backup.saved_at))
            for backup in found.backups
        )
        backups = await on_worker(self._env, lambda: tuple(unread))
        self._latest = replace(self._latest, backups=backups)

    @_action(Action.RESTORE)
    async def restore(self, backup: KeptBackup) -> None:
        """The version that it replaces becomes a backup."""
        session = self._session()
        await session.catch_up()
        await result_of(session.api.restore(backup.kind, backup.id))
        await session.catch_up()

    def pick(self, pick: Pick, kind: Kind = Kind.SAVE) -> None:
        with suppress(GameError):
            self._sync(kind).pick(pick)

    def set_list_sync(self, on: bool) -> None:
        """It is off at every sign-in. Switching it off deletes the list from the server."""
        if session := self._connection.session:
            session.switch_list(on)
            self._connection.save()

    def sync_now(self) -> None:
        if session := self._connection.session:
            session.sync_now()

    def dismiss(self) -> None:
        """Clears the last action's outcome from `state`."""
        self._latest = AccountState(busy=self._latest.busy)

    def forget_recovery_code(self) -> None:
        self._connection.set_recovery_code(None)

    def update(self) -> None:
        self._runner.update()

    def stop(self) -> None:
        self._runner.cancel()

    def _start(self, action: Action, flow: Flow) -> None:
        if self._runner.busy:
            return flow.close()
        self._latest = AccountState(busy=action)
        self._runner.start(self._attempt(action, flow))
        return self._runner.update()

    async def _attempt(self, action: Action, flow: Flow) -> None:
        try:
            await flow
            self._latest = replace(self._latest, busy=None, done=action)
        except GameError as error:
            code = refusal_code(error)
            self._latest = replace(self._latest, busy=None, problem=str(error), problem_code=code)
            if session := self._connection.session:
                session.expire_if_signed_out(error)

    def _session(self) -> Session:
        if self._connection.session is None:
            raise GameError(tr("Sign in first."))
        return self._connection.session

    def _sync(self, kind: Kind) -> Sync[Any]:
        session = self._session()
        sync: Sync[Any] | None = session.save if kind is Kind.SAVE else session.list
        if sync is None:
            raise GameError(tr("Switch list sync on first."))
        return sync

    async def _enter(self, request: Future[SignedIn]) -> None:
        connection, progress = self._connection, self._progress
        answer = await result_of(request)
        login = Login(account=answer.account, name=answer.name, token=answer.token)
        old = connection.session
        same = old is not None and old.login.account == answer.account
        earlier_code = connection.recovery_code if same else None
        connection.set_recovery_code(answer.recovery_code or earlier_code)
        if old and same:
            login, files = old.login.model_copy(update={"token": answer.token}), old.files
        else:
            files = await on_worker(self._env, lambda: connection.load_files(answer.account))
        # The same name under a new id means that the server lost the account: keep its progress.
        again = old and old.login.name.casefold() == answer.name.casefold()
        own = progress.saved if again else progress.offline_save.value
        first_sync = files.first_sync(answer.save, own, progress.offline_records.value)
        if first_sync is FirstSync.UPLOADED:
            files.history.take_in(progress.history if again else progress.offline_history)
        self._revoke_token()
        connection.start_session(login, files)
        self._latest = replace(self._latest, first_sync=first_sync)

    def _revoke_token(self) -> None:
        if session := self._connection.session:
            session.api.sign_out()


def _write_export(export: Export, path: Path) -> None:
    text = json.dumps(export.model_dump(mode="json"), indent=1, ensure_ascii=False)
    with writing(path, message("The export cannot be written to {path} ({cause}).")):
        write_privately(path, text.encode())
