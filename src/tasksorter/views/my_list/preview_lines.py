"""What the import preview lists: a line for each task, card, step or problem in a file."""

from collections.abc import Sequence
from typing import TypeAlias

from tasksorter.app.imports import Preview
from tasksorter.engine.typesetting import Align
from tasksorter.exchange.lists.reading import FoundList
from tasksorter.language import date_text
from tasksorter.rules.cards import Card
from tasksorter.rules.my_list import Entry
from tasksorter.rules.packs import Pack
from tasksorter.rules.relay.jobs import Job, Step
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, padded, picture, row, text
from tasksorter.ui.look import Look
from tasksorter.ui.wording import days_text
from tasksorter.views.my_list.pile_pads import pile_name, pile_picture
from tasksorter.views.my_list.task_words import time_text

Finding: TypeAlias = Entry | Card | Step | str

_ASIDE = 210  # wide enough for a date
_MOST_READ = 240  # more characters than a line can show


def findings_in(preview: Preview) -> Sequence[Finding]:
    """For a list, the new and updated tasks, or all of them if there are none."""
    match preview:
        case Preview(content=Pack(cards=found) | Job(steps=found)):
            return found
        case Preview(content=tuple(new), found=FoundList(entries=entries)):
            return new or entries
    return ()


def finding_line(look: Look, finding: Finding) -> Part:
    match finding:
        case Entry(words, due, done, repeat=repeat):
            icon = "icons/tick" if done else "icons/retry" if repeat else "icons/box"
            aside = f"{date_text(due, 'yMMMd') if due else ''} {time_text(finding)}".strip()
        case Card(text=words, box=box):
            icon, aside = pile_picture(box), pile_name(box)
        case Step(title=words, picture=name, days=days):
            icon, aside = f"steps/{name}", days_text(days)
        case _:
            icon, words, aside = "icons/cross", f"{finding[0].upper()}{finding[1:]}.", ""
    room = _ASIDE * look.text_scale
    return row(
        padded(picture(icon, 66, 84, largest=0.9), down=4),
        text(words[:_MOST_READ], look.hand(36), may_clip=True),
        text(aside, look.label(26, palette.DARK_BLUE), Align.RIGHT).sized(room) if aside else None,
        gap=16,
    )
