"""This device's copy of each document that is synced: the account's save, and My List."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Generic, TypeVar

from tasksorter.app.account_files import AccountFiles
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import on_worker
from tasksorter.app.repeating import with_next_repeats
from tasksorter.app.sync_points import IN_OLD_FILE, OLD_LIST_POINT, SYNCED_LIST, Synced
from tasksorter.language import message
from tasksorter.protocol.api import Kind
from tasksorter.protocol.backups import with_newer_fields
from tasksorter.protocol.documents import Document, Json
from tasksorter.protocol.my_list import (
    KEEPS_FIELDS,
    LIST_ON_SERVER,
    may_lack_fields,
    with_fields_from,
)
from tasksorter.protocol.save import SAVE
from tasksorter.rules.my_list import MyList
from tasksorter.rules.profile import Profile
from tasksorter.storage.document_file import DocumentFile

T = TypeVar("T")


class LocalCopy(ABC, Generic[T]):
    """How `Sync` reads and replaces one document on this device."""

    kind: Kind
    document: Document[T]
    _seen: T

    def has_changed(self) -> bool:
        """Since the last call. It is called every frame."""
        before, self._seen = self._seen, self._in_use()
        return before is not self._seen and before != self._seen

    @abstractmethod
    async def read(self) -> Synced[T]: ...

    @abstractmethod
    async def update(self, change: Callable[[Synced[T]], Synced[T]]) -> Synced[T]:
        """Applies `change` to the copy as it is by then, and returns the result."""

    async def on_server_picked(self) -> None:
        """The player has picked the server's version."""

    def marked(self, body: Json) -> Json:
        """`body` as it is uploaded."""
        return body

    def to_upload(self, ours: T, theirs: T, *, saw_all: bool) -> T:
        """`ours`, with any fields of `theirs` that version 0.1.0 dropped as it edited it.

        `saw_all` means that this version made the edit, so that nothing was dropped.
        """
        return with_newer_fields(ours, theirs)

    def to_adopt(self, ours: T, theirs: T, body: Json) -> T:
        """What replaces `ours` when the server has `theirs`, which it sent as `body`."""
        return theirs

    @abstractmethod
    def _in_use(self) -> T: ...


class SaveCopy(LocalCopy[Profile]):
    kind, document = Kind.SAVE, SAVE

    def __init__(self, env: Environment, files: AccountFiles) -> None:
        self._env, self._files = env, files
        self._progress, self._store = env.player.progress, files.save
        self._seen = self._in_use()

    async def read(self) -> Synced[Profile]:
        return self._store.value

    async def update(self, change: Callable[[Synced[Profile]], Synced[Profile]]) -> Synced[Profile]:
        before = self._store.value
        after = self._store.change(change)
        if after.value != before.value:
            self._seen = after.value
            self._progress.swaps += 1
        return after

    async def on_server_picked(self) -> None:
        if self._files.reset_in_doubt:
            await on_worker(self._env, self._files.history_exchange.withdraw_reset)

    def _in_use(self) -> Profile:
        return self._store.value.value


class ListCopy(LocalCopy[MyList]):
    """Reads and writes the list's file, as a command does. The open list then reloads it."""

    kind, document = Kind.LIST, LIST_ON_SERVER

    def __init__(self, env: Environment, files: AccountFiles, *, afresh: bool) -> None:
        """`afresh` drops the sync point, since another account may have used the list."""
        self._env, worker = env, env.player.worker
        self._file = DocumentFile(env.player.folder.my_list, SYNCED_LIST, worker.notify)
        self._old_point = DocumentFile(files.folder.list_mark, OLD_LIST_POINT, worker.notify)
        self._seen = env.player.my_list.value
        if afresh:
            refusal = message("My List cannot be kept in step: {cause}.")
            worker.send(lambda: self._file.update(lambda old: Synced(old.value)), refusal)

    async def read(self) -> Synced[MyList]:
        return await on_worker(self._env, self._read)

    async def update(self, change: Callable[[Synced[MyList]], Synced[MyList]]) -> Synced[MyList]:
        return await on_worker(self._env, lambda: self._file.update(change))

    def marked(self, body: Json) -> Json:
        return body | KEEPS_FIELDS

    def to_upload(self, ours: MyList, theirs: MyList, *, saw_all: bool) -> MyList:
        return ours if saw_all else with_next_repeats(with_fields_from(theirs, ours))

    def to_adopt(self, ours: MyList, theirs: MyList, body: Json) -> MyList:
        """A server on version 0.1.0 does not put dropped fields back, so this device does."""
        return with_next_repeats(
            with_fields_from(ours, theirs) if may_lack_fields(body) else theirs
        )

    def _in_use(self) -> MyList:
        return self._env.player.my_list.watch(self._env.timings.list_watch_every)

    def _read(self) -> Synced[MyList]:
        changed_at = 0
        with suppress(OSError):
            changed_at = max(0, self._file.path.stat().st_mtime_ns // 10**6)
        synced = self._file.load()
        if synced.point == IN_OLD_FILE:
            point = self._old_point.load().cloud
            synced = self._file.update(lambda now: now.with_point(point, only_from=IN_OLD_FILE))
            self._old_point.remove()
        return replace(synced, changed_at=changed_at)
