"""My List while the game is open: edits with undo, each saved at once."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, time
from pathlib import Path
from threading import RLock

from tasksorter.app.clock import Seconds
from tasksorter.app.repeating import ticked, week_of
from tasksorter.app.store import Store
from tasksorter.app.sync_points import RESET, SYNCED_LIST, Synced
from tasksorter.app.worker import Worker
from tasksorter.language import tr
from tasksorter.protocol.my_list import new_task_id
from tasksorter.rules.agenda import is_open
from tasksorter.rules.cards import Box
from tasksorter.rules.list_merge import Merge, deleting, merging
from tasksorter.rules.my_list import (
    LONGEST_NAME,
    Amend,
    AmendEach,
    Edit,
    Entry,
    MyList,
    Task,
    adding,
    dating,
    one_line,
    placing,
    task_text,
    unticking,
)

UNDO_STEPS = 100
_LOOK_EVERY_SECONDS = 0.5
_READ_FIELDS = ("text", "due", "time", "repeat")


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
        self._counted: tuple[MyList, date, int, int] | None = None

    @property
    def value(self) -> MyList:
        return self._store.value.value

    def due_soon(self, today: date) -> int:
        """How many Do Later tasks are waiting to be sorted again."""
        return self._counts(today)[0]

    def for_today(self, today: date) -> int:
        """How many tasks are planned or due for today, or late."""
        return self._counts(today)[1]

    def _counts(self, today: date) -> tuple[int, int]:
        """Kept until the list or the day changes, because Home asks every frame."""
        my_list = self.watch(_LOOK_EVERY_SECONDS)
        if not self._counted or self._counted[0] is not my_list or self._counted[1] != today:
            for_today = sum(map(is_open, week_of(my_list, today)[today]))
            self._counted = my_list, today, len(my_list.coming_due(today)), for_today
        return self._counted[2:]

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

    def add(
        self,
        text: str,
        due: date | None = None,
        box: Box | None = None,
        planned: date | None = None,
    ) -> Task:
        with self._lock:
            edit = adding(self.value, [Entry(text, due, box=box, planned=planned)], new_task_id)
            self._make(edit)
        return edit.tasks[0]

    def read_dates(self, tasks: Sequence[Task], today: date) -> tuple[Task, ...]:
        """Takes the days, times and repeats out of their words, as a step that can be undone.

        Returns those that had any, as they are now.
        """
        from tasksorter.exchange.plain_dates import read_plain

        readings = ((task, read_plain(task.entry, today)) for task in tasks if not task.done)
        changes = {
            task.id: {name: getattr(read, name) for name in _READ_FIELDS} | {"planned": None}
            for task, read in readings
            if read.due != task.due
        }
        self._make(AmendEach(changes))
        return tuple(task for task in self.value.tasks if task.id in changes)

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

    def import_entries(self, entries: Sequence[Entry], file_name: str = "") -> Merge:
        """Adds the entries that are new, and updates the tasks that the others match."""
        with self._lock:
            merge = merging(self.value, entries, new_task_id, file_name)
            self._make(merge.edit)
        return merge

    def reword(self, task_id: str, text: str) -> None:
        self._make(Amend(task_id, {"text": task_text(text)}))

    def set_due(self, task_id: str, due: date | None) -> None:
        if task := self.value.by_id.get(task_id):
            self._make(dating(task, due))

    def set_time(self, task_id: str, at: time | None, today: date) -> None:
        """A task with no date becomes due today."""
        if task := self.value.by_id.get(task_id):
            self._make(Amend(task_id, {"time": at, "due": task.due or (at and today)}))

    def set_repeat(self, task_id: str, rule: str | None, due: date | None) -> None:
        """`due` is its first day. A ticked task that is made to repeat is open again."""
        reopened = {"done": False, "series": None} if rule else {}
        self._make(Amend(task_id, {"repeat": rule, "due": due} | reopened))

    def plan(self, task_id: str, day: date | None) -> bool:
        """Returns whether that changed anything."""
        return self._make(Amend(task_id, {"planned": day}))

    def give_to(self, task_id: str, who: str) -> bool:
        """Returns whether that changed anything."""
        return self._make(Amend(task_id, {"who": one_line(who)[:LONGEST_NAME] or None}))

    def tick(self, task_id: str, done: bool = True, today: date = date.min) -> None:
        """Ticking a repeating task brings its next, on or after `today`."""
        with self._lock:
            my_list = self.value
            if (task := my_list.by_id.get(task_id)) and task.done != done:
                self._make(ticked(my_list, task, today) if done else unticking(my_list, task))

    def place(self, task_id: str, box: Box | None, today: date) -> bool:
        """Returns whether that changed anything, and so whether there is anything to undo."""
        task = self.value.by_id.get(task_id)
        return task is not None and self._make(placing(task, box, today))

    def delete(self, task_id: str) -> None:
        if task := self.value.by_id.get(task_id):
            self._make(deleting([task]))

    def clear_ticked(self) -> int:
        done = [task for task in self.value.tasks if task.done]
        self._make(deleting(done))
        return len(done)

    def erase(self) -> None:
        """Deletes every task. It cannot be undone."""
        with self._lock:
            self._store.change(lambda _: Synced(MyList(), RESET))
            self._undos.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def last_step(self) -> object:
        """Stays the same object for as long as `undo` would reverse the same edit."""
        return self._undos[-1] if self._undos else None

    def undo(self) -> bool:
        """Returns whether there was anything to undo."""
        with self._lock:
            if not self._undos:
                return False
            edit = self._undos[-1]
            before = self.value
            before.check_room(max(0, len(edit.apply(before).tasks) - len(before.tasks)))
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
