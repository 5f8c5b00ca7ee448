"""The todo.txt format."""

import re
from datetime import date

from tasksorter.exchange.dates import read_date
from tasksorter.exchange.lists.lines import ITEM, numbered_lines
from tasksorter.exchange.lists.reading import FoundList, Gatherer

_SAMPLE_LINES = 500
_DATE = r"\d{4}-\d\d-\d\d"
_PRIORITY = r"\([A-Z]\) +"
_SIGNS = re.compile(rf"^(?:x |{_PRIORITY}|{_DATE} )|\s(?:due|t):{_DATE}")
_OPENING = re.compile(
    rf"(?:(?P<done>x) +(?:{_PRIORITY})?(?:{_DATE} +)?)?(?:{_PRIORITY})?(?:{_DATE} +)?"
)
# A key starts with a small letter, and a value has no colon or leading slash: not 10:30 or a URL.
_TAG = re.compile(r"(?:^| )(?!mailto:|tel:)([a-z][a-z_-]*+|Due|DUE):([^\s:/\\][^\s:]*+)(?!\S)")


def is_todo_txt(text: str) -> bool:
    lines = [line.strip()[:1000] for line in text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]]
    marked = [bool((item := ITEM.match(line)) and item.lastindex) for line in lines]
    signs = sum(
        not mark and bool(_SIGNS.search(line)) for line, mark in zip(lines, marked, strict=True)
    )
    return signs > sum(marked)


def read_todo_txt(text: str) -> FoundList:
    found = Gatherer("todo.txt")
    for number, line in numbered_lines(text):
        where, line = f"line {number}", line.strip().replace("\xa0", " ")
        opening = _OPENING.match(line)
        if not opening or line.startswith("# "):
            continue
        rest = line[opening.end() :]
        tags = {key.lower(): value for key, value in _TAG.findall(rest)}
        if tags.get("h") == "1":
            found.leave_out("hidden task")
            continue
        due = read_date(tags.get("due", ""))
        if not isinstance(due, date):
            due = None
            if "due" in tags:
                found.not_a_date(where, tags["due"])
        found.add(where, _TAG.sub("", rest), due, done=bool(opening["done"]))
    return found.found()
