"""Sends an account's new history rows to the server, and fetches those of its other devices."""

from collections.abc import Callable
from functools import partial

from tasksorter.app.account_files import AccountFiles
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import ScheduledRunner, on_worker, result_of
from tasksorter.client.api import Api
from tasksorter.errors import GameError


class HistorySync:
    """A failure is tried again later, in silence.

    The save's sync already says when the server is out of reach, the history says when the disk
    is full, and an older server has no such route. Nothing is sent while a Reset is in doubt.
    """

    def __init__(
        self,
        env: Environment,
        api: Api,
        files: AccountFiles,
        on_error: Callable[[GameError], None],
    ) -> None:
        self._env, self._api, self._files, self._on_error = env, api, files, on_error
        self._exchange = files.history_exchange
        self._runner = ScheduledRunner(env)
        self._changes: int | None = None  # the history's count when the last sync began

    @property
    def stale(self) -> bool:
        return self._changes != self._exchange.history.changes and not self._files.reset_in_doubt

    @property
    def pending(self) -> bool:
        return self.stale or self._runner.busy

    def sync_now(self) -> None:
        self._changes = None
        self._runner.due_within(0)

    def update(self) -> None:
        if self.stale:
            self._runner.due_within(self._env.timings.history_after)
        if self._runner.due and not self._files.reset_in_doubt:
            self._changes = self._exchange.history.changes
            self._runner.start(self._run())
        self._runner.update()

    def stop(self) -> None:
        self._runner.cancel()
        self._changes = self._exchange.history.changes

    async def _run(self) -> None:
        try:
            more = True
            while more:
                sent = await on_worker(self._env, self._exchange.outgoing)
                if self._files.reset_in_doubt:
                    return
                answer = await result_of(self._api.exchange_history(sent.offer))
                more = await on_worker(self._env, partial(self._exchange.accept, sent, answer))
            self._runner.succeeded()
        except GameError as error:
            self._runner.failed()
            self._on_error(error)
