"""My List: an immutable list of the player's own tasks, and the edits that change it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import date
from datetime import time as clock_time
from functools import cached_property
from hashlib import sha256
from typing import Any, TypeAlias

from tasksorter.errors import GameError
from tasksorter.phrases import Phrase
from tasksorter.rules.cards import Box

MOST_TASKS = 5000
LONGEST_TASK = 500
NEAR_DAYS = 2
LONGEST_NAME = 40  # of `Task.who`
NEED_A_DATE = ("time", "repeat", "alarm")
OUR_IDS = "@task-sorter"  # ends the id of a task in an export

TRAY_NAMES = {
    Box.NOW: Phrase("Do Now"),
    Box.LATER: Phrase("Do Later"),
    Box.GIVE: Phrase("Give Away"),
    Box.DROP: Phrase("Drop"),
}

_BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
_HALF_CHARACTERS = re.compile(r"[\ud800-\udfff]")


@dataclass(frozen=True)
class Entry:
    """A task without an id, as it is typed, imported or exported."""

    text: str
    due: date | None = None
    done: bool = False
    box: Box | None = None
    time: clock_time | None = None  # on the wall clock, wherever the player is
    repeat: str | None = None  # an RRULE from `repeat_rule`, which starts at `due` or else today
    source: str | None = None  # its id in the program that it came from
    planned: date | None = None  # the day chosen to do it on
    who: str | None = None  # the person it was given to
    alarm: int | None = None  # minutes before it is due, or before its day begins
    stamp: str | None = field(default=None, compare=False)  # its fields when the game exported it


@dataclass(frozen=True)
class Series:
    """The repeating task that a ticked one is an occurrence of, and its rule at the time."""

    id: str
    repeat: str


@dataclass(frozen=True)
class Task:
    id: str
    text: str
    due: date | None = None
    done: bool = False
    box: Box | None = None
    origin: str | None = None  # its fingerprint when it was imported; edits keep it
    put_off: bool = False  # offered again as its date came near, and left in Do Later
    time: clock_time | None = None
    repeat: str | None = None
    source: str | None = None
    planned: date | None = None
    who: str | None = None
    alarm: int | None = None
    stamp: str | None = None  # its fields as they were in the file that it was last imported from
    file: str | None = None  # a hash of that file's name
    series: Series | None = None

    @property
    def uid(self) -> str:
        """Its id in an export."""
        return self.source or self.id + OUR_IDS

    @property
    def soonest(self) -> tuple[date, clock_time]:
        """Sorts by the day it is planned or due, whichever is first, and then by its time."""
        day = min(self.due or date.max, self.planned or date.max)
        return day, self.time if self.time and day == self.due else clock_time.max

    @property
    def entry(self) -> Entry:
        return Entry(**{f.name: getattr(self, f.name) for f in fields(Entry)})

    def is_near(self, today: date) -> bool:
        return self.due is not None and (self.due - today).days <= NEAR_DAYS


@dataclass(frozen=True)
class MyList:
    """The player's tasks. An `Edit` makes a new list, and no two tasks share an id."""

    tasks: tuple[Task, ...] = ()  # in the order added
    removed: tuple[str, ...] = ()  # marks of deleted tasks, which an import must not bring back

    @cached_property
    def by_id(self) -> Mapping[str, Task]:
        return {task.id: task for task in self.tasks}

    def pile(self, box: Box | None) -> tuple[Task, ...]:
        """None is the pile of tasks that are not sorted yet."""
        return tuple(task for task in self.tasks if task.box is box)

    def coming_due(self, today: date) -> tuple[Task, ...]:
        return tuple(task for task in self._dated_for_later if task.is_near(today))

    @cached_property
    def _dated_for_later(self) -> tuple[Task, ...]:
        return tuple(t for t in self.pile(Box.LATER) if t.due and not (t.done or t.put_off))

    @cached_property
    def plan(self) -> Mapping[Box | None, Sequence[Task]]:
        """Each pile with the soonest first, and then those with no date in the order added."""
        piles: dict[Box | None, list[Task]] = {box: [] for box in (None, *Box)}
        for task in sorted(self.tasks, key=lambda task: task.soonest):
            piles[task.box].append(task)
        return piles

    def to_sort(self, today: date) -> tuple[Task, ...]:
        """The tasks coming due, then the unsorted. If there are none, every unticked task."""
        unticked = tuple(task for task in self.tasks if not task.done)
        return self.coming_due(today) + tuple(t for t in unticked if t.box is None) or unticked

    def unseen(self, entries: Sequence[Entry]) -> list[Entry]:
        """The entries that an import would add. Each task in the list cancels one like it."""
        here = Counter(fingerprint(task) for task in self.tasks)
        here |= Counter(task.origin for task in self.tasks if task.origin)
        new = []
        for entry in entries:
            key = fingerprint(entry)
            here[key] -= 1
            if here[key] < 0:
                new.append(entry)
        return new

    def check_room(self, more: int) -> None:
        if more and len(self.tasks) + more > MOST_TASKS:
            text = Phrase("My List holds {n} tasks, and {more} more would pass the limit of {most}")
            raise GameError(Phrase(text, n=len(self.tasks), more=more, most=MOST_TASKS))


