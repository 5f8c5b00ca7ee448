"""Who understood: the report on one piece of work, the class's progress, and their CSV files."""

from collections.abc import Iterable

from starlette.responses import Response

from tasksorter.language import tr
from tasksorter.server.classes.reports import Report
from tasksorter.server.teach import report_tables
from tasksorter.server.teach.classes import class_of, class_page
from tasksorter.server.teach.gate import Pages
from tasksorter.server.teach.report_tables import Line
from tasksorter.server.teach.visit import Visit
from tasksorter.server.teach.wording import work_title

pages = Pages()

_REPORT = "/classes/{class_id}/work/{work_id}"


@pages.get(_REPORT)
def report_page(visit: Visit) -> Response:
    return class_page(visit, "report", report=_report(visit), best=visit.typed("tries") == "best")


@pages.get(f"{_REPORT}/marks.csv")
def marks(visit: Visit) -> Response:
    report = _report(visit)
    return _csv(visit, report_tables.marks(report), work_title(report.work), tr("Marks"))


@pages.get(f"{_REPORT}/answers.csv")
def answers(visit: Visit) -> Response:
    report = _report(visit)
    return _csv(visit, report_tables.answers(report), work_title(report.work), tr("Answers"))


@pages.get("/classes/{class_id}/progress")
def progress_page(visit: Visit) -> Response:
    overview = visit.services.reports.overview(visit["class_id"])
    return class_page(visit, "progress", overview=overview)


@pages.get("/classes/{class_id}/progress.csv")
def progress(visit: Visit) -> Response:
    overview = visit.services.reports.overview(visit["class_id"])
    return _csv(visit, report_tables.progress(overview), tr("Progress"))


def _report(visit: Visit) -> Report:
    return visit.services.reports.of_work(visit["class_id"], visit["work_id"])


def _csv(visit: Visit, lines: Iterable[Line], *titles: str) -> Response:
    name = " - ".join([class_of(visit).name, *titles])
    return visit.download(f"{name}.csv", report_tables.to_csv(lines), "text/csv; charset=utf-8")
