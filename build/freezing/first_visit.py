"""A teacher's first visit to a frozen server, with nothing but the standard library."""

import re
from collections.abc import Iterator
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tooling.shell import ROOT, BuildError

_BOUNDARY = "task-sorter-smoke"
_PASSWORD = b"correct horse"
_LOADED = re.compile(r'(?:src="|href="|url\(")((?:/teach/(?:static|sprites)|\.\.)/[^"]+)')
# Each needs a library that is imported only when such a file is read.
_FILES = (
    "tests/samples/lists/house-jobs.xlsx",
    "tests/samples/lists/dela-1251.csv",
    "tests/samples/schedules/msproject-kitchen.xml",
    "resources/examples/school-trip.csv",
)


class _Browser:
    def __init__(self, link: str) -> None:
        self.url, self.page, self.loaded = link, "", set[str]()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def visit(self, path: str = "", **fields: bytes | tuple[str, bytes]) -> None:
        """With fields, it sends them and the hidden ones of the page that it is on."""
        request = Request(urljoin(self.url, path))
        if fields:
            hidden = re.findall(r'type="hidden" name="(token|key)" value="([^"]*)"', self.page)
            request.data = _multipart({name: value.encode() for name, value in hidden} | fields)
            request.add_header("Content-Type", f"multipart/form-data; boundary={_BOUNDARY}")
        self.url, self.page = self.fetch(request)
        self._load(self.url, self.page)

    def fetch(self, request: Request) -> tuple[str, str]:
        try:
            with self._opener.open(request, timeout=60) as response:
                return response.url, response.read().decode(errors="replace")
        except OSError as error:
            raise BuildError(f"{request.full_url} failed: {error}") from None

    def _load(self, base: str, text: str) -> None:
        for url in {urljoin(base, path) for path in _LOADED.findall(text)} - self.loaded:
            self.loaded.add(url)
            _, body = self.fetch(Request(url))
            self._load(url, body if url.endswith(".css") else "")


def first_visit(link: str) -> Iterator[str]:
    browser = _Browser(link)
    browser.fetch(Request(urljoin(link, "/health")))
    yield "/health answers"
    browser.visit()
    browser.visit("/teach/open", password=_PASSWORD, again=_PASSWORD)
    for file in _FILES:
        browser.visit("/teach/uploads", file=(file, (ROOT / file).read_bytes()))
        if 'name="take"' not in browser.page:
            raise BuildError(f"the teacher's page could not read {file}")
    browser.visit(take=b"1")
    browser.visit("/teach/classes", name=b"Year 8")
    here = browser.url
    browser.visit(names="Zoë\nAnn".encode())
    browser.visit(f"{here}/work?language=es", kind=b"training", training=b"all", due=b"2027-03-18")
    browser.visit(f"{here}/live", kind=b"level", level=b"day-to-day/1")
    browser.visit(f"{here}/pin-cards")
    if "Zoë" not in browser.page:
        raise BuildError("the teacher's page made no PIN card")
    yield f"the teacher's page: a class, files, work and a round, with {len(browser.loaded)} assets"


def _multipart(fields: dict[str, bytes | tuple[str, bytes]]) -> bytes:
    body = b""
    for name, value in fields.items():
        file, data = (
            (f'; filename="{value[0]}"', value[1]) if isinstance(value, tuple) else ("", value)
        )
        head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{name}"{file}\r\n\r\n'
        body += head.encode() + data + b"\r\n"
    return body + f"--{_BOUNDARY}--\r\n".encode()
