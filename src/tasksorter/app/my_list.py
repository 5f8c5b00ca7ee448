"""My List while the game is open: edits with undo, each saved at once."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from threading import RLock

from tasksorter.app.clock import Seconds
from tasksorter.app.store import Store
from tasksorter.app.sync_points import RESET, SYNCED_LIST, Synced
from tasksorter.app.worker import Worker
from tasksorter.language import tr
from tasksorter.protocol.my_list import new_task_id
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import (
    Add,
    Amend,
    Edit,
    Entry,
    MyList,
    Remove,
    Task,
    adding,
    dating,
    importing,
    placing,
    task_text,
)

UNDO_STEPS = 100
_LOOK_EVERY_SECONDS = 0.5


class ListEditor:
    """Edits one player's list, from any thread. An edit to a deleted task does nothing.

    Undo reverses one edit and never restores a whole list, so other programs' edits survive it.
    """

    def __init__(self, path: Path, worker: Worker, seconds: Seconds) -> None:
        self._store = Store(path, SYNCED_LIST, worker)
        self._seconds = seconds
        self._lock = RLock()
        self._undos: deque[Edit] = deque(maxlen=UNDO_STEPS)
        self._looked_at = seconds()
        self._polled = self.value

    @property
    def value(self) -> MyList:
        return self._store.value.value

    def due_soon(self, today: date) -> int:
        """How many Do Later tasks are waiting to be sorted again."""
        return len(self.value.coming_due(today))

    def watch(self, every_seconds: float) -> MyList:
        """Returns the list, and this often checks whether another program has changed its file."""
        if self._seconds() - self._looked_at >= every_seconds:
            self._looked_at = self._seconds()
            self._store.reload()
        return self.value

    def poll(self) -> bool:
        """Call it every frame. True when anything has changed the list since the last call."""
        before, self._polled = self._polled, self.watch(_LOOK_EVERY_SECONDS)
        return before is not self._polled and before != self._polled

    def add(self, text: str, due: date | None = None, box: Box | None = None) -> Task:
        with self._lock:
            edit = adding(self.value, [Entry(text, due, box=box)], new_task_id)
            self._make(edit)
        return edit.tasks[0]

    def paste(self, text: str) -> tuple[Task, ...]:
        """Adds a task for each line. Bullets and tick boxes are read as in a file."""
        from tasksorter.content.files import blaming
        from tasksorter.exchange.lists.formats import read_pasted

        with blaming(tr("the pasted text")):
            entries = read_pasted(text)
        with self._lock:
            edit = adding(self.value, entries, new_task_id)
            self._make(edit)
        return edit.tasks

    def bring_in(self, entries: Sequence[Entry]) -> tuple[Task, ...]:
        """Adds the entries that are not in the list already."""
        with self._lock:
            edit = importing(self.value, entries, new_task_id)
            self._make(edit)
        return edit.tasks

    def reword(self, task_id: str, text: str) -> None:
        self._make(Amend(task_id, {"text": task_text(text)}))

    def set_due(self, task_id: str, due: date | None) -> None:
        if task := self.value.by_id.get(task_id):
            self._make(dating(task, due))

    def tick(self, task_id: str, done: bool = True) -> None:
        self._make(Amend(task_id, {"done": done}))

    def place(self, task_id: str, box: Box | None, today: date) -> bool:
        """Returns whether that changed anything, and so whether there is anything to undo."""
        task = self.value.by_id.get(task_id)
        return task is not None and self._make(placing(task, box, today))

    def delete(self, task_id: str) -> None:
        self._make(Remove(frozenset([task_id])))

    def clear_ticked(self) -> int:
        ticked = frozenset(task.id for task in self.value.tasks if task.done)
        self._make(Remove(ticked))
        return len(ticked)

    def erase(self) -> None:
        """Deletes every task. It cannot be undone."""
        with self._lock:
            self._store.change(lambda _: Synced(MyList(), RESET))
            self._undos.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    def undo(self) -> bool:
        """Returns whether there was anything to undo."""
        with self._lock:
            if not self._undos:
                return False
            edit = self._undos[-1]
            if isinstance(edit, Add):
                self.value.check_room(len(edit.tasks))
            self._undos.pop()
            self._apply(edit)
            return True

    def flush(self) -> None:
        self._store.flush()

    def _make(self, edit: Edit) -> bool:
        with self._lock:
            before = self.value
            changes = edit.apply(before) != before
            if changes:
                self._undos.append(edit.inverse(before))
                self._apply(edit)
            return changes

    def _apply(self, edit: Edit) -> None:
        self._store.change(lambda old: replace(old, value=edit.apply(old.value)))