def one_line(text: str) -> str:
    """As typed, except that line breaks and other control characters become a space."""
    return _BREAKS.sub(" ", _HALF_CHARACTERS.sub("\ufffd", text)).strip()


def task_text(typed: str) -> str:
    text = one_line(typed)
    if not text:
        raise GameError(Phrase("a task needs some text"))
    if len(text) > LONGEST_TASK:
        refusal = Phrase("a task has {length} characters, over the limit of {most}")
        raise GameError(Phrase(refusal, length=len(text), most=LONGEST_TASK))
    return text


def fingerprint(task: Task | Entry) -> str:
    words = " ".join(unicodedata.normalize("NFC", task.text).split())
    return sha256(f"{words}\n{task.due}".encode(errors="replace")).hexdigest()[:12]


# An edit names tasks by id and never fails, so that it can be applied afresh to a list that
# another program has changed in the meantime.


@dataclass(frozen=True)
class Add:
    """`places` are rising positions in the new list. Without them the tasks go at the end."""

    tasks: tuple[Task, ...]
    places: tuple[int, ...] = ()

    def apply(self, to: MyList) -> MyList:
        tasks = list(to.tasks)
        for index, task in enumerate(self.tasks):
            if task.id not in to.by_id:
                tasks.insert(self.places[index] if self.places else len(tasks), task)
        return replace(to, tasks=tuple(tasks))

    def inverse(self, before: MyList) -> "Edit":
        return Remove(frozenset(t.id for t in self.tasks if t.id not in before.by_id))


@dataclass(frozen=True)
class Remove:
    ids: frozenset[str]

    def apply(self, to: MyList) -> MyList:
        return replace(to, tasks=tuple(task for task in to.tasks if task.id not in self.ids))

    def inverse(self, before: MyList) -> "Edit":
        indexes = tuple(index for index, task in enumerate(before.tasks) if task.id in self.ids)
        return Add(tuple(before.tasks[index] for index in indexes), indexes)


@dataclass(frozen=True)
class Amend:
    id: str
    fields: Mapping[str, Any]

    def apply(self, to: MyList) -> MyList:
        return AmendEach({self.id: self.fields}).apply(to)

    def inverse(self, before: MyList) -> "Edit":
        old = before.by_id.get(self.id)
        return Amend(self.id, {name: getattr(old, name) for name in self.fields} if old else {})


@dataclass(frozen=True)
class AmendEach:
    """New fields for many tasks, by their ids."""

    fields: Mapping[str, Mapping[str, Any]]

    def apply(self, to: MyList) -> MyList:
        new = self.fields
        tasks = (replace(t, **new[t.id]) if t.id in new else t for t in to.tasks)
        return replace(to, tasks=tuple(tasks))

    def inverse(self, before: MyList) -> "Edit":
        amended = (task for task in before.tasks if task.id in self.fields)
        return AmendEach({t.id: {n: getattr(t, n) for n in self.fields[t.id]} for t in amended})


