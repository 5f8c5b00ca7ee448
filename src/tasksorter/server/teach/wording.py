"""Words that the pages and the CSV files share."""

from datetime import date, datetime

from tasksorter.errors import GameError
from tasksorter.language import as_sentence, cause_of, tr
from tasksorter.protocol.classroom import WorkKind, WorkLabel
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.server.classes.marking import Answer, Result
from tasksorter.server.classes.reports import Item


def work_title(work: WorkLabel) -> str:
    title = work.shown_title
    return tr("Live round: {title}", title=title) if work.kind is WorkKind.LIVE else title


def part_sorted(result: Result, live_cards: int) -> str:
    """A note for a pupil who sorted only some of a live round's cards. Otherwise it is empty."""
    if result.first and result.first.out_of < live_cards:
        return tr("Sorted {n} of {cards}", n=result.first.out_of, cards=live_cards)
    return ""


def answer_text(item: Item, answer: Answer | None) -> str:
    """Where a pupil put a card, or whether they put a step in order."""
    if answer is None:
        return ""
    if item.box is None:
        return tr("In order") if answer.right else tr("Out of order")
    return tr(TRAY_NAMES[answer.chosen]) if answer.chosen else tr("Out of time")


def percent(part: int, whole: int) -> int:
    return part * 100 // whole if whole else 0


def day_of(unix_ms: int) -> date:
    return datetime.fromtimestamp(unix_ms / 1000).date()


def about_file(name: str, error: GameError) -> str:
    """A reader's refusal as a sentence."""
    if error.lacks_subject:
        return tr("{name} {fault}.", name=name, fault=error)
    return as_sentence(cause_of(error).rstrip("."))
