"""Scores and achievements on their way to the server. They wait on disk until it has them."""

from collections.abc import Callable

from tasksorter.app.online.environment import Environment, RetrySchedule
from tasksorter.app.online.flows import FlowRunner, result_of
from tasksorter.app.records import Entry, LocalServices, Records
from tasksorter.client.api import Api
from tasksorter.client.transport import RefusalError
from tasksorter.errors import GameError

_FINAL = ("not-listed", "other-content", "not-found", "too-large", "bad-request")


class Outbox(LocalServices):
    """Only each board's best is worth sending, so it waits in the shape of the local records."""

    def strike(self, badges: tuple[str, ...] = (), entry: Entry | None = None) -> None:
        def without(records: Records) -> Records:
            return Records(
                achievements=tuple(a for a in records.achievements if a not in badges),
                boards={name: kept for name, kept in records.boards.items() if kept != entry},
            )

        self._store.change(without)


class OutboxSender:
    """Empties an outbox, and tries again later when it cannot."""

    def __init__(
        self, env: Environment, api: Api, outbox: Outbox, on_trouble: Callable[[GameError], None]
    ) -> None:
        self._env, self._api, self._outbox = env, api, outbox
        self._on_trouble = on_trouble
        self._runner = FlowRunner()
        self._schedule = RetrySchedule(env)
        self._failing = False

    @property
    def pending(self) -> bool:
        """There is something to send, and no reason yet to think that it will not go."""
        records = self._outbox.records
        return bool(records.boards or records.achievements) and not self._failing

    def now(self) -> None:
        self._failing = False

    def update(self) -> None:
        if self._failing and self._schedule.due:
            self.now()
        if self.pending and not self._runner.busy:
            self._runner.start(self._deliver())
        self._runner.update()

    def stop(self) -> None:
        self._runner.cancel()
        self._failing = True

    async def _deliver(self) -> None:
        records = self._outbox.records
        try:
            for entry in records.boards.values():
                await self._submit(entry)
                self._outbox.strike(entry=entry)
            if records.achievements:
                await result_of(self._api.unlock(records.achievements))
                self._outbox.strike(records.achievements)
            self._schedule.succeeded()
        except GameError as error:
            self._failing = True
            self._schedule.begin()
            self._schedule.failed()
            self._on_trouble(error)

    async def _submit(self, entry: Entry) -> None:
        try:
            await result_of(self._api.submit(entry.replay))
        except RefusalError as refusal:
            if refusal.code not in _FINAL:
                raise
            self._env.worker.notify(str(refusal))
