"""What a player can do about their account. Each method returns at once: watch `state`."""

import json
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from tasksorter.app.account_files import FirstSync, bring_records, settle_in
from tasksorter.app.online.account_state import AccountState, Action, KeptBackup
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import Flow, FlowRunner, result_of
from tasksorter.app.online.server_connection import ServerConnection
from tasksorter.app.online.session import AccountFiles, Session
from tasksorter.app.online.sync import Pick, Sync, local_time
from tasksorter.app.records import LocalServices
from tasksorter.client.address import Address
from tasksorter.client.api import Api
from tasksorter.client.transport import RefusalError
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.api import (
    API,
    Backups,
    Export,
    Kind,
    SignedIn,
    checked_name,
    checked_password,
)
from tasksorter.storage.atomic import write_privately, writing
from tasksorter.storage.connection import Login


class Account:
    """It does one thing at a time, and ignores what is asked while it is busy."""

    def __init__(self, env: Environment, link: ServerConnection, local: LocalServices) -> None:
        self._env, self._link, self._local = env, link, local
        self._runner = FlowRunner()
        self._latest = AccountState()

    @property
    def recovery_code(self) -> str | None:
        """It is kept, on disk too, until the player has written it down."""
        return self._link.recovery_code

    @property
    def state(self) -> AccountState:
        address, session = self._link.address, self._link.session
        server = address.label if address else None
        state = replace(self._latest, server=server, recovery_code=self.recovery_code)
        if session is None:
            return state
        return replace(
            state,
            name=session.login.name,
            expired=session.expired,
            save=session.save.state,
            list=session.list.state if session.list else None,
        )

    def connect(self, typed: str) -> None:
        """An address or a join code. It is kept only if a server answers there."""
        self._do(Action.CONNECT, self._connect(typed.strip()))

    def forget_server(self) -> None:
        """Signs out at once, whatever is going on. The game then calls nobody."""
        self._runner.cancel()
        self._latest = AccountState()
        self.forget_recovery_code()
        self._revoke_token()
        self._link.leave()
        self._link.point_at(None, None)

    def sign_up(self, name: str, password: str) -> None:
        def ask(api: Api) -> Future[SignedIn]:
            return api.sign_up(checked_name(name), checked_password(password))

        self._do(Action.SIGN_UP, self._enter(ask))

    def sign_in(self, name: str, password: str) -> None:
        self._do(Action.SIGN_IN, self._enter(lambda api: api.sign_in(checked_name(name), password)))

    def recover(self, name: str, code: str, new_password: str) -> None:
        def ask(api: Api) -> Future[SignedIn]:
            return api.recover(checked_name(name), code, checked_password(new_password))

        self._do(Action.RECOVER, self._enter(ask))

    def sign_out(self, *, keep_progress: bool = False) -> None:
        """The device's own progress returns, unless the account's is kept in its place."""
        self._do(Action.SIGN_OUT, self._sign_out(keep_progress))

    def change_password(self, old: str, new: str) -> None:
        self._do(Action.CHANGE_PASSWORD, self._change_password(old, new))

    def renew_recovery_code(self, password: str) -> None:
        self._do(Action.RENEW_RECOVERY_CODE, self._renew_recovery_code(password))

    def export(self, path: Path | None = None) -> None:
        """Everything that the server holds, as one JSON file: `state.exported`."""
        self._do(Action.EXPORT, self._export(path))

    def delete(self, password: str, *, keep_progress: bool = False) -> None:
        self._do(Action.DELETE, self._delete(password, keep_progress))

    def list_backups(self, kind: Kind = Kind.SAVE) -> None:
        self._do(Action.LIST_BACKUPS, self._list_backups(kind))

    def restore(self, backup: KeptBackup) -> None:
        """What it replaces becomes a backup in its turn."""
        self._do(Action.RESTORE, self._restore(backup))

    def pick(self, pick: Pick, kind: Kind = Kind.SAVE) -> None:
        with suppress(GameError):
            self._sync(kind).pick(pick)

    def set_list_sync(self, on: bool) -> None:
        """It is off at every sign-in. Switching it off takes the list off the server."""
        if session := self._link.session:
            session.switch_list(on)
            self._link.write()

    def sync_now(self) -> None:
        if session := self._link.session:
            session.now()

    def dismiss(self) -> None:
        self._latest = AccountState(busy=self._latest.busy)

    def forget_recovery_code(self) -> None:
        self._link.hold_recovery_code(None)

    def update(self) -> None:
        self._runner.update()

    def stop(self) -> None:
        self._runner.cancel()

    def _do(self, action: Action, flow: Flow) -> None:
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
            self._latest = replace(self._latest, busy=None, problem=str(error))
            if session := self._link.session:
                session.note(error)

    def _session(self) -> Session:
        if self._link.session is None:
            raise GameError(tr("Sign in first."))
        return self._link.session

    def _sync(self, kind: Kind) -> Sync[Any]:
        session = self._session()
        sync: Sync[Any] | None = session.save if kind is Kind.SAVE else session.list
        if sync is None:
            raise GameError(tr("Switch list sync on first."))
        return sync

    async def _connect(self, typed: str) -> None:
        address, old = Address.read(typed), self._link.address
        # The same certificate at a new address is the same server, on a network that renumbers.
        same = old and (address == old or (address.pin and address.pin == old.pin))
        if self._link.session and not same:
            raise GameError(tr("Sign out before changing to another server."))
        health = await result_of(Api(self._env.transport, address).health())
        if health.api < API:
            raise GameError(tr("That server is too old for this game."))
        self._link.point_at(typed, address)

    async def _enter(self, ask: Callable[[Api], Future[SignedIn]]) -> None:
        env, link = self._env, self._link
        answer = await result_of(ask(link.api()))
        login = Login(account=answer.account, name=answer.name, token=answer.token)
        old = link.session
        same = old is not None and old.login.account == answer.account
        link.hold_recovery_code(answer.recovery_code or (link.recovery_code if same else None))
        if old and same:
            login, files = old.login.model_copy(update={"token": answer.token}), old.files
        else:
            loading = env.worker.ask(lambda: AccountFiles.load(env, answer.account))
            files = await result_of(loading)
        # The same name under a new id: the server has lost the account, and the player has not.
        again = old and old.login.name.casefold() == answer.name.casefold()
        own = link.saves.value if again else link.saves.device.value
        way = settle_in(files, answer.save, own, env.unix_ms())
        if way is FirstSync.UPLOADED:
            bring_records(files, self._local.records, own)
        self._revoke_token()
        link.enter(login, files)
        self._latest = replace(self._latest, first_sync=way)

    async def _sign_out(self, keep_progress: bool) -> None:
        session = self._session()
        await session.catch_up()
        if session.files.has_unsent_progress:
            self._env.worker.notify(
                tr("Some progress has not reached the server. It will when you next sign in here.")
            )
        if keep_progress:
            self._link.saves.keep_on_device()
        self._revoke_token()
        self._link.leave()

    def _revoke_token(self) -> None:
        if session := self._link.session:
            session.api.sign_out()

    async def _change_password(self, old: str, new: str) -> None:
        await result_of(self._session().api.change_password(old, checked_password(new)))

    async def _renew_recovery_code(self, password: str) -> None:
        try:
            answer = await result_of(self._session().api.renew_recovery_code(password))
        except RefusalError as refusal:
            if refusal.code == "not-found":
                raise GameError(tr("This server is too old to make a new code.")) from None
            raise
        self._link.hold_recovery_code(answer.recovery_code)

    async def _delete(self, password: str, keep_progress: bool) -> None:
        await result_of(self._session().api.delete_account(password))
        if keep_progress:
            self._link.saves.keep_on_device()
        self._link.leave(erasing=True)

    async def _export(self, path: Path | None) -> None:
        session = self._session()
        await session.catch_up()
        export = await result_of(session.api.export())
        stamp = f"{local_time(self._env.unix_ms()):%Y%m%d-%H%M%S}"
        target = path or self._env.folder.root / f"account-{stamp}.json"
        await result_of(self._env.worker.ask(lambda: _write_export(export, target)))
        self._latest = replace(self._latest, exported=target)

    async def _list_backups(self, kind: Kind) -> None:
        sync = self._sync(kind)
        found = await result_of(self._session().api.backups(kind))
        backups = await result_of(self._env.worker.ask(lambda: _summaries(sync, found)))
        self._latest = replace(self._latest, backups=backups)

    async def _restore(self, backup: KeptBackup) -> None:
        session = self._session()
        await session.catch_up()
        await result_of(session.api.restore(backup.kind, backup.id))
        await session.catch_up()


def _summaries(sync: Sync[Any], found: Backups) -> tuple[KeptBackup, ...]:
    side = sync.side
    return tuple(
        KeptBackup(side.kind, b.id, side.summary(sync.read(b.body), local_time(b.saved_at)))
        for b in found.backups
    )


def _write_export(export: Export, path: Path) -> None:
    text = json.dumps(export.model_dump(mode="json"), indent=1, ensure_ascii=False)
    with writing(path, message("The export cannot be written to {path} ({cause}).")):
        write_privately(path, text.encode())
