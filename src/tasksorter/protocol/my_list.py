"""My List as it is stored, synced, and printed by `list show --json`.

Version 0.1.0 reads format 1, and drops the fields that it does not know when it writes. So a file
that has any of them is format 2, which that version leaves alone. A synced list stays in format 1,
so that it can still be edited there, and `KEEPS_FIELDS` marks the uploads that dropped nothing.
"""

from collections.abc import Iterable
from dataclasses import replace
from secrets import token_hex

from tasksorter.errors import FileError
from tasksorter.language import message, tr
from tasksorter.protocol.documents import Document, Json
from tasksorter.rules.my_list import NEED_A_DATE, Entry, MyList, Task
from tasksorter.rules.repeats import repeat_rule
from tasksorter.validation import Schema, validated

KEEPS_FIELDS = {"fields": 2}

_NEED_FORMAT_2 = frozenset(("time", "repeat", "source", "planned", "who", "alarm"))
_NEW_FIELDS = (*_NEED_FORMAT_2, "stamp", "file", "series")


class _ListFile(Schema):
    tasks: tuple[Task, ...]
    removed: tuple[str, ...] = ()


def new_task_id() -> str:
    """Random, so that two programs adding at once never choose the same."""
    return token_hex(8)


def list_report(tasks: Iterable[Task | Entry]) -> Json:
    return {
        "tasks": [
            {
                "text": task.text,
                "due": task.due and task.due.isoformat(),
                "done": task.done,
                "box": task.box,
                "time": task.time and f"{task.time:%H:%M}",
                "repeat": task.repeat,
            }
            for task in tasks
        ]
    }


def may_lack_fields(body: Json) -> bool:
    """Whether version 0.1.0 may have written this synced list."""
    return KEEPS_FIELDS.keys().isdisjoint(body)


def with_fields_from(whole: MyList, stripped: MyList) -> MyList:
    """Puts back what version 0.1.0 dropped. Taking a date away takes its time and repeat too."""

    def filled(task: Task) -> Task:
        was = whole.by_id.get(task.id, task)
        lost = {name: getattr(was, name) for name in _NEW_FIELDS if getattr(task, name) is None}
        if was.due and not task.due:
            lost.update(dict.fromkeys(NEED_A_DATE))
        return replace(task, **lost)

    return MyList(tuple(map(filled, stripped.tasks)), stripped.removed or whole.removed)


def _read(data: Json) -> MyList:
    stored = validated(_ListFile, data)
    my_list = MyList(stored.tasks, stored.removed)
    if len(my_list.by_id) < len(my_list.tasks):
        raise FileError(tr("has two tasks with one id"))
    if any(task.time and task.time.tzinfo for task in my_list.tasks):
        raise FileError(tr("has a time with a time zone"))
    rules = {task.repeat for task in my_list.tasks}
    rules |= {task.series.repeat for task in my_list.tasks if task.series}
    if any(rule is not None and repeat_rule(rule) != rule for rule in rules):
        raise FileError(tr("has a repeat that cannot be read"))
    return my_list


def _write_synced(my_list: MyList) -> Json:
    stored = _ListFile(tasks=my_list.tasks, removed=my_list.removed)
    return {"format": 1} | stored.model_dump(mode="json", exclude_defaults=True)


def _write(my_list: MyList) -> Json:
    data = _write_synced(my_list)
    return data if all(map(_NEED_FORMAT_2.isdisjoint, data["tasks"])) else data | {"format": 2}


# `cloud` is the sync point. It is blank in a new file, so a new list differs from a lost one.
MY_LIST = Document(message("My List"), 2, MyList(), _read, _write, carried={"cloud": {}})
LIST_ON_SERVER = replace(MY_LIST, write=_write_synced)
