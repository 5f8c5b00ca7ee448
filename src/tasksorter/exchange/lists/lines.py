"""Lists kept a task to a line: plain text and Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from tasksorter.errors import FileError
from tasksorter.exchange.dates import read_date, read_time
from tasksorter.exchange.lists.markup import marked_line
from tasksorter.exchange.lists.reading import (
    FoundList,
    TaskCollector,
    lasting_id,
    too_long,
    too_many_from,
)
from tasksorter.exchange.lists.recurrence import repeat_in, time_in_repeat
from tasksorter.exchange.tables import MOST_ROWS
from tasksorter.exchange.words import loose
from tasksorter.language import message, tr
from tasksorter.rules.my_list import LONGEST_TASK, MOST_TASKS, TRAY_NAMES, Entry

# An export is grouped by tray, so a comment carries the order in which its tasks were added.
ORDER_COMMENT = "<!-- Task Sorter order:"

_ITEM = re.compile(
    r"[\s>]*+(?P<bullet>(?:[-*+–—]|\(?\d{1,4}[.)]|[a-z]\))(?:\s+|$)|[•◦▪▫‣⁃●○■·]\s*|-(?=\[|[^\W\d]))?"
    r"(?:\[(?P<box>[ xX✓✔/>?!-]?|(?(bullet)[^\[\]](?=\](?:\s|$))))\](?!\()\s*"
    r"|(?P<sign>[☐□☑☒✅✓✔])\ufe0f?\s*)?"
)
LONGEST_LINE = 12 * LONGEST_TASK  # room for links and escapes
_TICKS = frozenset("xX✓✔☑☒✅")
_SHORTEST_ID = 6  # as Obsidian makes them; a shorter one was typed, and other notes may have it
_CANCELLED = "-"
_HEADING = re.compile(r" {0,3}#{1,6}(?:\s|$)")
_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_RULE = re.compile(r"[\s\-=*_~]*")
_FENCE = re.compile(r"\s*(```+(?!.*`)|~~~+(?!.*~))")
_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+) *\n(?=\s*[\w-]+ ?[:=]).*?\n\1 *$", re.S | re.M)
_COMMENT = re.compile(r"(?<![\\`])<!--(?:(?!<!--).)*?-->|^%%(?:(?!%%).)*%%", re.S | re.M)
_ASIDE = re.compile(r"\s*(?:\||>|//|!\[|\[[^\[\]]+\]: )")


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    role: str  # heading, item or bare
    box: str | None = None
    indented: bool = False


def list_item(line: str) -> re.Match[str] | None:
    """The bullet, number or tick box that starts a line, if it has one."""
    item = _ITEM.match(line)
    return item if item and item.lastindex else None


def is_ticked(item: re.Match[str] | None) -> bool:
    """Whether a `list_item` has a tick in its box."""
    return bool(item and (item["sign"] or item["box"]) in _TICKS)


def line_name(number: int) -> str:
    return tr("line {number}", number=str(number))


def numbered_lines(text: str) -> list[tuple[int, str]]:
    text = text.rstrip()
    if text.count("\n") >= MOST_ROWS:
        refusal = message("has more than the limit of {tasks} tasks or {lines} lines")
        raise FileError(tr(refusal, tasks=MOST_TASKS, lines=MOST_ROWS))
    return [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def read_lines(text: str) -> FoundList:
    order = _order_added(text)
    lines = list(_within_limit(_classified(numbered_lines(_without_asides(text)))))
    is_page = _is_a_page(lines)
    found = TaskCollector(
        message("Markdown") if is_page else message("plain text"), ours=order is not None
    )
    has_items = any(line.role == "item" for line in lines)
    trays = {loose(said): box for box, name in TRAY_NAMES.items() for said in (name, tr(name))}
    tasks, tray = [], None
    for line in _joined(lines) if is_page else lines:
        if line.role == "heading" or (line.role == "bare" and has_items and line.text[-1] == ":"):
            tray = trays.get(loose(line.text.strip("# ")))
        elif line.role == "bare" and is_page:
            found.leave_out("prose")
        elif line.box == _CANCELLED:
            found.leave_out("cancelled")
        elif line.text:
            tasks.append((line, tray))
    if len(tasks) > MOST_TASKS:
        raise too_many_from(line_name(tasks[MOST_TASKS][0].number))
    for line, tray in tasks:
        where = line_name(line.number)
        if len(line.text) > LONGEST_LINE:
            raise too_long(where, line.text)
        marked = marked_line(line.text)
        struck = line.box is None and line.text.startswith("~~") and line.text.endswith("~~")
        planned = read_date(marked.planned)
        found.add(
            where,
            marked.words,
            found.day(where, marked.due),
            line.box in _TICKS or struck,
            tray,
            time=read_time(marked.time) or time_in_repeat(marked.repeat),
            repeat=repeat_in(marked.repeat),
            planned=planned if isinstance(planned, date) else None,
            source=lasting_id(marked.id, "obsidian") if len(marked.id) >= _SHORTEST_ID else None,
        )
    found.entries = _reordered(found.entries, order or [])
    return found.found()


def _without_asides(text: str) -> str:
    """Replaces front matter and comments with empty lines, so that lines keep their numbers."""
    for pattern, sign in ((_FRONT_MATTER, ""), (_COMMENT, "<!--"), (_COMMENT, "%%")):
        if sign in text:
            text = pattern.sub(lambda match: "\n" * match[0].count("\n"), text)
    return text


def _classified(lines: Sequence[tuple[int, str]]) -> Iterator[_Line]:
    fence = None
    for index, (number, text) in enumerate(lines):
        opening = _FENCE.match(text[:200])
        if fence or opening:
            closes = fence and opening and opening[1].startswith(fence)
            fence = None if closes else fence or (opening and opening[1])
            continue
        after, below = lines[index + 1] if index + 1 < len(lines) else (0, "")
        if _RULE.fullmatch(text):
            continue
        if item := list_item(text):
            box = item["sign"] or item["box"]
            yield _Line(number, text[item.end() :].strip(), "item", box)
        elif _HEADING.match(text) or (after == number + 1 and _UNDERLINE.fullmatch(below)):
            yield _Line(number, text.strip(), "heading")
        elif not _ASIDE.match(text):
            yield _Line(number, text.strip(), "bare", indented=text[0].isspace())


def _within_limit(lines: Iterator[_Line]) -> Iterator[_Line]:
    """Stops early at too many bulleted items, since those are always tasks."""
    items = 0
    for line in lines:
        items += line.role == "item" and line.box != _CANCELLED and bool(line.text)
        if items > MOST_TASKS:
            raise too_many_from(line_name(line.number))
        yield line


def _is_a_page(lines: Sequence[_Line]) -> bool:
    """On a page of Markdown an unmarked line is prose. In a plain list it is one more task."""
    items = [line for line in lines if line.role == "item"]
    bare = [line.text for line in lines if line.role == "bare"]
    sentences = sum(text[-1] in ".:!?。" for text in bare)
    if any(line.role == "heading" for line in lines):
        return bool(items) and len(bare) - sentences <= len(items)
    return any(line.box is not None for line in items) and sentences == len(bare)


def _joined(lines: Sequence[_Line]) -> list[_Line]:
    """Joins an item to the indented lines that continue its sentence."""
    joined: list[_Line] = []
    last_number = 0
    for line in lines:
        runs_on = line.indented and line.number == last_number + 1 and line.text[0].islower()
        if runs_on and joined and joined[-1].role == "item" and len(joined[-1].text) < LONGEST_TASK:
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
        last_number = line.number
    return joined


def _order_added(text: str) -> list[int] | None:
    match = re.search(rf"^{ORDER_COMMENT}((?: \d{{1,5}})*+) -->", text, re.MULTILINE)
    return [int(number) for number in match[1].split()[: MOST_TASKS + 1]] if match else None


def _reordered(entries: list[Entry], order: Sequence[int]) -> list[Entry]:
    """Restores the order of an export, unless lines have been added or removed since."""
    if len(order) != len(entries):
        return entries
    return [entries[index] for index in sorted(range(len(order)), key=order.__getitem__)]
