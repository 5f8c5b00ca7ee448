"""All that goes on in the background while someone is signed in."""

from dataclasses import dataclass

from tasksorter.app.online.environment import Environment, RetrySchedule
from tasksorter.app.online.flows import FlowRunner, result_of, until
from tasksorter.app.online.local_copies import ListSide, SaveSide
from tasksorter.app.online.outbox import Outbox, OutboxSender
from tasksorter.app.online.sync import Sync
from tasksorter.app.progress import Saves
from tasksorter.app.store import Store
from tasksorter.app.sync_points import ACCOUNT_SAVE, Held, digest_of
from tasksorter.client.api import Api
from tasksorter.client.transport import NoAnswerError, RefusalError
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.api import Kind
from tasksorter.protocol.save import SAVE
from tasksorter.rules.my_list import MyList
from tasksorter.rules.profile import Profile
from tasksorter.storage.connection import Login

OUT_OF_REACH = message("The server is out of reach. You can play on, and it will catch up later.")
SIGNED_OUT = message("The server has signed you out. Sign in again in Settings, Account.")


@dataclass(frozen=True)
class AccountFiles:
    """They stay after signing out, so that what has not gone up yet goes at the next sign-in."""

    save: Store[Held[Profile]]
    outbox: Outbox

    @classmethod
    def load(cls, env: Environment, account: str) -> "AccountFiles":
        folder = env.folder.account(account)
        save = Store(folder.save, ACCOUNT_SAVE, env.worker)
        return cls(save, Outbox(folder.outbox, env.worker))

    @property
    def has_unsent_progress(self) -> bool:
        held = self.save.value
        return digest_of(SAVE.to_json(held.value)) != held.mark.digest


class Session:
    """`login` changes with the list's switch. Its owner writes it to disk."""

    def __init__(
        self, env: Environment, api: Api, login: Login, files: AccountFiles, saves: Saves
    ) -> None:
        self.api, self.login, self.files = api, login, files
        self.expired = False
        self._env = env
        self.save = Sync(env, api, SaveSide(saves, files.save), self.trouble)
        self.list: Sync[MyList] | None = self._list_sync(afresh=False) if login.list_sync else None
        self.courier = OutboxSender(env, api, files.outbox, self.trouble)
        self._forgetting = FlowRunner()
        self._forget_schedule = RetrySchedule(env)

    @property
    def syncs(self) -> "tuple[Sync[Profile] | Sync[MyList], ...]":
        return (self.save, self.list) if self.list else (self.save,)

    @property
    def pending(self) -> bool:
        busy = self.courier.pending or self._forgetting.busy
        return not self.expired and (busy or any(sync.pending for sync in self.syncs))

    def switch_list(self, on: bool) -> None:
        """Switching off takes the list off the server, with its backups."""
        if on == self.login.list_sync:
            return
        if self.list:
            self.list.stop()
        self.list = self._list_sync(afresh=True) if on else None
        self.login = self.login.model_copy(update={"list_sync": on, "list_to_forget": not on})
        self._forget_schedule.within(0)

    def now(self) -> None:
        self.courier.now()
        self._forget_schedule.within(0)
        for sync in self.syncs:
            sync.now()

    def hurry(self) -> None:
        """A change that is waiting for others to follow it goes at once."""
        for sync in self.syncs:
            sync.hurry()

    async def catch_up(self) -> None:
        self.now()
        deadline = self._env.seconds() + self._env.timings.catching_up
        await until(lambda: not self.pending or self._env.seconds() >= deadline)

    def update(self) -> None:
        if self.expired:
            return self.stop()
        if self.login.list_to_forget and self._forget_schedule.due and not self._forgetting.busy:
            self._forget_schedule.begin()
            self._forgetting.start(self._forget_list())
        for part in (self.courier, self._forgetting, self.save):
            part.update()
        if self.list and not self._forgetting.busy:
            self.list.update()
        return None

    def stop(self) -> None:
        self.courier.stop()
        self._forgetting.cancel()
        for sync in self.syncs:
            sync.stop(tr(SIGNED_OUT) if self.expired else None)

    def note(self, error: GameError) -> None:
        """Any refusal may be the first sign that the token has been revoked."""
        if isinstance(error, RefusalError) and error.code == "signed-out":
            self.expired = True
            self._env.worker.notify(tr(SIGNED_OUT))

    def trouble(self, error: GameError) -> None:
        """Nobody is looking at what failed, so the player gets a notice, once."""
        self.note(error)
        if not self.expired:
            away = isinstance(error, NoAnswerError) or getattr(error, "code", "") == "too-many"
            self._env.worker.notify(tr(OUT_OF_REACH) if away else str(error))

    def _list_sync(self, *, afresh: bool) -> Sync[MyList]:
        folder = self._env.folder.account(self.login.account)
        side = ListSide(self._env, folder, afresh=afresh)
        return Sync(self._env, self.api, side, self.trouble)

    async def _forget_list(self) -> None:
        try:
            await result_of(self.api.forget(Kind.LIST))
            self.login = self.login.model_copy(update={"list_to_forget": False})
        except GameError as error:
            self._forget_schedule.failed()
            self.trouble(error)
