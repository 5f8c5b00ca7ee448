"""One request to the teacher's page, and the answers that a page can give."""

import re
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from tasksorter.server.services import Services
from tasksorter.server.teach import guards
from tasksorter.server.teach.rendering import render
from tasksorter.server.teach.shelf import Shelf
from tasksorter.server.teach.site import ROOT, Site

NOTICE_COOKIE = "teach-notice"

_LONGEST_NOTICE = 300
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]+')
_NOT_TEXT = re.compile(r"[\x00\ud800-\udfff]")  # no database takes these


@dataclass
class Visit:
    """What every page's function is given: the request, the services, and ways to answer.

    `cookie` is the teacher's session. Before signing in, it only ties forms to the browser.
    """

    request: Request
    services: Services
    site: Site
    cookie: str
    signed_in: bool = False
    form: FormData = field(default_factory=FormData)
    problem: str = ""  # why the form was refused

    def __getitem__(self, name: str) -> str:
        """A part of the path."""
        return _NOT_TEXT.sub("", self.request.path_params[name])

    def typed(self, name: str, otherwise: str = "") -> str:
        """A field of the form or the query. Templates refill a refused form with it."""
        value = self.form.get(name, self.request.query_params.get(name))
        return _NOT_TEXT.sub("", value) if isinstance(value, str) else otherwise

    def every(self, name: str) -> list[str]:
        """All the values of a field that is repeated."""
        values = self.form.getlist(name) or self.request.query_params.getlist(name)
        return [_NOT_TEXT.sub("", value) for value in values if isinstance(value, str)]

    def files(self, name: str) -> list[tuple[str, bytes]]:
        uploads = (value for value in self.form.getlist(name) if isinstance(value, UploadFile))
        return [(upload.filename, upload.file.read()) for upload in uploads if upload.filename]

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.services.database, self.services.policy)

    @property
    def token(self) -> str:
        return guards.form_token(self.cookie)

    @property
    def notice(self) -> str:
        """What the last form did."""
        return unquote(self.request.cookies.get(NOTICE_COOKIE, ""))

    def page(self, template: str, /, **values: object) -> Response:
        response = HTMLResponse(render(template, visit=self, **values))
        if self.notice:
            response.delete_cookie(NOTICE_COOKIE, ROOT)
        return response

    def go(self, path: str, notice: str = "") -> Response:
        """Redirects to a path under /teach, where the notice is shown once."""
        response = RedirectResponse(ROOT + path, 303)
        if notice:
            self.set_cookie(response, NOTICE_COOKIE, quote(notice[:_LONGEST_NOTICE], safe=""), 60)
        return response

    def ask(self, question: str, consequence: str, yes: str, back: str) -> Response:
        """A page whose button posts to this same path."""
        return self.page("ask", question=question, consequence=consequence, yes=yes, back=back)

    def download(self, name: str, data: bytes, kind: str = "application/octet-stream") -> Response:
        name = quote(_NOT_IN_FILE_NAMES.sub(" ", name).strip(". "), safe="")
        disposition = f"attachment; filename*=UTF-8''{name}"
        return Response(data, headers={"Content-Disposition": disposition}, media_type=kind)

    def set_cookie(self, on: Response, name: str, value: str, seconds: int | None = None) -> None:
        secure = guards.is_secure(self.request, self.site)
        on.set_cookie(name, value, seconds, path=ROOT, secure=secure, httponly=True, samesite="lax")