@dataclass(frozen=True)
class MarkRemoved:
    """Adds marks to `removed`, or takes them out. Only the latest are kept."""

    marks: tuple[str, ...]
    marked: bool = True

    def apply(self, to: MyList) -> MyList:
        these = set(self.marks)
        others = tuple(mark for mark in to.removed if mark not in these)
        return replace(to, removed=(others + self.marks)[-MOST_TASKS:] if self.marked else others)

    def inverse(self, before: MyList) -> "Edit":
        return MarkRemoved(self.marks, not self.marked)


@dataclass(frozen=True)
class Together:
    """Edits to different tasks, which are made and undone as one."""

    edits: tuple["Edit", ...]

    def apply(self, to: MyList) -> MyList:
        for edit in self.edits:
            to = edit.apply(to)
        return to

    def inverse(self, before: MyList) -> "Edit":
        return Together(tuple(edit.inverse(before) for edit in reversed(self.edits)))


Edit: TypeAlias = Add | Remove | Amend | AmendEach | MarkRemoved | Together


def consistent(task: Task) -> Task:
    """A ticked task does not repeat. An alarm needs a date, and a time a date or a repeat."""
    if task.done and task.repeat:
        task = replace(task, repeat=None)
    if task.due is None and (task.time or task.alarm is not None):
        task = replace(task, time=task.time if task.repeat else None, alarm=None)
    return task


def adding(to: MyList, entries: Iterable[Entry], new_id: Callable[[], str]) -> Add:
    cleaned = (replace(entry, text=task_text(entry.text)) for entry in entries)
    tasks = tuple(consistent(Task(new_id(), **vars(entry))) for entry in cleaned)
    to.check_room(len(tasks))
    return Add(tasks)


def importing(to: MyList, entries: Sequence[Entry], new_id: Callable[[], str]) -> Add:
    """Released, and replaced in the game by `list_merge.merging`. It only adds."""
    tasks = adding(to, to.unseen(entries), new_id).tasks
    return Add(tuple(replace(task, origin=fingerprint(task)) for task in tasks))


def placing(task: Task, box: Box | None, today: date) -> Amend:
    put_off = task.box is box is Box.LATER and task.is_near(today)
    return Amend(task.id, {"box": box, "put_off": put_off})


def dating(task: Task, due: date | None) -> Amend:
    if due == task.due:
        return Amend(task.id, {})
    cleared = {} if due else dict.fromkeys(n for n in NEED_A_DATE if getattr(task, n) is not None)
    return Amend(task.id, {"due": due, "put_off": False, **cleared})


def ticking(my_list: MyList, task: Task, then: tuple[date, str] | None) -> Edit:
    """`then` is a repeating task's next day and rule. It moves on, and leaves a ticked copy."""
    if not (then and task.repeat):
        return Amend(task.id, {"done": True, "repeat": None})
    copy = Task(
        sha256(f"{task.id}\n{task.due}".encode(errors="replace")).hexdigest()[
            :16
        ],  # the same on every device
        task.text,
        task.due,
        done=True,
        box=task.box,
        time=task.time,
        planned=task.planned,
        who=task.who,
        series=Series(task.id, task.repeat),
    )
    moved = {"due": then[0], "repeat": then[1], "done": False, "planned": None, "put_off": False}
    if len(my_list.tasks) >= MOST_TASKS:
        return Amend(task.id, moved)
    return Together((Amend(task.id, moved), Add((copy,), (list(my_list.by_id).index(task.id),))))


def unticking(my_list: MyList, task: Task) -> Edit:
    """Unticking the latest occurrence takes its repeating task back to it."""
    if task.series and task.due and (main := my_list.by_id.get(task.series.id)) and main.repeat:
        copies = (t for t in my_list.tasks if t.series and t.series.id == main.id)
        if all((copy.due or date.min) <= task.due for copy in copies):
            back = {"due": task.due, "repeat": task.series.repeat, "planned": task.planned}
            return Together((Amend(main.id, back), Remove(frozenset([task.id]))))
    return Amend(task.id, {"done": False, "series": None})
