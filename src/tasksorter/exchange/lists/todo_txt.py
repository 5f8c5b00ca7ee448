"""The todo.txt format."""

import re

from tasksorter.exchange.lists.lines import is_ticked, line_name, list_item, numbered_lines
from tasksorter.exchange.lists.reading import FoundList, TaskCollector, lasting_id
from tasksorter.exchange.lists.recurrence import repeat_in
from tasksorter.language import message

_SAMPLE_LINES = 500
_DATE = r"\d{4}-\d\d-\d\d"
_PRIORITY = r"\([A-Z]\) +"
_SURE_SIGN = re.compile(rf"(?:x +)?{_PRIORITY}|x +{_DATE} ")
_LIKELY_SIGN = re.compile(rf"\s(?:(?:due|t):{_DATE}|[+@][^\W\d])")
_FILE_NAMES = ("todo.txt", "done.txt")
_WEAK_SIGN = re.compile(rf"x (?!rays?\b)|{_DATE} ")
_OPENING = re.compile(
    rf"(?:(?P<done>x) +(?:{_PRIORITY})?(?:{_DATE} +)?)?(?:{_PRIORITY})?(?:{_DATE} +)?"
)
# A key starts with a small letter, and a value has no colon or leading slash: not 10:30 or a URL.
_TAG = re.compile(r"(?:^| )(?!mailto:|tel:)([a-z][a-z_-]*+|Due|DUE):([^\s:/\\][^\s:]*+)(?!\S)")


def is_todo_txt(text: str, file_name: str = "") -> bool:
    """Plain lists can have a `due:`, an `@name` or an `x ray` too, so one of those is not enough.

    In a file with one of the format's own names, a leading `x` or date is.
    """
    sample = text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]
    lines = [line.strip()[:1000].replace("\xa0", " ") for line in sample if line.strip()]
    bare = [line for line in lines if not list_item(line)]
    named = file_name.lower() in _FILE_NAMES
    sure = [bool(_SURE_SIGN.match(line) or (named and _WEAK_SIGN.match(line))) for line in bare]
    signs = sum(s or bool(_LIKELY_SIGN.search(line)) for s, line in zip(sure, bare, strict=True))
    bulleted = len(lines) - len(bare)
    return signs > (bulleted if any(sure) else max(1, len(lines) / 2))


def read_todo_txt(text: str) -> FoundList:
    found = TaskCollector(message("todo.txt"))
    for number, line in numbered_lines(text):
        where, line = line_name(number), line.strip().replace("\xa0", " ")
        opening = _OPENING.match(line)
        if not opening or line.startswith("# "):
            continue
        rest, done = line[opening.end() :], bool(opening["done"])
        if item := list_item(line):
            rest, done = line[item.end() :], is_ticked(item)
        tags = {key.lower(): value for key, value in _TAG.findall(rest)}
        if tags.get("h") == "1":
            found.leave_out("hidden")
            continue
        due, repeat = found.day(where, tags.get("due", "")), repeat_in(tags.get("rec", ""))
        source = lasting_id(tags.get("uuid") or tags.get("id", ""))
        found.add(where, _TAG.sub("", rest), due, done, repeat=repeat, source=source)
    return found.found()
