"""The first visit, signing in and out, a forgotten password, and stopping the server."""

from urllib.parse import urlencode

from starlette.background import BackgroundTask
from starlette.responses import Response

from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.server.teach.gate import Pages
from tasksorter.server.teach.guards import source_of
from tasksorter.server.teach.visit import Visit

pages = Pages()

_MINUTE_MS = 60_000


@pages.get("/open", public=True)
def welcome(visit: Visit) -> Response:
    """Where the link that the server's computer is given leads."""
    access = visit.services.teacher
    if visit.signed_in:
        return visit.go("")
    if access.may_set_password(visit.typed("key"), source_of(visit.request)):
        return visit.page("welcome", is_first=not access.has_password())
    return sign_in_form(visit)


@pages.post("/open", welcome, public=True)
def set_password_by_link(visit: Visit) -> Response:
    given = (visit.typed("key"), _new_password(visit), source_of(visit.request))
    return _show_code(visit, visit.services.teacher.set_password_by_link(*given))


@pages.get("/sign-in", public=True)
def sign_in_form(visit: Visit) -> Response:
    if visit.signed_in:
        return visit.go("")
    return visit.page("sign_in" if visit.services.teacher.has_password() else "not_set_up")


@pages.post("/sign-in", sign_in_form, public=True)
def sign_in(visit: Visit) -> Response:
    visit.services.teacher.check_password(visit.typed("password"), source_of(visit.request))
    visit.cookie = visit.services.teacher.new_session()
    return visit.go("") if visit.services.teacher.reset_wait_ms() is None else keep_password(visit)


@pages.post("/sign-out")
def sign_out(visit: Visit) -> Response:
    visit.services.teacher.end_session(visit.cookie)
    return visit.go("/sign-in")


@pages.get("/forgotten", public=True)
def forgotten(visit: Visit) -> Response:
    access = visit.services.teacher
    wait = access.reset_wait_ms()
    return visit.page(
        "forgotten",
        at_the_server=access.may_ask_for_reset(visit.typed("key"), source_of(visit.request)),
        minutes_left=None if wait is None else -(-wait // _MINUTE_MS),
        minutes=visit.services.policy.teacher_reset_ms // _MINUTE_MS,
    )


@pages.post("/forgotten", forgotten, public=True)
def set_password_by_code(visit: Visit) -> Response:
    given = (visit.typed("code"), _new_password(visit), source_of(visit.request))
    return _show_code(visit, visit.services.teacher.set_password_by_code(*given))


@pages.post("/reset", forgotten, public=True)
def ask_for_reset(visit: Visit) -> Response:
    visit.services.teacher.ask_for_reset(visit.typed("key"), source_of(visit.request))
    return visit.go(f"/forgotten?{urlencode({'key': visit.typed('key')})}")


@pages.post("/keep-password")
def keep_password(visit: Visit) -> Response:
    visit.services.teacher.cancel_reset()
    notice = tr("Someone at the server's computer asked to replace your password. It is kept.")
    return visit.go("", notice)


@pages.get("/password")
def password_form(visit: Visit) -> Response:
    return visit.page("password")


@pages.post("/password", password_form)
def change_password(visit: Visit) -> Response:
    visit.services.teacher.check_password(visit.typed("old"), source_of(visit.request))
    return _show_code(visit, visit.services.teacher.set_password(_new_password(visit)))


@pages.get("/stop")
def ask_to_stop(visit: Visit) -> Response:
    consequence = tr("Nothing is lost. Pupils can play on, and hand in when it is next running.")
    return visit.ask(tr("Stop the server?"), consequence, tr("Stop the server"), "")


@pages.post("/stop")
def stop(visit: Visit) -> Response:
    if visit.site.stop is None:
        raise GameError(tr("This server can only be stopped where it was started."))
    visit.signed_in = False
    response = visit.page("stopped")
    response.background = BackgroundTask(visit.site.stop)
    return response


def _new_password(visit: Visit) -> str:
    if visit.typed("password") != visit.typed("again"):
        raise GameError(tr("The two passwords are not the same."))
    return visit.typed("password")


def _show_code(visit: Visit, code: str) -> Response:
    visit.cookie, visit.signed_in = visit.services.teacher.new_session(), True
    return visit.page("recovery_code", code=code)
