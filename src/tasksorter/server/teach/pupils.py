"""A class's pupils: adding them, their PIN cards, and help for one."""

from starlette.responses import Response

from tasksorter.errors import GameError
from tasksorter.language import tr, tr_n
from tasksorter.protocol.classroom import Help
from tasksorter.server.classes.roster import Pupil
from tasksorter.server.teach.classes import class_page
from tasksorter.server.teach.gate import Pages
from tasksorter.server.teach.pasted_names import PastedNames
from tasksorter.server.teach.visit import Visit

pages = Pages()

_PUPIL = "/classes/{class_id}/pupils/{pupil_id}"
_HELP: dict[str, dict[str, int]] = {
    "pace": {"100": 100, "75": 75, "50": 50},
    "text_size": {"100": 100, "125": 125, "150": 150},
    "read_aloud": {"on": True, "off": False},
}


@pages.get("/classes/{class_id}")
def roster(visit: Visit) -> Response:
    return _roster(visit, repeated=[])


@pages.post("/classes/{class_id}", roster)
def add(visit: Visit) -> Response:
    pasted = PastedNames.read(visit.typed("names"))
    if visit.typed("checked"):
        columns = [c for c in range(pasted.width) if str(c) in visit.every("column")]
        names = pasted.names(columns, bool(visit.typed("headings")), bool(visit.typed("backwards")))
    elif pasted.width > 1:
        return class_page(visit, "name_columns", pasted=pasted)
    else:
        names = pasted.names([0], pasted.has_headings, backwards=False)
    if not names:
        raise GameError(tr("There are no names to add."))
    added = visit.services.classes.add_pupils(visit["class_id"], names)
    if added.repeated:
        return _roster(visit, added.repeated)
    notice = tr_n("{count} pupil is added.", "{count} pupils are added.", len(added.pupils))
    return visit.go(f"/classes/{visit['class_id']}", notice)


@pages.get("/classes/{class_id}/pin-cards")
def pin_cards(visit: Visit) -> Response:
    pupils = visit.services.classes.pupils(visit["class_id"])
    chosen = [pupil for pupil in pupils if visit.typed("pupil") in ("", pupil.id)]
    return class_page(visit, "pin_cards", pupils=chosen)


@pages.get(_PUPIL)
def pupil_page(visit: Visit) -> Response:
    overview = visit.services.reports.overview(visit["class_id"])
    return class_page(visit, "pupil", pupil=_pupil(visit), overview=overview, options=_HELP)


@pages.post(_PUPIL, pupil_page)
def save(visit: Visit) -> Response:
    classes, pupil = visit.services.classes, _pupil(visit)
    classes.rename_pupil(pupil.class_id, pupil.id, visit.typed("name"))
    chosen = {name: options.get(visit.typed(name)) for name, options in _HELP.items()}
    classes.set_help(pupil.class_id, pupil.id, Help.model_validate(chosen))
    return visit.go(_path(pupil), tr("Saved."))


@pages.get(f"{_PUPIL}/new-pin")
def ask_for_new_pin(visit: Visit) -> Response:
    pupil = _pupil(visit)
    consequence = tr(
        "They are signed out, and their old card stops working. So do result files that you have"
        " not taken in yet. Their marks are kept."
    )
    question = tr("Give {name} a new PIN?", name=pupil.name)
    return visit.ask(question, consequence, tr("New PIN"), _path(pupil))


@pages.post(f"{_PUPIL}/new-pin")
def new_pin(visit: Visit) -> Response:
    pupil = visit.services.classes.reset_pin(visit["class_id"], visit["pupil_id"])
    return visit.go(_path(pupil), tr("{name} has a new PIN.", name=pupil.name))


@pages.get(f"{_PUPIL}/remove")
def ask_to_remove(visit: Visit) -> Response:
    pupil = _pupil(visit)
    question = tr("Remove {name}?", name=pupil.name)
    consequence = tr("Their results are deleted for good.")
    return visit.ask(question, consequence, tr("Remove the pupil"), _path(pupil))


@pages.post(f"{_PUPIL}/remove")
def remove(visit: Visit) -> Response:
    pupil = _pupil(visit)
    visit.services.classes.remove_pupil(pupil.class_id, pupil.id)
    return visit.go(f"/classes/{pupil.class_id}", tr("{name} is removed.", name=pupil.name))


def _roster(visit: Visit, repeated: list[str]) -> Response:
    pupils = visit.services.classes.pupils(visit["class_id"])
    return class_page(visit, "pupils", pupils=pupils, repeated=repeated)


def _pupil(visit: Visit) -> Pupil:
    return visit.services.classes.pupil(visit["class_id"], visit["pupil_id"])


def _path(pupil: Pupil) -> str:
    return _PUPIL.format(class_id=pupil.class_id, pupil_id=pupil.id)
