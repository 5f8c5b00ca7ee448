"""Headless Chromium, which fails a test on any script error, blocked file or outside request."""

import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
]
_PATIENCE_MS = 60_000  # only there to end a test that has failed


@contextmanager
def browsing(size):
    """Yields a page. Playwright runs an event loop in this thread until the block ends."""
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    assert program, f"these tests need one of {_PROGRAMS} on the PATH"
    faults = []

    def check_console(line):
        if "Content Security Policy" in line.text:
            faults.append(line.text)

    def check_request(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            faults.append(f"it asked for {request.url}")

    def check_response(response):
        if response.request.resource_type in ("image", "font", "stylesheet", "script"):
            faults.extend([f"{response.url} is {response.status}"] * (response.status >= 400))

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        page = browser.new_context(viewport=size, reduced_motion="reduce").new_page()
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", check_console)
        page.on("request", check_request)
        page.on("response", check_response)
        yield page
        browser.close()
    assert not faults


def press(page, name):
    """Clicks the link or button with this name, and waits for the page that it leads to."""
    named = {"name": name, "exact": True}
    with page.expect_navigation():
        page.get_by_role("link", **named).or_(page.get_by_role("button", **named)).first.click()


def download(page, name, folder):
    with page.expect_download() as started:
        page.get_by_role("link", name=name, exact=True).first.click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path
