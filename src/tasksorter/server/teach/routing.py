"""Every route of the teacher's page, and the files that its pages load."""

from functools import partial

from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from tasksorter.content.examples import EXAMPLES
from tasksorter.language import tr
from tasksorter.paths import FONTS, SPRITES
from tasksorter.server.refusals import RefusedError
from tasksorter.server.services import Services
from tasksorter.server.teach import (
    classes,
    library,
    live,
    pupils,
    reports,
    signing_in,
    uploads,
    work,
)
from tasksorter.server.teach.gate import Gate, Page
from tasksorter.server.teach.rendering import FOLDER
from tasksorter.server.teach.site import ROOT, Site
from tasksorter.server.teach.sprite_folders import FOLDERS
from tasksorter.server.teach.visit import Visit


def _elsewhere(visit: Visit) -> Response:
    if not visit["rest"]:
        return visit.go("")
    raise RefusedError("not-found", tr("There is no such page."))


PAGES = (
    *(
        page
        for part in (signing_in, classes, pupils, work, reports, live, library, uploads)
        for page in part.pages
    ),
    Page("GET", "/{rest:path}", _elsewhere, public=False, again=None),
)


def routes(services: Services, site: Site) -> list[BaseRoute]:
    gate = Gate(services, site)
    folders = {"static": FOLDER / "static", "fonts": FONTS, "examples": EXAMPLES}
    folders |= {f"sprites/{name}": SPRITES / name for name in FOLDERS}
    return [
        *(Mount(f"{ROOT}/{at}", StaticFiles(directory=folder)) for at, folder in folders.items()),
        *(Route(ROOT + p.path, partial(gate.answer, p), methods=[p.method]) for p in PAGES),
    ]
