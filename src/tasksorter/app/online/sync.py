"""Syncing a document with the server. If both copies have changed, the player picks one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Generic, TypeVar

from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import ScheduledRunner, on_worker, result_of
from tasksorter.app.online.local_copies import LocalCopy
from tasksorter.app.sync_points import Synced, SyncPoint, digest_of
from tasksorter.client.api import Api
from tasksorter.client.transport import NoAnswerError, RefusalError
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.api import Stored, Upload, Uploaded
from tasksorter.protocol.backups import OfferedBackup, is_routine, loses_something
from tasksorter.protocol.documents import Json, NewerFormatError
from tasksorter.rules.my_list import MyList
from tasksorter.rules.profile import Profile

T = TypeVar("T", bound=Profile | MyList)

_ATTEMPTS = 3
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
class Summary:
    """Enough to tell two versions apart: stars and coins of a save, or tasks of a list."""

    when: datetime
    stars: int = 0
    coins: int = 0
    tasks: int = 0

    @classmethod
    def of(cls, value: Profile | MyList, unix_ms: int) -> "Summary":
        if isinstance(value, MyList):
            return cls(local_time(unix_ms), tasks=len(value.tasks))
        return cls(local_time(unix_ms), value.stars(), value.coins)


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
    """Syncs one document, by comparing both copies with the last that they agreed on.

    If only one has changed, it replaces the other. If both have, `state` shows a conflict until
    `pick`. A version that is replaced is backed up on the server if anything would be lost.
    """

    def __init__(
        self, env: Environment, api: Api, local: LocalCopy[T], on_error: Callable[[GameError], None]
    ) -> None:
        self.state = SyncState()
        self.local = local
        self._env, self._api, self._on_error = env, api, on_error
        self._runner = ScheduledRunner(env)
        self._shown: tuple[int, int] | None = None  # the server's version in the conflict
        self._pick: tuple[Pick, tuple[int, int] | None] | None = None
        self.stale = True  # something has changed since the last sync began

    @property
    def pending(self) -> bool:
        return self.stale or self._runner.busy

    @property
    def failed(self) -> bool:
        return self.state.status is Status.FAILED

    def sync_now(self) -> None:
        self.stale = True
        self._runner.due_within(0)

    def pick(self, pick: Pick) -> None:
        """The other version is kept on the server as a backup."""
        if self.state.conflict:
            self._pick = (pick, self._shown)
            self.state = replace(self.state, status=Status.WORKING, problem=None)
            self.sync_now()

    def update(self) -> None:
        if self.local.has_changed():
            self.stale = True
            self._runner.due_within(self._env.timings.upload_after)
            if self.state.status is Status.SAVED:
                self.state = SyncState()
        if self._runner.due:
            self.stale = False
            self._runner.start(self._run())
        self._runner.update()

    def stop(self, problem: str | None = None) -> None:
        self._runner.cancel()
        self.stale = False
        self.state = SyncState(Status.FAILED, problem=problem)

    def parse(self, body: Json) -> T:
        try:
            return self.local.document.from_json(body)
        except NewerFormatError:
            refusal = tr("The server's copy is from a newer Task Sorter. Update it.")
            raise GameError(refusal) from None
        except GameError:
            raise NoAnswerError(tr("The server's copy cannot be read.")) from None

    async def _run(self) -> None:
        pick, self._pick = self._pick, None
        try:
            for _ in range(_ATTEMPTS):
                if state := await self._step(pick):
                    self._runner.succeeded()
                    self.state = SyncState() if self.stale and not state.conflict else state
                    return
            raise NoAnswerError(tr("The server's copy keeps changing."))
        except GameError as error:
            self._runner.failed()
            self.state = replace(self.state, status=Status.FAILED, problem=str(error))
            self._on_error(error)

    async def _step(self, pick: tuple[Pick, tuple[int, int] | None] | None) -> SyncState | None:
        """Returns None if either copy changed meanwhile, and the step must be repeated."""
        stored = await result_of(self._api.fetch(self.local.kind))
        held = await self.local.read()
        ours, theirs = await on_worker(self._env, lambda: self._both(held, stored))
        point, version = held.point, (stored.revision, stored.saved_at)
        if theirs is None:
            return await self._upload(held, ours, stored)
        if theirs.digest == ours.digest:
            if (agreed := SyncPoint(*version, ours.digest)) != point:
                await self._swap(held, replace(held, point=agreed))
            return SyncState(Status.SAVED)
        only_ours_changed = version == (point.revision, point.saved_at)
        if only_ours_changed or theirs.digest in point.sent:  # or theirs is an upload of ours
            restored = await self._restore_dropped_fields(held, theirs)
            return None if restored else await self._upload(held, ours, stored)
        if not point.digest and ours.value == self.local.document.empty:  # new, and never synced
            return await self._adopt(held, theirs, stored)
        # A revision that has not gone up means a server restored from an old copy.
        only_theirs_changed = ours.digest == point.digest and stored.revision > point.revision
        if only_theirs_changed:
            # The server may not have our version: it can have been emptied or restored since.
            if loses_something(ours.value, theirs.value):
                routine = is_routine(ours.value, theirs.value)
                await self._back_up(ours, point.saved_at, routine=routine)
            return await self._adopt(held, theirs, stored)
        if pick == (Pick.HERE, version):
            return await self._upload(held, ours, stored, picked=True)
        if pick == (Pick.THERE, version):
            await self._back_up(ours, held.changed_at, routine=False)
            await self.local.on_server_picked()
            return await self._adopt(held, theirs, stored)
        self._shown = version
        here = Summary.of(ours.value, held.changed_at)
        there = Summary.of(theirs.value, stored.saved_at)
        return SyncState(Status.CONFLICT, Conflict(here, there))

    async def _restore_dropped_fields(self, held: Synced[T], theirs: _Version[T]) -> bool:
        """Version 0.1.0 drops newer fields when it edits our copy. Returns whether it had."""
        saw_all = theirs.digest in (held.point.digest, *held.point.sent)
        whole = self.local.to_upload(held.value, theirs.value, saw_all=saw_all)
        if dropped := whole != held.value:
            await self._swap(held, replace(held, value=whole))
        return dropped

    def _both(self, held: Synced[T], stored: Stored) -> tuple[_Version[T], _Version[T] | None]:
        theirs = None if stored.body is None else self._version(self.parse(stored.body))
        return self._version(held.value), theirs

    def _version(self, value: T) -> _Version[T]:
        body = self.local.document.to_json(value)
        return _Version(value, self.local.marked(body), digest_of(body))

    async def _upload(
        self, held: Synced[T], ours: _Version[T], stored: Stored, *, picked: bool = False
    ) -> SyncState | None:
        sent = tuple(dict.fromkeys((*held.point.sent, ours.digest)))[-_SENT_KEPT:]
        sending = replace(held.point, sent=sent)
        if not await self._swap(held, replace(held, point=sending)):
            return None
        # The server backs up what an upload loses. One on version 0.1.0 does so only when asked.
        keep_replaced = picked or ours.value == self.local.document.empty
        upload = Upload(base=stored.revision, body=ours.body, keep_replaced=keep_replaced)
        try:
            done: Uploaded = await result_of(self._api.upload(self.local.kind, upload))
        except RefusalError as refusal:
            await self.local.update(lambda now: now.with_point(held.point, only_from=sending))
            if refusal.code == "conflict":
                return None
            raise
        agreed = SyncPoint(done.revision, done.saved_at, ours.digest)
        await self.local.update(lambda now: now.with_point(agreed, only_from=sending))
        return SyncState(Status.SAVED)

    async def _back_up(self, ours: _Version[T], saved_at: int, *, routine: bool) -> None:
        backup = OfferedBackup(body=ours.body, saved_at=saved_at, routine=routine)
        await result_of(self._api.back_up(self.local.kind, backup))

    async def _adopt(
        self, held: Synced[T], theirs: _Version[T], stored: Stored
    ) -> SyncState | None:
        point = SyncPoint(stored.revision, stored.saved_at, theirs.digest)
        value = await on_worker(
            self._env, lambda: self.local.to_adopt(held.value, theirs.value, stored.body or {})
        )
        adopted = await self._swap(held, Synced(value, point, stored.saved_at))
        return SyncState(Status.SAVED) if adopted and value == theirs.value else None

    async def _swap(self, expected: Synced[T], new: Synced[T]) -> bool:
        """Replaces the local copy, unless it is no longer as `expected`."""
        was = (expected.value, expected.point)
        return new is await self.local.update(
            lambda now: new if (now.value, now.point) == was else now
        )


def local_time(unix_ms: int) -> datetime:
    # Windows cannot convert the first hours of 1970.
    return datetime.fromtimestamp(max(unix_ms / 1000, timedelta(days=2).total_seconds()))
