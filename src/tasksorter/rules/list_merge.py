"""Importing into My List: which entries are tasks that it has already, and what changes in them.

A stamp is a short hash of each field. A task keeps the stamp of what was last imported, and an
export carries the stamp of what was sent. A field is taken from the file when it has changed there
and has not changed here.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any
from zlib import crc32

from tasksorter.rules.my_list import (
    OUR_IDS,
    Add,
    AmendEach,
    Edit,
    Entry,
    MarkRemoved,
    MyList,
    Remove,
    Task,
    Together,
    adding,
    consistent,
    fingerprint,
)
from tasksorter.rules.repeats import parts_of

_FIELDS = ("text", "due", "time", "repeat", "done", "alarm", "box", "planned", "who")
_NEVER_CLEARED = ("box", "planned", "who")  # most programs have no place for these
_DIGITS = 6  # of each field in a stamp
_DUE = slice(_DIGITS, 2 * _DIGITS)  # the part of a stamp that is the due date


@dataclass(frozen=True)
class Merge:
    """`updated` has the tasks that the player would see a change in, as they will be."""

    edit: Edit
    added: tuple[Task, ...]
    updated: tuple[Task, ...]
    stayed_out: int  # entries whose tasks were deleted here


def stamp_of(task: Task | Entry) -> str:
    return "".join(_hash(getattr(task, name)) for name in _FIELDS)


def merging(
    to: MyList, entries: Sequence[Entry], new_id: Callable[[], str], file_name: str = ""
) -> Merge:
    file = _hash(file_name.casefold()) if file_name else None
    entries = _with_distinct_ids(entries)
    matches = _Matcher(to, entries, file).matches
    unmatched = [entry for index, entry in enumerate(entries) if index not in matches]
    removed = {mark[:-_DIGITS]: mark[-_DIGITS:] for mark in to.removed}
    new = [entry for entry in unmatched if not _stays_out(entry, removed)]
    if not (new or matches):  # the only reason to import this file is to have them back
        new = unmatched
    added = tuple(
        replace(task, origin=fingerprint(task), stamp=stamp_of(entry), file=file)
        for task, entry in zip(adding(to, new, new_id).tasks, new, strict=True)
    )
    changes: dict[str, dict[str, Any]] = {}
    updated = []
    for index, task in sorted(matches.items()):
        merged = _merged(task, entries[index], file)
        if changed := {n: value for n, value in vars(merged).items() if value != getattr(task, n)}:
            changes[task.id] = changed
        if not changed.keys().isdisjoint(_FIELDS):
            updated.append(merged)
    edit = Together((AmendEach(changes), Add(added)))
    return Merge(edit, added, tuple(updated), len(unmatched) - len(new))


def deleting(tasks: Sequence[Task]) -> Edit:
    """Each task that has an id in another program leaves a mark: that id, and its date there."""
    marks = tuple(_id_hash(t.source) + t.stamp[_DUE] for t in tasks if t.source and t.stamp)
    return Together((Remove(frozenset(task.id for task in tasks)), MarkRemoved(marks)))


def _stays_out(entry: Entry, removed: Mapping[str, str]) -> bool:
    """A new deadline brings a deleted task back, and so does the game's own export."""
    due = removed.get(_id_hash(entry.source)) if entry.source and not entry.stamp else None
    return due is not None and (due == _hash(entry.due) or entry.done or bool(entry.repeat))


def _id_hash(source: str) -> str:
    return sha256(source.encode(errors="replace")).hexdigest()[:12]


def _hash(value: object) -> str:
    return f"{crc32(str(value).encode(errors='replace')):08x}"[:_DIGITS]


def _with_distinct_ids(entries: Sequence[Entry]) -> list[Entry]:
    """A row that was copied in a spreadsheet brings its id along. The first one keeps it."""
    seen: set[str | None] = set()
    distinct = []
    for entry in entries:
        is_copy = entry.source and entry.source in seen
        distinct.append(replace(entry, source=None, stamp=None) if is_copy else entry)
        seen.add(entry.source)
    return distinct


