"""Sends scores and achievements. Each stays in the outbox file until the server has it."""

from collections.abc import Callable

from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import ScheduledRunner, result_of
from tasksorter.app.records import Entry, RecordBook
from tasksorter.client.api import Api
from tasksorter.client.transport import RefusalError
from tasksorter.errors import GameError

# Refusals that a retry would only repeat.
_FINAL = ("not-listed", "other-content", "not-found", "too-large", "bad-request")


class OutboxSender:
    """Empties an outbox, and tries again later when it cannot."""

    def __init__(
        self, env: Environment, api: Api, outbox: RecordBook, on_error: Callable[[GameError], None]
    ) -> None:
        self._env, self._api, self._outbox = env, api, outbox
        self._on_error = on_error
        self._runner = ScheduledRunner(env)
        self._failing = False

    @property
    def pending(self) -> bool:
        """There is something to send, and it is not waiting for a retry."""
        records = self._outbox.value
        return bool(records.boards or records.achievements) and not self._failing

    def retry(self) -> None:
        self._failing = False

    def update(self) -> None:
        if self._failing and self._runner.due:
            self.retry()
        if self.pending and not self._runner.busy:
            self._runner.start(self._deliver())
        self._runner.update()

    def stop(self) -> None:
        self._runner.cancel()
        self._failing = True

    async def _deliver(self) -> None:
        records = self._outbox.value
        try:
            for entry in records.boards.values():
                await self._submit(entry)
                self._outbox.remove(entry=entry)
            if records.achievements:
                await result_of(self._api.unlock(records.achievements))
                self._outbox.remove(records.achievements)
            self._runner.succeeded()
        except GameError as error:
            self._failing = True
            self._runner.failed()
            self._on_error(error)

    async def _submit(self, entry: Entry) -> None:
        try:
            await result_of(self._api.submit(entry.replay))
        except RefusalError as refusal:
            if refusal.code not in _FINAL:
                raise
            self._env.player.worker.notify(str(refusal))
