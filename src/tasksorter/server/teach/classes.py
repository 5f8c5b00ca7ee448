"""Classes: making, renaming and deleting one, and how a computer joins it."""

from starlette.responses import Response

from tasksorter.language import tr
from tasksorter.protocol.classroom_codes import Invitation
from tasksorter.protocol.classroom_files import JOIN_SUFFIX, JoinFile
from tasksorter.server.classes.roster import SchoolClass
from tasksorter.server.teach.gate import Pages
from tasksorter.server.teach.visit import Visit

pages = Pages()


def class_of(visit: Visit) -> SchoolClass:
    return visit.services.classes.get(visit["class_id"])


def join_codes(visit: Visit, school_class: SchoolClass) -> list[str]:
    """One for each network that the server is on, the likeliest first."""
    return [str(Invitation(server, school_class.key)) for server in visit.site.joining]


def class_page(visit: Visit, template: str, /, **values: object) -> Response:
    school_class = class_of(visit)
    codes = join_codes(visit, school_class)
    here = f"/teach/classes/{school_class.id}"
    return visit.page(template, school_class=school_class, here=here, codes=codes, **values)


@pages.get("")
def classes(visit: Visit) -> Response:
    return visit.page("classes", classes=visit.services.classes.all())


@pages.post("/classes", classes)
def create(visit: Visit) -> Response:
    return visit.go(f"/classes/{visit.services.classes.create(visit.typed('name')).id}")


@pages.get("/classes/{class_id}/join-file")
def join_file(visit: Visit) -> Response:
    school_class = class_of(visit)
    codes = join_codes(visit, school_class)
    code = visit.typed("code") if visit.typed("code") in codes else codes[0]
    file = JoinFile(name=school_class.name, code=code)
    return visit.download(school_class.name + JOIN_SUFFIX, file.to_bytes())


@pages.get("/classes/{class_id}/settings")
def settings(visit: Visit) -> Response:
    return class_page(visit, "class_settings")


@pages.post("/classes/{class_id}/settings", settings)
def rename(visit: Visit) -> Response:
    visit.services.classes.rename(visit["class_id"], visit.typed("name"))
    return visit.go(f"/classes/{visit['class_id']}/settings", tr("Saved."))


@pages.get("/classes/{class_id}/new-code")
def ask_for_new_code(visit: Visit) -> Response:
    return visit.ask(
        tr("Give {name} a new join code?", name=class_of(visit).name),
        tr("The old code and join file stop working. To sign in, a pupil will need the new one."),
        tr("Change the code"),
        f"/classes/{visit['class_id']}/settings",
    )


@pages.post("/classes/{class_id}/new-code")
def new_code(visit: Visit) -> Response:
    visit.services.classes.change_key(visit["class_id"])
    return visit.go(f"/classes/{visit['class_id']}", tr("The class has a new join code."))


@pages.get("/classes/{class_id}/delete")
def ask_to_delete(visit: Visit) -> Response:
    return visit.ask(
        tr("Delete {name}?", name=class_of(visit).name),
        tr("Its pupils, work and results are deleted for good. Your cards and schedules stay."),
        tr("Delete the class"),
        f"/classes/{visit['class_id']}/settings",
    )


@pages.post("/classes/{class_id}/delete")
def delete(visit: Visit) -> Response:
    name = class_of(visit).name
    visit.services.classes.delete(visit["class_id"])
    return visit.go("", tr("{name} is deleted.", name=name))
