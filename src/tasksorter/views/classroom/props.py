"""The chalkboard, and how a piece of work is named and drawn."""

from datetime import date

from tasksorter.content.traps import TRAP_NAMES
from tasksorter.engine.geometry import Rect
from tasksorter.engine.pictures import Picture
from tasksorter.language import date_text, tr
from tasksorter.protocol.classroom import WorkKind, WorkLabel

WORK_PICTURES = {
    WorkKind.CARDS: "trays/now-mini",
    WorkKind.TRAINING: "home/peek-training",
    WorkKind.RELAY: "home/peek-relay",
    WorkKind.LIVE: "class/bell",
}


def chalkboard(area: Rect) -> Picture:
    size = round(area.width), round(area.height)
    return Picture("class/board", *area.centre, stretch_to=size, shadow=1.2)


def work_title(label: WorkLabel) -> str:
    if label.kind is WorkKind.TRAINING:
        focus = label.focus
        return tr("Training: {trap}", trap=tr(TRAP_NAMES[focus])) if focus else tr("Training")
    return label.shown_title


def due_text(due: date | None, today: date) -> str:
    if due is None:
        return tr("No due date")
    days, day = (due - today).days, date_text(due, "MMMMEEEEd")
    if days < 0:
        return tr("Was due {day}", day=day)
    return (tr("Due today"), tr("Due tomorrow"))[days] if days < 2 else tr("Due {day}", day=day)
