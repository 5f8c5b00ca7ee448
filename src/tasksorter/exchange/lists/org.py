"""Org mode, and Logseq's pages, which borrow its keywords and dates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from tasksorter.exchange.dates import read_date, read_time
from tasksorter.exchange.lists.lines import LONGEST_LINE, line_name, numbered_lines
from tasksorter.exchange.lists.markup import marked_line
from tasksorter.exchange.lists.reading import FoundList, TaskCollector, lasting_id, too_long
from tasksorter.exchange.lists.recurrence import every
from tasksorter.exchange.words import says
from tasksorter.language import message

_OPEN = "TODO NEXT WAITING WAIT HOLD STARTED DOING IN-PROGRESS SOMEDAY LATER NOW"
_CLOSED = "DONE CANCELLED CANCELED"
_HEAD = 20_000
_KEYWORD = "|".join(f"{_OPEN} {_CLOSED}".split())
_SURE_SIGN = re.compile(r"^(?:\*\*+ (?:TODO|DONE) |#\+(?i:title|todo|seq_todo|startup):)", re.M)
_KEYWORDED = re.compile(rf"^(?:\*+|[ \t]*-) (?:{_KEYWORD}) ", re.M)
_ANY_ITEM = re.compile(r"^(?:\*+|[ \t]*-) ", re.M)
_OWN_KEYWORDS = re.compile(r"^#\+(?:SEQ_|TYP_)?TODO:(.{1,500})", re.M | re.I)
_HEADLINE = re.compile(r"(\*++|\s*+-) ++(\S*+) *+(.*)")
_CHECKBOX = re.compile(r"\s*+(?:[-+]|\d+[.)]|(?<=\s)\*) ++\[([ xX-])\] (.*)")
_BLOCK = re.compile(r"\s*#\+(BEGIN|END)_", re.I)
_PLANNING = re.compile(r"(DEADLINE|SCHEDULED): *<(\d{4}-\d\d-\d\d)([^<>]{0,60})>")
_ID = re.compile(r"\s*(?::ID:|id::) +(\S+)")
_EXTRAS = re.compile(r"^\[#\w\] *| \[\d*(?:%|/\d*)\]|[ \t]:[\w@#%:]+:$")
_LINK = re.compile(r"\[\[(?:[^\[\]]*\]\[)?([^\[\]]*)\]\]")
_EMPHASIS = re.compile(r"(?<![^\s(])([*/_=~+])(?=\S)(.{1,200}?)(?<=\S)\1(?![^\s.,;:!?)])")


@dataclass
class _Item:
    where: str
    text: str
    state: str | None  # None for a plain headline
    depth: int = 0
    dates: dict[str, tuple[str, str]] = field(default_factory=dict)
    id: str = ""


def is_org(text: str, ending: str = "") -> bool:
    head = text[:_HEAD]
    keyworded = len(_KEYWORDED.findall(head))
    is_mostly = keyworded > 1 and 3 * keyworded >= len(_ANY_ITEM.findall(head))
    return ending == ".org" or is_mostly or bool(_SURE_SIGN.search(head))


def read_org(text: str) -> FoundList:
    """Headlines with a keyword, and tick boxes. If there are none, the deepest headlines."""
    found, states = TaskCollector(message("Org mode")), _states(text)
    items = list(_items(text, states, found))
    tasks = [item for item in items if item.state or item.dates]
    if not tasks:
        depths = [item.depth for item in items[1:]] + [0]
        tasks = [item for item, below in zip(items, depths, strict=False) if below <= item.depth]
    for item in tasks:
        if item.state == "cancelled":
            found.leave_out("cancelled")
        else:
            _add(item, found)
    return found.found()


def _states(text: str) -> dict[str, str]:
    """`#+TODO: IDEA WRITING | SENT` adds keywords. Without a bar, the last is the closed one."""
    states: dict[str, str] = {}
    for line in (f"{_OPEN} | {_CLOSED}", *_OWN_KEYWORDS.findall(text[:_HEAD])):
        line = re.sub(r"\([^()]*\)", "", line).strip()
        opened, _, closed = line.rpartition("|" if "|" in line else " ")
        states |= dict.fromkeys(opened.split(), "open")
        states |= {w: "cancelled" if says(w, "cancelled") else "done" for w in closed.split()}
    return states


def _items(text: str, states: dict[str, str], found: TaskCollector) -> Iterator[_Item]:
    """The lines under a headline add to it after it has been yielded."""
    last, in_block = _Item("", "", None), False
    for number, line in numbered_lines(text.replace("\xa0", " ")):
        where = line_name(number)
        if block := _BLOCK.match(line):
            in_block = block[1].upper() == "BEGIN"
        elif in_block:
            continue
        elif box := _CHECKBOX.match(line):
            yield _Item(where, box[2], "done" if box[1] in "xX" else "open")
        elif (head := _HEADLINE.match(line)) and (line[0] == "*" or head[2] in states):
            words = head[3] if head[2] in states else f"{head[2]} {head[3]}"
            last = _Item(where, _PLANNING.sub("", words), states.get(head[2]), len(head[1]))
            yield last
        elif head:
            found.leave_out("note")
        elif named := _ID.match(line):
            last.id = named[1]
        last.dates = {kind: (day, rest) for kind, day, rest in _PLANNING.findall(line)} | last.dates


def _add(item: _Item, found: TaskCollector) -> None:
    if len(item.text) > LONGEST_LINE:
        raise too_long(item.where, item.text)
    planned, plan = item.dates.get("SCHEDULED", ("", ""))
    # Only a due date can repeat, so a repeating plan with no deadline becomes one.
    written, rest = item.dates.get("DEADLINE") or ((planned, plan) if "+" in plan else ("", ""))
    day = read_date(planned)
    clock, repeater = re.search(r"\d\d?:\d\d", rest), re.search(r"\+(\d{1,3})([dwmy])", rest)
    words = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", _EXTRAS.sub("", item.text.strip())))
    found.add(
        item.where,
        marked_line(words).words if "](" in words else words,
        found.day(item.where, written),
        item.state == "done",
        time=read_time(clock[0]) if clock else None,
        repeat=every(int(repeater[1]), repeater[2]) if repeater else None,
        planned=day if isinstance(day, date) else None,
        source=lasting_id(item.id),
    )
