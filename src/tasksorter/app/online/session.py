"""The background work of a signed-in player: syncing, and sending records."""

from tasksorter.app.account_files import AccountFiles
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import ScheduledRunner, result_of, until
from tasksorter.app.online.history_sync import HistorySync
from tasksorter.app.online.local_copies import ListCopy, SaveCopy
from tasksorter.app.online.outbox import OutboxSender
from tasksorter.app.online.sync import Sync
from tasksorter.client.api import Api
from tasksorter.client.transport import NoAnswerError, refusal_code
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.api import Kind
from tasksorter.rules.my_list import MyList
from tasksorter.rules.profile import Profile
from tasksorter.storage.connection import Login

OUT_OF_REACH = message("The server is out of reach. You can play on, and it will catch up later.")
SIGNED_OUT = message("The server has signed you out. Sign in again in Settings, Account.")


class Session:
    """Lasts from a sign-in to a sign-out. Once its token is refused it is `expired`, and idle.

    `login` changes when list sync is switched. `ServerConnection` saves it.
    """

    def __init__(self, env: Environment, api: Api, login: Login, files: AccountFiles) -> None:
        self.api, self.login, self.files = api, login, files
        self.expired = False
        self._env = env
        self.save = Sync(env, api, SaveCopy(env, files), self._report)
        self.list: Sync[MyList] | None = self._list_sync(afresh=False) if login.list_sync else None
        self.sender = OutboxSender(env, api, files.outbox, self._report)
        self.history = HistorySync(env, api, files, self.expire_if_signed_out)
        self._forgetting = ScheduledRunner(env)

    @property
    def syncs(self) -> "tuple[Sync[Profile] | Sync[MyList], ...]":
        return (self.save, self.list) if self.list else (self.save,)

    @property
    def pending(self) -> bool:
        busy = self.sender.pending or self.history.pending or self._forgetting.busy
        return not self.expired and (busy or any(sync.pending for sync in self.syncs))

    def switch_list(self, on: bool) -> None:
        """Switching off deletes the list from the server, with its backups."""
        if on == self.login.list_sync:
            return
        if self.list:
            self.list.stop()
        self.list = self._list_sync(afresh=True) if on else None
        self.login = self.login.model_copy(update={"list_sync": on, "list_to_forget": not on})
        self._forgetting.due_within(0)

    def sync_now(self) -> None:
        self.sender.retry()
        self._forgetting.due_within(0)
        self.history.sync_now()
        for sync in self.syncs:
            sync.sync_now()

    def skip_upload_delay(self) -> None:
        for sync in self.syncs:
            if sync.stale:
                sync.sync_now()
        if self.history.stale:
            self.history.sync_now()

    async def catch_up(self) -> None:
        self.sync_now()
        deadline = self._env.seconds() + self._env.timings.catching_up
        await until(lambda: not self.pending or self._env.seconds() >= deadline)

    def update(self) -> None:
        if self.expired:
            return self.stop()
        if self.login.list_to_forget and self._forgetting.due:
            self._forgetting.start(self._forget_list())
        for part in (self.sender, self._forgetting, self.save, self.history):
            part.update()
        if self.list and not self._forgetting.busy:
            self.list.update()
        return None

    def stop(self) -> None:
        self.sender.stop()
        self.history.stop()
        self._forgetting.cancel()
        for sync in self.syncs:
            sync.stop(tr(SIGNED_OUT) if self.expired else None)

    def expire_if_signed_out(self, error: GameError) -> None:
        """Call it with every failed request, as any may show that the token was revoked."""
        if refusal_code(error) == "signed-out":
            self.expired = True
            self._env.player.worker.notify(tr(SIGNED_OUT))

    def _report(self, error: GameError) -> None:
        """No screen shows a background failure, so the player gets a notice."""
        self.expire_if_signed_out(error)
        if not self.expired:
            away = isinstance(error, NoAnswerError) or refusal_code(error) == "too-many"
            self._env.player.worker.notify(tr(OUT_OF_REACH) if away else str(error))

    def _list_sync(self, *, afresh: bool) -> Sync[MyList]:
        local = ListCopy(self._env, self.files, afresh=afresh)
        return Sync(self._env, self.api, local, self._report)

    async def _forget_list(self) -> None:
        try:
            await result_of(self.api.forget(Kind.LIST))
            self.login = self.login.model_copy(update={"list_to_forget": False})
        except GameError as error:
            self._forgetting.failed()
            self._report(error)
