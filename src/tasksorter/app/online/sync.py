"""Keeps one document in step with the server. Where both have changed, the player picks."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Generic, TypeVar

from tasksorter.app.online.environment import Environment, RetrySchedule
from tasksorter.app.online.flows import FlowRunner, result_of
from tasksorter.app.online.local_copies import Side, Summary
from tasksorter.app.sync_points import Held, SyncPoint, digest_of
from tasksorter.client.api import Api
from tasksorter.client.transport import NoAnswerError, RefusalError
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.api import Stored, Upload, Uploaded
from tasksorter.protocol.backups import OfferedBackup, is_routine, loses_something
from tasksorter.protocol.documents import Json, NewerFormatError

T = TypeVar("T")

_RACES = 3
_SENT_KEPT = 20


class Status(StrEnum):
    WORKING = "working"
    SAVED = "saved"
    CONFLICT = "conflict"
    FAILED = "failed"  # and will be tried again


class Pick(StrEnum):
    HERE = "here"
    THERE = "there"


@dataclass(frozen=True)
class Conflict:
    here: Summary
    there: Summary


@dataclass(frozen=True)
class SyncState:
    status: Status = Status.WORKING
    conflict: Conflict | None = None
    problem: str | None = None


@dataclass(frozen=True)
class _Version(Generic[T]):
    value: T
    body: Json
    digest: str


class Sync(Generic[T]):
    def __init__(
        self, env: Environment, api: Api, side: Side[T], on_trouble: Callable[[GameError], None]
    ) -> None:
        self.state = SyncState()
        self.side = side
        self._env, self._api, self._on_trouble = env, api, on_trouble
        self._runner = FlowRunner()
        self._schedule = RetrySchedule(env)
        self._shown: tuple[int, int] | None = None  # the server's version in the conflict
        self._pick: tuple[Pick, tuple[int, int] | None] | None = None
        self._stale = True

    @property
    def pending(self) -> bool:
        return self._stale or self._runner.busy

    def now(self) -> None:
        self._stale = True
        self._schedule.within(0)

    def hurry(self) -> None:
        if self._stale:
            self.now()

    def pick(self, pick: Pick) -> None:
        """The other version is kept on the server as a backup."""
        if self.state.conflict:
            self._pick = (pick, self._shown)
            self.state = replace(self.state, status=Status.WORKING, problem=None)
            self.now()

    def update(self) -> None:
        if self.side.has_changed():
            self._stale = True
            self._schedule.within(self._env.timings.upload_after)
            if self.state.status is Status.SAVED:
                self.state = SyncState()
        if self._schedule.due and not self._runner.busy:
            self._schedule.begin()
            self._stale = False
            self._runner.start(self._run())
        self._runner.update()

    def stop(self, problem: str | None = None) -> None:
        self._runner.cancel()
        self._stale = False
        self.state = SyncState(Status.FAILED, problem=problem)

    def read(self, body: Json) -> T:
        try:
            return self.side.document.from_json(body)
        except NewerFormatError:
            raise GameError(
                tr("The server's copy is from a newer FlowRunner Sorter. Update it.")
            ) from None
        except GameError:
            raise NoAnswerError(tr("The server's copy cannot be read.")) from None

    async def _run(self) -> None:
        pick, self._pick = self._pick, None
        try:
            for _ in range(_RACES):
                if state := await self._step(pick):
                    self._schedule.succeeded()
                    self.state = SyncState() if self._stale and not state.conflict else state
                    return
            raise NoAnswerError(tr("The server's copy keeps changing."))
        except GameError as error:
            self._schedule.failed()
            self.state = replace(self.state, status=Status.FAILED, problem=str(error))
            self._on_trouble(error)

    async def _step(self, pick: tuple[Pick, tuple[int, int] | None] | None) -> SyncState | None:
        """None when someone changed something meanwhile, and it must all be looked at again."""
        stored = await result_of(self._api.fetch(self.side.kind))
        held = await self.side.read()
        ours, theirs = await result_of(self._env.worker.ask(lambda: self._both(held, stored)))
        mark, version = held.mark, (stored.revision, stored.saved_at)
        if theirs and theirs.digest == ours.digest:
            if (agreed := SyncPoint(*version, ours.digest)) != mark:
                await self.side.swap(held, replace(held, mark=agreed))
            return SyncState(Status.SAVED)
        if not theirs or version == (mark.revision, mark.saved_at) or theirs.digest in mark.sent:
            # The server backs up what an upload loses. An older server does so only when asked.
            emptied = ours.value == self.side.document.empty
            return await self._upload(held, ours, stored, keep_replaced=emptied)
        blank = not mark.digest and ours.value == self.side.document.empty
        # A revision that has not gone up means a server restored from an old copy.
        if blank or (ours.digest == mark.digest and stored.revision > mark.revision):
            # The server may not have this version: it can have been emptied or restored since.
            if not blank and loses_something(ours.value, theirs.value):
                routine = is_routine(ours.value, theirs.value)
                await self._back_up(ours, mark.saved_at, routine=routine)
            return await self._adopt(held, theirs, stored)
        if pick == (Pick.HERE, version):
            return await self._upload(held, ours, stored, keep_replaced=True)
        if pick == (Pick.THERE, version):
            await self._back_up(ours, held.changed_at, routine=False)
            return await self._adopt(held, theirs, stored)
        self._shown = version
        here = self.side.summary(ours.value, local_time(held.changed_at))
        there = self.side.summary(theirs.value, local_time(stored.saved_at))
        return SyncState(Status.CONFLICT, Conflict(here, there))

    def _both(self, held: Held[T], stored: Stored) -> tuple[_Version[T], _Version[T] | None]:
        theirs = None if stored.body is None else self._version(self.read(stored.body))
        return self._version(held.value), theirs

    def _version(self, value: T) -> _Version[T]:
        body = self.side.document.to_json(value)
        return _Version(value, body, digest_of(body))

    async def _upload(
        self, held: Held[T], ours: _Version[T], stored: Stored, *, keep_replaced: bool
    ) -> SyncState | None:
        sent = tuple(dict.fromkeys((*held.mark.sent, ours.digest)))[-_SENT_KEPT:]
        sending = replace(held.mark, sent=sent)
        if not await self.side.swap(held, replace(held, mark=sending)):
            return None
        upload = Upload(base=stored.revision, body=ours.body, keep_replaced=keep_replaced)
        try:
            done: Uploaded = await result_of(self._api.upload(self.side.kind, upload))
        except RefusalError as refusal:
            await self.side.mark(sending, held.mark)
            if refusal.code == "conflict":
                return None
            raise
        await self.side.mark(sending, SyncPoint(done.revision, done.saved_at, ours.digest))
        return SyncState(Status.SAVED)

    async def _back_up(self, ours: _Version[T], saved_at: int, *, routine: bool) -> None:
        backup = OfferedBackup(body=ours.body, saved_at=saved_at, routine=routine)
        await result_of(self._api.back_up(self.side.kind, backup))

    async def _adopt(self, held: Held[T], theirs: _Version[T], stored: Stored) -> SyncState | None:
        mark = SyncPoint(stored.revision, stored.saved_at, theirs.digest)
        adopted = await self.side.swap(held, Held(theirs.value, mark, stored.saved_at))
        return SyncState(Status.SAVED) if adopted else None


def local_time(unix_ms: int) -> datetime:
    # Windows cannot convert the first hours of 1970.
    return datetime.fromtimestamp(max(unix_ms / 1000, timedelta(days=2).total_seconds()))
