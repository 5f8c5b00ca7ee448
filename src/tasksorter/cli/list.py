"""`list`: add to, show, import and export My List."""

import argparse
from collections.abc import Iterator
from datetime import date
from functools import partial

from tasksorter.app.list_export import export_list
from tasksorter.cli.importing import read_with, reading_report, say_dry_run
from tasksorter.cli.output import print_json, say, warn
from tasksorter.errors import GameError
from tasksorter.exchange.dates import DateOrder, DateOrderError
from tasksorter.exchange.lists.formats import read_list
from tasksorter.language import best_language, message, tr, tr_n, using_language
from tasksorter.protocol.my_list import MY_LIST, list_report, new_task_id
from tasksorter.protocol.settings import SETTINGS
from tasksorter.rules.list_merge import Merge, merging
from tasksorter.rules.my_list import TRAY_NAMES, Entry, MyList, adding, task_text
from tasksorter.storage.document_file import DocumentFile
from tasksorter.storage.folder import DataFolder
from tasksorter.views.my_list.task_words import repeat_text


def _list_file(arguments: argparse.Namespace) -> DocumentFile[MyList]:
    return DocumentFile(arguments.folder.my_list, MY_LIST, warn)


def add(arguments: argparse.Namespace) -> None:
    entry = Entry(task_text(" ".join(arguments.text)), arguments.due)
    if arguments.read_dates:
        entry = _with_plain_date(entry, arguments.folder)
    _list_file(arguments).update(lambda tasks: adding(tasks, [entry], new_task_id).apply(tasks))
    say(tr("Added: {task}", task=_dated(entry) if arguments.read_dates else entry.text))


def _with_plain_date(entry: Entry, folder: DataFolder) -> Entry:
    """In the player's language, whichever the command itself speaks."""
    from tasksorter.exchange.plain_dates import read_plain
    from tasksorter.systems.languages import system_languages

    chosen = DocumentFile(folder.settings, SETTINGS, warn).load().language
    with using_language(best_language([chosen or "", *system_languages()])):
        return read_plain(entry, date.today())


def _dated(entry: Entry) -> str:
    at = f" {entry.time:%H:%M}" if entry.time else ""
    repeat = f", {repeat_text(entry.repeat)}" if entry.repeat else ""
    when = f"{entry.due}{at}{repeat}"
    return tr("{task} (due {when})", task=entry.text, when=when) if entry.due else entry.text


def show(arguments: argparse.Namespace) -> None:
    my_list = _list_file(arguments).load()
    if arguments.json:
        print_json(list_report(my_list.tasks))
        return
    if not my_list.tasks:
        say(tr("My List is empty."))
    for box, name in (*TRAY_NAMES.items(), (None, message("Not sorted yet"))):
        if pile := my_list.pile(box):
            say(tr(name))
        for task in pile:
            say(f"  {_line(task.entry)}")


def _line(entry: Entry) -> str:
    return f"[{'x' if entry.done else ' '}] {_dated(entry)}"


def import_file(arguments: argparse.Namespace) -> None:
    from tasksorter.app.imports import left_out_notes  # which loads every reader

    order = DateOrder(arguments.order) if arguments.order else None
    try:
        found, reading = read_with(partial(read_list, order=order), arguments.file, arguments)
    except DateOrderError as error:
        raise GameError(tr("{cause}; add --day-first or --month-first", cause=error)) from None
    merges: list[Merge] = []

    def merged(my_list: MyList) -> MyList:
        merges.append(merging(my_list, found.entries, new_task_id, arguments.file.name))
        return merges[-1].edit.apply(my_list)

    if arguments.dry_run:
        merged(_list_file(arguments).load())
    else:
        _list_file(arguments).update(merged)
    merge = merges[-1]
    for note in (*found.notes, *left_out_notes(merge)):
        warn(note)
    sentences = _outcome(merge, len(found.entries), tr(found.format), dry_run=arguments.dry_run)
    if arguments.json:
        report = {"format": found.format, "added": len(merge.added), "updated": len(merge.updated)}
        print_json(report | list_report(found.entries) | {"reading": reading_report(reading)})
    elif arguments.dry_run:
        say_dry_run(reading, map(_line, found.entries), " ".join(sentences))
    else:
        say(" ".join(sentences))


def _outcome(merge: Merge, in_file: int, kind: str, *, dry_run: bool) -> Iterator[str]:
    added, updated = len(merge.added), len(merge.updated)
    if dry_run:
        yield tr("Would add {tasks} from {format}.", tasks=_tasks(added), format=kind)
    else:
        yield tr("Added {tasks} from {format}.", tasks=_tasks(added), format=kind)
    if updated and dry_run:
        yield tr_n("Would update {count} task.", "Would update {count} tasks.", updated)
    elif updated:
        yield tr_n("Updated {count} task.", "Updated {count} tasks.", updated)
    if known := in_file - added - updated - merge.stayed_out:
        yield tr_n("{count} task was there already.", "{count} tasks were there already.", known)


def export(arguments: argparse.Namespace) -> None:
    tasks = _list_file(arguments).load().tasks
    export_list(tasks, arguments.file, arguments.folder)
    say(tr("Wrote {tasks} to {file}.", tasks=_tasks(len(tasks)), file=arguments.file))


def _tasks(count: int) -> str:
    return tr_n("{count} task", "{count} tasks", count)
