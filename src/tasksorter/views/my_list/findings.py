"""What a file turned out to hold, written out a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import TypeAlias

from tasksorter.app.imports import Answer, DateQuestion, Preview, Refusal
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.exchange.dates import DateOrder
from tasksorter.exchange.lists.reading import FoundList
from tasksorter.plurals import counted
from tasksorter.rules.cards import Card
from tasksorter.rules.my_list import TRAY_NAMES, Entry
from tasksorter.rules.packs import Pack
from tasksorter.rules.relay.jobs import Job, Step
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, paper, rule
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.my_list.date_badge import DateBadge

Finding: TypeAlias = Entry | Card | Step | str

_MOST_READ = 240


@dataclass(frozen=True)
class _Line:
    picture: str
    text: str
    aside: str = ""


def findings_in(answer: Answer | None) -> Sequence[Finding]:
    """Of a list, the tasks that are new, or all of them if none is."""
    match answer:
        case Refusal(problems=problems):
            return problems
        case Preview(content=Pack(cards=cards)):
            return cards
        case Preview(content=Job(steps=steps)):
            return steps
        case Preview(content=tuple(new), found=FoundList(entries=entries)):
            return new or entries
    return ()


def _line(finding: Finding) -> _Line:
    match finding:
        case Entry(text, due, done):
            return _Line("icons/tick" if done else "icons/box", text, _written(due))
        case Card(text=text, box=box):
            return _Line(f"trays/{box}-mini", text, TRAY_NAMES[box])
        case Step(title=title, picture=picture, days=days):
            return _Line(f"steps/{picture}", title, counted(days, "day"))
    return _Line("icons/cross", f"{finding[0].upper()}{finding[1:]}.")


def _written(day: date | None) -> str:
    return f"{day.day} {day:%b} {day.year}" if day else ""


def page_of(look: Look, findings: Sequence[Finding], cells: Sequence[Rect]) -> Node:
    page = Node()
    for cell in cells:
        page.add(rule(cell.left, cell.right, cell.bottom))
    for line, cell in zip(map(_line, findings), cells, strict=False):
        page.add(
            fitted(line.picture, Rect(cell.left, cell.top + 6, 76, cell.height - 12), largest=0.8)
        )
        words = cell.trimmed(92, 3, 200 if line.aside else 0, 3)
        text = line.text[:_MOST_READ]
        page.add(Label.within(words, text, look.hand(32), Align.LEFT)).may_clip = True
        aside = cell.trimmed(left=cell.width - 186)
        page.add(Label.line(aside, line.aside, look.label(24, palette.DARK_BLUE), Align.RIGHT))
    return page


def date_choices(
    look: Look, question: DateQuestion, area: Rect, choose: Callable[[DateOrder], object]
) -> Node:
    node = Node()
    heading = area.trimmed(bottom=area.height - 130)
    node.add(Label.within(heading, f"Which day is {question.written}?", look.hand(56)))
    readings = {
        DateOrder.DAY_FIRST: question.day_first,
        DateOrder.MONTH_FIRST: question.month_first,
    }
    cells = Rect.around(area.x, area.y + 70, min(area.width, 860), 440).grid(2, 1, 40)
    for (order, day), cell, angle in zip(readings.items(), cells, (-2, 2), strict=True):
        name = order.replace("-", " ").capitalize()
        note = node.add(Widget(name, cell, partial(choose, order), angle=angle))
        note.face.add(paper("note", note.box, tint=palette.NOTE_YELLOW))
        note.face.add(DateBadge(0, -70, size=2.6)).show(day, day, done=True)
        words = f"{day.day} {day:%B} {day.year}"
        note.face.add(Label(words, look.hand(42), 0, 76, width=cell.width - 60))
        note.face.add(
            Label(name, look.heading(32, palette.DARK_BLUE), 0, 148, width=cell.width - 80)
        )
    return node
