"""Leading the room: choosing the cards, and the projector's page, which shows no names."""

from starlette.responses import Response

from tasksorter.language import tr
from tasksorter.protocol.classroom import LivePhase
from tasksorter.server.teach import choices
from tasksorter.server.teach.classes import class_page
from tasksorter.server.teach.gate import Pages
from tasksorter.server.teach.visit import Visit

pages = Pages()

_LENGTHS = (5, 10, 15, 20)
_USUAL_LENGTH = 10


@pages.get("/classes/{class_id}/live")
def live_page(visit: Visit) -> Response:
    room = visit.services.live.room(visit["class_id"])
    return class_page(
        visit,
        "live",
        going=room.round if room and room.round.phase is not LivePhase.ENDED else None,
        choices=choices.for_live(visit.shelf, _USUAL_LENGTH),
        lengths=_LENGTHS,
        length=_length(visit),
    )


@pages.post("/classes/{class_id}/live", live_page)
def start(visit: Visit) -> Response:
    kind, offered = visit.typed("kind"), choices.for_live(visit.shelf, _length(visit))
    material = choices.chosen(offered.get(kind, []), visit.typed(kind))
    visit.services.live.open(visit["class_id"], material)
    return visit.go(f"/classes/{visit['class_id']}/projector")


@pages.get("/classes/{class_id}/projector")
def projector(visit: Visit) -> Response:
    """Its script fetches it again every second."""
    if (room := visit.services.live.room(visit["class_id"])) is None:
        return visit.go(f"/classes/{visit['class_id']}/live")
    items = []
    if room.round.phase is LivePhase.ENDED:
        items = visit.services.reports.of_work(visit["class_id"], room.round.id).items
    right, answered = sum(item.right for item in items), sum(item.answered for item in items)
    return class_page(visit, "projector", room=room, right=right, answered=answered)


@pages.post("/classes/{class_id}/projector")
def step(visit: Visit) -> Response:
    room = visit.services.live.room(visit["class_id"])
    if room and visit.typed("seen") == f"{room.round.id}/{room.round.step}":
        visit.services.live.step(visit["class_id"], room.round.step, back=bool(visit.typed("back")))
    return visit.go(f"/classes/{visit['class_id']}/projector")


@pages.get("/classes/{class_id}/projector/end")
def ask_to_end(visit: Visit) -> Response:
    consequence = tr("The answers so far are kept in its report.")
    back = f"/classes/{visit['class_id']}/projector"
    return visit.ask(tr("End the round now?"), consequence, tr("End the round"), back)


@pages.post("/classes/{class_id}/projector/end")
def end(visit: Visit) -> Response:
    visit.services.live.end(visit["class_id"])
    return visit.go(f"/classes/{visit['class_id']}/projector")


def _length(visit: Visit) -> int:
    return next((n for n in _LENGTHS if str(n) == visit.typed("cards")), _USUAL_LENGTH)
