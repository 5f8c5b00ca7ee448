"""The one way into every route of the teacher's page: language, session, forgery and refusals."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus

from sqlalchemy.exc import SQLAlchemyError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from tasksorter.errors import GameError
from tasksorter.language import best_language, cause_of, languages, tr, using_language
from tasksorter.language.pseudo import PSEUDO
from tasksorter.server.policy import KB, MB
from tasksorter.server.refusals import RefusedError
from tasksorter.server.services import Services
from tasksorter.server.teach import guards
from tasksorter.server.teach.site import Site
from tasksorter.server.teach.visit import Visit

SESSION_COOKIE = "teach"
LANGUAGE_COOKIE = "teach-language"

_STRANGERS_BODY = 16 * KB
_TEACHERS_BODY = 24 * MB
_MOST_FIELDS = 100_000
_YEAR_SECONDS = 365 * 24 * 3600
_log = logging.getLogger(__name__)

Handler = Callable[[Visit], Response]


@dataclass(frozen=True)
class Page:
    method: str
    path: str
    handler: Handler
    public: bool  # it shows nothing of a class, and needs no session
    again: Handler | None  # shows the form again when it is refused


class Pages(list[Page]):
    """One module's routes."""

    def get(self, path: str, *, public: bool = False) -> Callable[[Handler], Handler]:
        return self._adding("GET", path, public, None)

    def post(
        self, path: str, again: Handler | None = None, *, public: bool = False
    ) -> Callable[[Handler], Handler]:
        return self._adding("POST", path, public, again)

    def _adding(
        self, method: str, path: str, public: bool, again: Handler | None
    ) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.append(Page(method, path, handler, public, again))
            return handler

        return add


class Gate:
    """Checks the host, the session and the form token, and then calls the page."""

    def __init__(self, services: Services, site: Site) -> None:
        self._services, self._site = services, site

    async def answer(self, page: Page, request: Request) -> Response:
        cookie = request.cookies.get(SESSION_COOKIE)
        given = cookie or secrets.token_urlsafe(32)
        visit = Visit(request, self._services, self._site, given)
        language = _language(request)
        with using_language(language):
            try:
                response = await self._admit(page, visit)
            except GameError as error:
                response = _trouble(visit, cause_of(error), _status(error))
            except SQLAlchemyError as error:
                _log.warning("The database failed: %s", error)
                visit.signed_in = False
                cause = tr("The server cannot use its database just now.")
                response = _trouble(visit, cause, HTTPStatus.SERVICE_UNAVAILABLE)
            finally:
                await visit.form.close()
        # Another site's form comes without the teacher's cookie, and must not replace it.
        if visit.cookie != given or (not cookie and page.method == "GET"):
            visit.set_cookie(response, SESSION_COOKIE, visit.cookie)
        if "language" in request.query_params:
            visit.set_cookie(response, LANGUAGE_COOKIE, language, _YEAR_SECONDS)
        response.headers.update(guards.HEADERS)
        return response

    async def _admit(self, page: Page, visit: Visit) -> Response:
        request = visit.request
        if not guards.is_our_host(request, self._site):
            cause = tr("This server does not go by that name. Use the address that it printed.")
            return _trouble(visit, cause, HTTPStatus.MISDIRECTED_REQUEST)
        visit.signed_in = await run_in_threadpool(
            visit.services.teacher.knows_session, visit.cookie
        )
        if not (visit.signed_in or page.public):
            return visit.go("/sign-in")
        if page.method == "POST" and not await _read_genuine_form(visit):
            cause = tr("That form is out of date, or from another site. Nothing was changed.")
            return _trouble(visit, cause, HTTPStatus.FORBIDDEN)
        if page.method == "POST" and page.public:  # these hash passwords
            return await self._services.hashing.run(_handle, page, visit)
        return await run_in_threadpool(_handle, page, visit)


def _handle(page: Page, visit: Visit) -> Response:
    try:
        return page.handler(visit)
    except GameError as error:
        if page.again is None:
            raise
        visit.problem = cause_of(error)
        response = page.again(visit)
        if response.status_code == HTTPStatus.OK:
            response.status_code = _status(error)
        return response


async def _read_genuine_form(visit: Visit) -> bool:
    request = visit.request
    if not guards.is_from_our_page(request) or "transfer-encoding" in request.headers:
        return False
    most = _TEACHERS_BODY if visit.signed_in else _STRANGERS_BODY
    if int(request.headers.get("content-length", 0)) > most:
        cause = tr("That is too much to send at once. Go back, and send fewer or smaller files.")
        raise RefusedError("too-large", cause)
    try:
        visit.form = await request.form(max_fields=_MOST_FIELDS, max_part_size=most)
    except (HTTPException, ValueError):
        return False
    token = visit.form.get("token")
    return isinstance(token, str) and guards.is_form_token(token, visit.cookie)


def _language(request: Request) -> str:
    chosen = request.query_params.get("language") or request.cookies.get(LANGUAGE_COOKIE)
    if chosen and chosen in (*languages(), PSEUDO):
        return chosen
    return best_language(request.headers.get("accept-language", "").split(","))


def _status(error: GameError) -> int:
    return error.status if isinstance(error, RefusedError) else HTTPStatus.BAD_REQUEST


def _trouble(visit: Visit, cause: str, status: int) -> Response:
    response = visit.page("trouble", cause=cause)
    response.status_code = status
    return response
