"""Importing a file in two steps: `preview` reads it, and `commit` adds it."""

from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import TypeAlias

from tasksorter.app.library import Library
from tasksorter.app.my_list import ListEditor
from tasksorter.errors import GameError
from tasksorter.exchange.choices import Choices, Reading
from tasksorter.exchange.dates import DateOrder, DateOrderError
from tasksorter.exchange.intake import Found, Kind, kind_of, read_as
from tasksorter.exchange.lists.reading import FoundList
from tasksorter.exchange.packs import BadCardsError, FoundPack, is_pack_folder, read_pack_folder
from tasksorter.exchange.schedules.plan import FoundJob
from tasksorter.exchange.source import open_source
from tasksorter.language import as_sentence, cause_of, tr, tr_n
from tasksorter.protocol.my_list import new_task_id
from tasksorter.rules.list_merge import Merge, merging
from tasksorter.rules.my_list import Entry
from tasksorter.rules.packs import Pack
from tasksorter.rules.relay.jobs import Job


@dataclass(frozen=True)
class Preview:
    """What a file holds. `content` is the new and updated tasks, the pack, or the job."""

    path: Path
    kind: Kind
    format: str
    summary: str
    notes: tuple[str, ...]
    content: tuple[Entry, ...] | Pack | Job
    found: Found
    replaces: bool = False  # a different pack or job with the same id
    only_updates: bool = False  # a list that changes tasks, and brings no new one
    reading: Reading | None = field(default=None, compare=False)


@dataclass(frozen=True)
class DateQuestion:
    """Preview the file again with the answer, as `order`."""

    written: str
    day_first: date
    month_first: date
    reading: Reading | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Refusal:
    """`sentence` does not name the file. `problems` has a line for each bad row."""

    path: Path
    sentence: str
    problems: tuple[str, ...] = ()
    reading: Reading | None = field(default=None, compare=False)  # None if it did not open


@dataclass(frozen=True)
class Added:
    kind: Kind
    summary: str
    ids: tuple[str, ...]  # of the new tasks, or the pack or job


Answer: TypeAlias = Preview | DateQuestion | Refusal


class Imports:
    """A bad file gives a `Refusal`. Both steps are slow, so screens use `in_background`."""

    def __init__(self, my_list: ListEditor, library: Library) -> None:
        self._my_list = my_list
        self._library = library

    def preview(
        self,
        path: Path,
        hint: Kind | None = None,
        order: DateOrder | None = None,
        choices: Choices | None = None,
    ) -> Answer:
        source = None
        try:
            if is_pack_folder(path):
                return self._described(path, read_pack_folder(path))
            source = open_source(path, choices)
            found = read_as(kind_of(source, hint), source, order)
            return replace(self._described(path, found), reading=source.reading)
        except GameError as error:
            reading = source.reading if source else None
            doubt = error.example if isinstance(error, DateOrderError) else None
            if doubt and doubt.day_first and doubt.month_first:
                return DateQuestion(doubt.text, doubt.day_first, doubt.month_first, reading)
            return replace(_refusal(path, error), reading=reading)

    def commit(self, preview: Preview) -> Added | Refusal:
        found, content = preview.found, preview.content
        try:
            if isinstance(found, FoundList):
                merge = self._my_list.import_entries(found.entries, preview.path.name)
                ids = tuple(task.id for task in (*merge.added, *merge.updated))
                summary = tr_n("Added {count} task.", "Added {count} tasks.", len(merge.added))
                if merge.updated and not merge.added:
                    summary = tr_n("Updated {count} task.", "Updated {count} tasks.", len(ids))
                elif merge.updated:
                    summary = tr_n(
                        "Added {count} task, and updated {updated}.",
                        "Added {count} tasks, and updated {updated}.",
                        len(merge.added),
                        updated=len(merge.updated),
                    )
                return Added(Kind.LIST, summary, ids)
            assert not isinstance(content, tuple)
            if isinstance(content, Pack):
                self._library.pack_shelf.add(content)
            else:
                self._library.job_shelf.add(
                    content, found.job if isinstance(found, FoundJob) else None
                )
        except GameError as error:
            return _refusal(preview.path, error)
        return Added(preview.kind, tr("Added {title}.", title=content.title), (content.id,))

    def _described(self, path: Path, found: Found) -> Preview:
        content: tuple[Entry, ...] | Pack | Job
        notes, only_updates = found.notes, False
        if isinstance(found, FoundList):
            merge = merging(self._my_list.value, found.entries, new_task_id, path.name)
            content = tuple(task.entry for task in (*merge.added, *merge.updated))
            kind, replaces, summary = Kind.LIST, False, _list_summary(merge, len(found.entries))
            notes = (*left_out_notes(merge), *notes)
            only_updates = bool(merge.updated) and not merge.added
        elif isinstance(found, FoundPack):
            content = self._library.pack_shelf.named(found.pack)
            kind, replaces = Kind.PACK, self._library.pack_shelf.would_replace(content)
            summary = tr_n("A pack of {count} card", "A pack of {count} cards", len(content.cards))
        else:
            content, edits = self._library.job_shelf.with_edits(found.job)
            notes = (*edits, *notes)
            kind, replaces = Kind.SCHEDULE, self._library.job_shelf.would_replace(content)
            steps = tr_n("{count} step", "{count} steps", len(content.steps))
            links = tr_n("{count} link", "{count} links", len(content.links))
            summary = tr("A job of {steps} and {links}", steps=steps, links=links)
        return Preview(
            path, kind, tr(found.format), summary, notes, content, found, replaces, only_updates
        )


def left_out_notes(merge: Merge) -> list[str]:
    note = tr_n(
        "Left out {count} task that you deleted here.",
        "Left out {count} tasks that you deleted here.",
        merge.stayed_out,
    )
    return [note] if merge.stayed_out else []


def _list_summary(merge: Merge, in_file: int) -> str:
    new, updated = len(merge.added), len(merge.updated)
    if updated and not new:
        return tr_n("{count} task to update", "{count} tasks to update", updated)
    if updated:
        return tr_n(
            "{count} new task, and {updated} to update",
            "{count} new tasks, and {updated} to update",
            new,
            updated=updated,
        )
    if known := in_file - new - merge.stayed_out:
        return tr_n(
            "{count} new task, and {known} already in My List",
            "{count} new tasks, and {known} already in My List",
            new,
            known=known,
        )
    return tr_n("{count} new task", "{count} new tasks", new)


def _refusal(path: Path, error: GameError) -> Refusal:
    problems = error.problems if isinstance(error, BadCardsError) else ()
    if (count := len(problems)) > 1:
        text = tr_n("This file has {count} problem.", "This file has {count} problems.", count)
    elif error.lacks_subject:
        text = tr("This file {cause}.", cause=error)
    else:
        text = as_sentence(cause_of(error))
    return Refusal(path, text, problems)
