"""TaskPaper, which OmniFocus also writes: `- Collect the parcel @due(2027-03-09)`."""

import re

from tasksorter.exchange.dates import read_time
from tasksorter.exchange.lists.lines import is_ticked, line_name, list_item, numbered_lines
from tasksorter.exchange.lists.reading import FoundList, TaskCollector, lasting_id, too_long
from tasksorter.exchange.lists.recurrence import repeat_in
from tasksorter.language import message
from tasksorter.rules.my_list import LONGEST_TASK

_SIGN = re.compile(r"^[ \t]*[-*☐✔] .{1,600} @(?:done(?![\w.-])|(?:due|defer|start)\()", re.M)
_PROJECT_AND_NOTE = re.compile(r"^[^\s#-].{0,200}:\n(?:\t+- .*\n)++\t\t+[^\s-]", re.M)
_TAG = re.compile(r"(?<!\S)@([\w.-]++)(?:\(([^()]*+)\))?(?!\S)")
_LONGEST = 2 * LONGEST_TASK  # room for tags
_STATES = ("done", "cancelled", "canceled", "dropped")


def is_taskpaper(text: str, ending: str = "") -> bool:
    head = text[:20_000]
    return ending == ".taskpaper" or bool(_SIGN.search(head) or _PROJECT_AND_NOTE.search(head))


def read_taskpaper(text: str) -> FoundList:
    """A line with a dash is a task. Under a finished project or task, everything is finished."""
    found = TaskCollector(message("TaskPaper"))
    closed: tuple[int, str] | None = None  # the indent and state of the outermost that is
    for number, line in numbered_lines(text):
        where, item = line_name(number), list_item(line)
        if len(line) > _LONGEST and item:
            raise too_long(where, line)
        words, tags = _without_tags(line[item.end() if item else 0 :][:_LONGEST].strip())
        indent = len(line[: len(line) - len(line.lstrip())].expandtabs(4))
        if not closed or indent <= closed[0]:
            closed = next(((indent, state) for state in _STATES if state in tags), None)
        if not item:
            if not words.endswith(":") and not words.startswith("#"):
                found.leave_out("note")
        elif closed and closed[1] != "done":
            found.leave_out("cancelled")
        elif not (words.endswith(":") and "parallel" in tags):  # OmniFocus gives a project a dash
            due = tags.get("due", "")
            found.add(
                where,
                words,
                found.day(where, due),
                bool(closed) or is_ticked(item),
                time=read_time(due),
                repeat=repeat_in(tags.get("repeat-rule") or tags.get("repeat", "")),
                source=lasting_id(tags.get("id", "")),
            )
    return found.found()


def _without_tags(line: str) -> tuple[str, dict[str, str]]:
    """A bare tag in the middle stays, as it may be a word: `Ask @sam about it`."""
    tags = list(_TAG.finditer(line))
    for tag in reversed(tags):
        if tag[2] is not None or tag[1] in _STATES or not line[tag.end() :].strip():
            line = line[: tag.start()] + line[tag.end() :]
    return line.strip(), {tag[1].lower(): tag[2] or "" for tag in tags}
