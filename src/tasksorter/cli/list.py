"""`list`: add to, show, import and export My List."""

import argparse
import os
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from tasksorter.cli.options import Commands, add_json
from tasksorter.cli.output import print_json, say, warn
from tasksorter.errors import GameError
from tasksorter.plurals import counted

if TYPE_CHECKING:
    from tasksorter.rules.my_list import MyList
    from tasksorter.storage.document_file import DocumentFile


def add_to(commands: Commands) -> None:
    actions = commands.add_parser("list", help="My List, your own tasks").add_subparsers(
        metavar="ACTION", required=True
    )
    parser = actions.add_parser("add", help="add a task")
    parser.add_argument("text", nargs="+", metavar="TEXT")
    parser.add_argument("--due", type=_day, metavar="YYYY-MM-DD")
    parser.set_defaults(run=_add)
    parser = actions.add_parser("show", help="show the tasks")
    add_json(parser)
    parser.set_defaults(run=_show)
    parser = actions.add_parser("import", help="add the tasks in a file")
    parser.add_argument("file", type=Path, metavar="FILE")
    orders = parser.add_mutually_exclusive_group()
    for order, reading in (("day-first", "3 April"), ("month-first", "4 March")):
        orders.add_argument(
            f"--{order}",
            dest="order",
            action="store_const",
            const=order,
            help=f"03/04 is {reading}, where the file leaves it open",
        )
    parser.set_defaults(run=_import)
    parser = actions.add_parser("export", help="write the tasks as .md, .csv, .json or .ics")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.set_defaults(run=_export)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date like 2027-03-31") from None


def _list_file() -> "DocumentFile[MyList]":
    from tasksorter.protocol.my_list import MY_LIST
    from tasksorter.storage.document_file import DocumentFile
    from tasksorter.storage.folder import DataFolder

    return DocumentFile(DataFolder.locate().my_list, MY_LIST, warn)


def _add(arguments: argparse.Namespace) -> None:
    from tasksorter.protocol.my_list import new_task_id
    from tasksorter.rules.my_list import Entry, adding, task_text

    text = " ".join(arguments.text)
    with suppress(UnicodeError):  # under an ASCII locale, UTF-8 arguments arrive undecoded
        text = text if text.isprintable() else os.fsencode(text).decode()
    entry = Entry(task_text(text), arguments.due)
    _list_file().update(lambda tasks: adding(tasks, [entry], new_task_id).apply(tasks))
    say(f"Added: {entry.text}")


def _show(arguments: argparse.Namespace) -> None:
    from tasksorter.protocol.my_list import list_report
    from tasksorter.rules.my_list import TRAY_NAMES

    my_list = _list_file().load()
    if arguments.json:
        print_json(list_report(my_list.tasks))
        return
    if not my_list.tasks:
        say("My List is empty.")
    for box, name in (*TRAY_NAMES.items(), (None, "Not sorted yet")):
        if pile := my_list.pile(box):
            say(name)
        for task in pile:
            due = f" (due {task.due})" if task.due else ""
            say(f"  [{'x' if task.done else ' '}] {task.text}{due}")


def _import(arguments: argparse.Namespace) -> None:
    from tasksorter.content.files import blaming
    from tasksorter.exchange.dates import DateOrder, DateOrderError
    from tasksorter.exchange.lists.formats import read_list
    from tasksorter.exchange.source import open_source
    from tasksorter.protocol.my_list import new_task_id
    from tasksorter.rules.my_list import importing

    order = DateOrder(arguments.order) if arguments.order else None
    try:
        with blaming(arguments.file):
            found = read_list(open_source(arguments.file), order)
    except DateOrderError as error:
        raise GameError(f"{error}; add --day-first or --month-first") from None
    added = 0

    def bring_in(my_list: "MyList") -> "MyList":
        nonlocal added
        edit = importing(my_list, found.entries, new_task_id)
        added = len(edit.tasks)
        return edit.apply(my_list)

    _list_file().update(bring_in)
    for note in found.notes:
        warn(note)
    known = len(found.entries) - added
    already = f", and found {known:,} there already" if known else ""
    say(f"Added {counted(added, 'task')} from {found.format}{already}.")


def _export(arguments: argparse.Namespace) -> None:
    from tasksorter.app.list_export import export_list
    from tasksorter.storage.folder import DataFolder

    tasks = _list_file().load().tasks
    export_list(tasks, arguments.file, DataFolder.locate())
    say(f"Wrote {counted(len(tasks), 'task')} to {arguments.file}.")
