"""The chalkboard, and a piece of work's picture and due date."""

from datetime import date

from tasksorter.engine.geometry import Rect
from tasksorter.engine.pictures import Picture
from tasksorter.language import date_text, tr
from tasksorter.protocol.classroom import WorkKind

WORK_PICTURES = {
    WorkKind.CARDS: "trays/now-mini",
    WorkKind.TRAINING: "home/peek-training",
    WorkKind.RELAY: "home/peek-relay",
    WorkKind.LIVE: "class/bell",
}


def chalkboard(area: Rect) -> Picture:
    size = round(area.width), round(area.height)
    return Picture("class/board", *area.centre, stretch_to=size, shadow=1.2)


def due_text(due: date | None, today: date) -> str:
    if due is None:
        return tr("No due date")
    days, day = (due - today).days, date_text(due, "MMMMEEEEd")
    if days < 0:
        return tr("Was due {day}", day=day)
    return (tr("Due today"), tr("Due tomorrow"))[days] if days < 2 else tr("Due {day}", day=day)