class _Matcher:
    """Finds each entry's task: by its id, then by its words and date, then by its words alone."""

    def __init__(self, my_list: MyList, entries: Sequence[Entry], file: str | None) -> None:
        self.matches: dict[int, Task] = {}  # by the entry's place in the file
        self._free, self._waiting = dict(my_list.by_id), dict(enumerate(entries))
        self._by_id()
        self._by_words_and_date()
        self._by_words(file)

    def _take(self, index: int, task: Task | None) -> None:
        if task and task.id in self._free:
            self.matches[index] = self._free.pop(task.id)
            del self._waiting[index]

    def _by_id(self) -> None:
        tasks = {uid: t for t in self._free.values() for uid in (t.id + OUR_IDS, t.uid)}
        for index, entry in list(self._waiting.items()):
            self._take(index, tasks.get(entry.source or ""))

    def _by_words_and_date(self) -> None:
        """An entry with an id is not a task with another, nor one that was typed and ticked."""
        alike: dict[tuple[str | None, bool], list[Task]] = defaultdict(list)
        for task in reversed(self._free.values()):
            for key in {task.origin, fingerprint(task)}:
                alike[key, False].append(task)
                if not task.source and (task.origin or not task.done):
                    alike[key, True].append(task)
        for index, entry in list(self._waiting.items()):
            pile = alike[fingerprint(entry), bool(entry.source)]
            while pile and index in self._waiting:
                self._take(index, pile.pop())

    def _by_words(self, file: str | None) -> None:
        """Only within one list: a file of the same name, or one with a task in common."""
        files = {task.file for task in self.matches.values() if task.origin} | {file or ""}
        alike: dict[str, list[Task]] = defaultdict(list)
        for task in self._free.values():
            if task.origin and not task.source and task.file in files:
                alike[task.stamp[:_DIGITS] if task.stamp else _hash(task.text)].append(task)
        counts = Counter(entry.text for entry in self._waiting.values())
        for index, entry in list(self._waiting.items()):
            pile = alike[_hash(entry.text)]
            if len(pile) == counts[entry.text] == 1 and (entry.done or not pile[0].done):
                self._take(index, pile[0])


def _merged(task: Task, entry: Entry, file: str | None) -> Task:
    """The task with each field that changed in the file since the two last agreed, and not here."""
    ours, theirs = stamp_of(task), stamp_of(entry)
    if theirs == entry.stamp:  # an export that nothing has changed
        return task
    agreed = [stamp for stamp in (task.stamp, entry.stamp) if stamp] or [_first_stamp(task, entry)]
    taken: dict[str, Any] = {}
    for place, name in enumerate(_FIELDS):
        part, value = slice(place * _DIGITS, (place + 1) * _DIGITS), getattr(entry, name)
        known = {stamp[part] for stamp in agreed}
        if theirs[part] in known or (value is None and name in _NEVER_CLEARED):
            continue
        if ours[part] in known or (name in ("due", "repeat") and _is_further_on(entry, task)):
            taken[name] = value
    if taken.get("due", task.due) != task.due:
        taken["put_off"] = False
    source = task.source or (None if entry.source == task.uid else entry.source)
    return consistent(replace(task, **taken, source=source, stamp=theirs, file=file or task.file))


def _first_stamp(task: Task, entry: Entry) -> str:
    """For a task that was typed, or imported by version 0.1.0, which kept only a fingerprint."""
    known: tuple[Task | Entry, ...] = (entry, task)
    first = next((one for one in known if fingerprint(one) == task.origin), Entry(""))
    return stamp_of(Entry(first.text, first.due))


def _is_further_on(entry: Entry, task: Task) -> bool:
    """Whether both follow one rule, and more occurrences have been ticked there than here."""
    if not (entry.repeat and task.repeat and entry.due and task.due):
        return False
    here, there = (parts_of(rule) | {"COUNT": ""} for rule in (task.repeat, entry.repeat))
    return here == there and entry.due > task.due
