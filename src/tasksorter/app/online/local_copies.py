"""This device's side of each document that is kept in step with the server."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Protocol, TypeVar

from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import result_of
from tasksorter.app.progress import Saves
from tasksorter.app.store import Store
from tasksorter.app.sync_points import KEPT_APART, MARKED_LIST, Held, SyncPoint
from tasksorter.errors import GameError
from tasksorter.language import message
from tasksorter.protocol.api import Kind
from tasksorter.protocol.documents import Document
from tasksorter.protocol.my_list import MY_LIST
from tasksorter.protocol.save import SAVE
from tasksorter.rules.my_list import MyList
from tasksorter.rules.profile import Profile
from tasksorter.storage.document_file import DocumentFile
from tasksorter.storage.folder import DataFolder
from tasksorter.validation import Schema, validated

T = TypeVar("T")


@dataclass(frozen=True)
class Summary:
    """Enough to tell two versions apart: stars and coins of a save, or tasks of a list."""

    when: datetime
    stars: int = 0
    coins: int = 0
    tasks: int = 0


class Side(Protocol[T]):
    kind: Kind
    document: Document[T]

    def has_changed(self) -> bool:
        """Since it was last asked. It is asked every frame."""

    async def read(self) -> Held[T]: ...

    async def mark(self, expected: SyncPoint, mark: SyncPoint) -> None:
        """Replace the mark, unless it is no longer the expected one."""

    async def swap(self, expected: Held[T], new: Held[T]) -> bool:
        """Replace the value and its mark, unless either has just changed."""

    def summary(self, value: T, when: datetime) -> Summary: ...


def _same(one: Held[T], other: Held[T]) -> bool:
    return (one.value, one.mark) == (other.value, other.mark)


class SaveSide:
    kind, document = Kind.SAVE, SAVE

    def __init__(self, saves: Saves, store: Store[Held[Profile]]) -> None:
        self._saves = saves
        self._store = store
        self._seen = store.value.value

    def has_changed(self) -> bool:
        before, self._seen = self._seen, self._store.value.value
        return before is not self._seen and before != self._seen

    async def read(self) -> Held[Profile]:
        return self._store.value

    async def mark(self, expected: SyncPoint, mark: SyncPoint) -> None:
        self._store.change(lambda held: held.marked(expected, mark))

    async def swap(self, expected: Held[Profile], new: Held[Profile]) -> bool:
        if not _same(self._store.value, expected):
            return False
        self._store.change(lambda held: new if _same(held, expected) else held)
        if new.value != expected.value:
            self._seen = new.value
            self._saves.swaps += 1
        return True

    def summary(self, value: Profile, when: datetime) -> Summary:
        return Summary(when, value.stars(), value.coins)


class _SyncPointFile(Schema):
    cloud: SyncPoint


# `list-sync.json` goes with a list whose file has no mark. It is moved into that file.
_LIST_MARK = Document(
    title=message("list sync"),
    version=1,
    empty=SyncPoint(),
    read=lambda data: validated(_SyncPointFile, data).cloud,
    write=lambda mark: _SyncPointFile(cloud=mark).model_dump(mode="json"),
)


@dataclass
class _Seen:
    stamp: int | None = None
    value: MyList | None = None
    changes: int = 0


def _unmarked(held: Held[MyList]) -> Held[MyList]:
    return Held(held.value)


class ListSide:
    """It works on the list's file, as a command does, and the open list notices."""

    kind, document = Kind.LIST, MY_LIST

    def __init__(self, env: Environment, account: DataFolder, *, afresh: bool) -> None:
        """`afresh` forgets what was agreed before, since others may have used the list since."""
        self._env = env
        notify = env.worker.notify
        self._file = DocumentFile(env.folder.my_list, MARKED_LIST, notify)
        self._mark_apart = DocumentFile(account.list_mark, _LIST_MARK, notify)
        self._changes = 0
        self._looking: Future[int] | None = None
        self._look_at = 0.0
        self._seen = _Seen()  # only worker touch it
        if afresh:
            refusal = message("My List cannot be kept in step: {cause}.")
            env.worker.send(lambda: self._file.update(_unmarked), refusal)

    def has_changed(self) -> bool:
        now, before = self._env.seconds(), self._changes
        if self._looking and self._looking.done():
            self._changes, self._looking = self._looking.result(), None
        elif not self._looking and now >= self._look_at:
            self._look_at = now + self._env.timings.list_watch_every
            self._looking = self._env.worker.ask(self._count_changes)
        return before != self._changes

    async def read(self) -> Held[MyList]:
        return await self._off_frame(self._read)

    async def mark(self, expected: SyncPoint, mark: SyncPoint) -> None:
        await self._off_frame(lambda: self._file.update(lambda now: now.marked(expected, mark)))

    async def swap(self, expected: Held[MyList], new: Held[MyList]) -> bool:
        def swap() -> bool:
            return self._file.update(lambda now: new if _same(now, expected) else now) is new

        return await self._off_frame(swap)

    def summary(self, value: MyList, when: datetime) -> Summary:
        return Summary(when, tasks=len(value.tasks))

    async def _off_frame(self, job: Callable[[], T]) -> T:
        return await result_of(self._env.worker.ask(job))

    def _read(self) -> Held[MyList]:
        changed_at, held = self._changed_ns() // 10**6, self._file.load()
        if held.mark == KEPT_APART:
            apart = self._mark_apart.load()
            held = self._file.update(lambda now: now.marked(KEPT_APART, apart))
            self._mark_apart.remove()
        return replace(held, changed_at=changed_at)

    def _count_changes(self) -> int:
        """Writing a mark changes the file but not the list, and is not counted."""
        seen, stamp = self._seen, self._changed_ns()
        if stamp != seen.stamp:
            seen.stamp = stamp
            with suppress(GameError):  # the next sync reports it
                before, seen.value = seen.value, self._file.load().value
                seen.changes += before != seen.value
        return seen.changes

    def _changed_ns(self) -> int:
        with suppress(OSError):
            return max(0, self._file.path.stat().st_mtime_ns)
        return 0
