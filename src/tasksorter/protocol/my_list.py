"""`my-list.json`, and what `list show --json` prints."""

from collections.abc import Iterable
from secrets import token_hex

from tasksorter.errors import FileError
from tasksorter.language import message, tr
from tasksorter.protocol.documents import Document, Json
from tasksorter.rules.my_list import Entry, MyList, Task
from tasksorter.validation import Schema, validated


class _ListFile(Schema):
    tasks: tuple[Task, ...]


def new_task_id() -> str:
    """Random, so that two programs adding at once never choose the same."""
    return token_hex(8)


def list_report(tasks: Iterable[Task | Entry]) -> Json:
    return {
        "tasks": [
            {"text": t.text, "due": t.due and t.due.isoformat(), "done": t.done, "box": t.box}
            for t in tasks
        ]
    }


def _read(data: Json) -> MyList:
    my_list = MyList(validated(_ListFile, data).tasks)
    if len(my_list.by_id) < len(my_list.tasks):
        raise FileError(tr("has two tasks with one id"))
    return my_list


def _write(my_list: MyList) -> Json:
    return _ListFile(tasks=my_list.tasks).model_dump(mode="json", exclude_defaults=True)


# `cloud` is the sync point. It is blank in a new file, so a new list differs from a lost one.
MY_LIST = Document(message("My List"), 1, MyList(), _read, _write, carried={"cloud": {}})
