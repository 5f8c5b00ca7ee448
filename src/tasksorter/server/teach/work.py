"""Setting work, its files for home, and taking in pupils' result files."""

from contextlib import suppress
from datetime import date

from starlette.responses import Response

from tasksorter.errors import GameError
from tasksorter.language import cause_of, tr
from tasksorter.protocol.classroom import Work, WorkKind
from tasksorter.protocol.classroom_files import WORK_SUFFIX, WorkFile
from tasksorter.server.teach import choices
from tasksorter.server.teach.classes import class_page
from tasksorter.server.teach.gate import Pages
from tasksorter.server.teach.reports import report_page
from tasksorter.server.teach.visit import Visit
from tasksorter.server.teach.wording import work_title

pages = Pages()

_WORK = "/classes/{class_id}/work"
_FIRST_YEAR = 2000  # a browser sends a year typed as 27 as 0027


@pages.get(_WORK)
def work_page(visit: Visit) -> Response:
    overview = visit.services.reports.overview(visit["class_id"])
    offered = choices.for_work(visit.shelf, timed=False)
    return class_page(visit, "work", overview=overview, choices=offered)


@pages.post(_WORK, work_page)
def set_work(visit: Visit) -> Response:
    kind, offered = visit.typed("kind"), choices.for_work(visit.shelf, bool(visit.typed("timed")))
    material = choices.chosen(offered.get(kind, []), visit.typed(kind))
    work = visit.services.work.set(visit["class_id"], material, _due(visit))
    return visit.go(f"/classes/{work.class_id}/work", tr("{title} is set.", title=work_title(work)))


@pages.post("/classes/{class_id}/results", work_page)
def take_results(visit: Visit) -> Response:
    """One bad file does not stop the others."""
    if not (files := visit.files("files")):
        raise GameError(tr("Choose a file first."))
    taken, refused = [], []
    for name, data in files:
        try:
            taken.append(visit.services.work.take_result(data))
        except GameError as error:
            refused.append((name, cause_of(error)))
    return class_page(visit, "results_taken", taken=taken, refused=refused)


@pages.get(_WORK + "/{work_id}/file")
def work_file(visit: Visit) -> Response:
    work = _work(visit)
    if work.kind is WorkKind.LIVE:
        raise GameError(tr("A live round has no work file."))
    return visit.download(work_title(work) + WORK_SUFFIX, WorkFile(work=work).to_bytes())


@pages.post(_WORK + "/{work_id}", report_page)
def set_due(visit: Visit) -> Response:
    work = _work(visit)
    visit.services.work.set_due(work.class_id, work.id, _due(visit))
    return visit.go(f"/classes/{work.class_id}/work/{work.id}", tr("Saved."))


@pages.get(_WORK + "/{work_id}/delete")
def ask_to_delete(visit: Visit) -> Response:
    work = _work(visit)
    return visit.ask(
        tr("Delete {name}?", name=work_title(work)),
        tr("It leaves the pupils' games, and its results are deleted for good."),
        tr("Delete the work"),
        f"/classes/{work.class_id}/work/{work.id}",
    )


@pages.post(_WORK + "/{work_id}/delete")
def delete(visit: Visit) -> Response:
    work = _work(visit)
    visit.services.work.remove(work.class_id, work.id)
    notice = tr("{name} is deleted.", name=work_title(work))
    return visit.go(f"/classes/{work.class_id}/work", notice)


def _work(visit: Visit) -> Work:
    return visit.services.work.get(visit["class_id"], visit["work_id"])


def _due(visit: Visit) -> date | None:
    if not (typed := visit.typed("due").strip()):
        return None
    with suppress(ValueError):
        if (due := date.fromisoformat(typed)).year >= _FIRST_YEAR:
            return due
    raise GameError(tr("Give the due date as year, month and day, like 2027-03-18."))
