"""This device's side of each document that is kept in step with the server."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Protocol, TypeVar

from tasksorter.app.online.context import Context
from tasksorter.app.online.marks import Held, Mark
from tasksorter.app.online.saves import Saves
from tasksorter.app.online.tasks import result_of
from tasksorter.app.store import Store
from tasksorter.protocol.documents import Document
from tasksorter.protocol.my_list import MY_LIST
from tasksorter.protocol.online import Kind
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

    async def mark(self, mark: Mark) -> None: ...

    async def adopt(self, expected: T, value: T, mark: Mark) -> bool:
        """Take the server's version, unless the player has just changed this one."""

    def summary(self, value: T, when: datetime) -> Summary: ...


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

    async def mark(self, mark: Mark) -> None:
        self._store.change(lambda held: replace(held, mark=mark))

    async def adopt(self, expected: Profile, value: Profile, mark: Mark) -> bool:
        if self._store.value.value != expected:
            return False
        theirs = Held(value, mark, mark.saved_at)
        self._store.change(lambda held: theirs if held.value == expected else held)
        self._seen = value
        self._saves.swaps += 1
        return True

    def summary(self, value: Profile, when: datetime) -> Summary:
        return Summary(when, value.stars(), value.coins)


class _MarkFile(Schema):
    cloud: Mark


_LIST_MARK = Document(
    title="list sync",
    version=1,
    empty=Mark(),
    read=lambda data: validated(_MarkFile, data).cloud,
    write=lambda mark: _MarkFile(cloud=mark).model_dump(mode="json"),
)


class ListSide:
    """It works on the list's file, as a command does, and the open list notices."""

    kind, document = Kind.LIST, MY_LIST

    def __init__(self, context: Context, account: DataFolder, *, afresh: bool) -> None:
        """`afresh` forgets what was agreed before, since others may have used the list since."""
        self._context = context
        notify = context.errands.notify
        self._file = DocumentFile(context.folder.my_list, MY_LIST, notify)
        self._marks = DocumentFile(account.list_mark, _LIST_MARK, notify)
        self._stamp: int | None = None
        self._looking: Future[int] | None = None
        self._look_at = 0.0
        if afresh:
            refusal = "My List cannot be kept in step: {}."
            context.errands.send(lambda: self._marks.update(lambda _: Mark()), refusal)

    def has_changed(self) -> bool:
        now, before = self._context.seconds(), self._stamp
        if self._looking and self._looking.done():
            self._stamp, self._looking = self._looking.result(), None
        elif not self._looking and now >= self._look_at:
            self._look_at = now + self._context.timings.list_watch_every
            self._looking = self._context.errands.ask(self._changed_ns)
        return before != self._stamp

    async def read(self) -> Held[MyList]:
        return await self._off_frame(
            lambda: Held(self._file.load(), self._marks.load(), self._changed_ns() // 10**6)
        )

    async def mark(self, mark: Mark) -> None:
        await self._off_frame(lambda: self._marks.update(lambda _: mark))

    async def adopt(self, expected: MyList, value: MyList, mark: Mark) -> bool:
        def swap() -> bool:
            return self._file.update(lambda now: value if now == expected else now) is value

        if adopted := await self._off_frame(swap):
            await self.mark(mark)
        return adopted

    def summary(self, value: MyList, when: datetime) -> Summary:
        return Summary(when, tasks=len(value.tasks))

    async def _off_frame(self, errand: Callable[[], T]) -> T:
        return await result_of(self._context.errands.ask(errand))

    def _changed_ns(self) -> int:
        with suppress(OSError):
            return max(0, self._file.path.stat().st_mtime_ns)
        return 0
