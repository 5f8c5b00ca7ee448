"""Starts the server: its sockets, what it prints, and the browser that `--open` opens."""

import argparse
import socket
import time
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread

from filelock import FileLock, Timeout

from tasksorter.errors import GameError
from tasksorter.protocol.api import DEFAULT_PORT
from tasksorter.server import lan
from tasksorter.server.database import Database
from tasksorter.server.listening import LOOPBACK, checked_address, listen, serve, web_server
from tasksorter.server.policy import Policy
from tasksorter.server.services import Services
from tasksorter.server.teach.site import ROOT, Site
from tasksorter.storage.atomic import make_private_folder, write_privately, writing
from tasksorter.storage.folder import DataFolder
from tasksorter.terminal import say

PAGE_PORT = 8749  # with TLS, where this computer gets the teacher's page without it

_OTHER_START_SECONDS = 20


def start(arguments: argparse.Namespace, database: Database) -> None:
    port = DEFAULT_PORT if arguments.port is None else arguments.port
    if not arguments.open:
        _serve(arguments, database, port, None)
        return
    folder = DataFolder.locate().server
    page_file = folder / f"page-{port}.txt"
    with ExitStack() as running:
        with writing(page_file):
            make_private_folder(folder)
            is_first = _takes_lock(running, page_file.with_suffix(".lock"))
        if is_first:
            running.callback(page_file.unlink, missing_ok=True)
            _serve(arguments, database, port, page_file)
        else:
            link = _link(_page_in(page_file), Services(database, Policy()))
            say(f"The server is running already. Opening the teacher's page: {link}")
            webbrowser.open(link)


def _takes_lock(running: ExitStack, path: Path) -> bool:
    try:
        running.enter_context(FileLock(path, timeout=0))
    except Timeout:
        return False
    path.with_suffix(".txt").unlink(missing_ok=True)  # left by a server that was killed
    return True


def _page_in(file: Path) -> str:
    """After a double double-click, the other server may not have written it yet."""
    deadline = time.monotonic() + _OTHER_START_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError):
            return file.read_text("utf-8")
        time.sleep(0.1)
    raise GameError("another server is starting, and has not said where its page is")


def _serve(
    arguments: argparse.Namespace, database: Database, port: int, page_file: Path | None
) -> None:
    address = arguments.address and checked_address(arguments.address)
    is_placed = arguments.host or address
    on_lan = arguments.lan or (arguments.open and not is_placed and lan.is_on_a_network())
    host = arguments.host or (lan.EVERYWHERE if on_lan else LOOPBACK)
    certificate = lan.certificate_in(DataFolder.locate().server) if on_lan else None
    with ExitStack() as sockets:
        listener = sockets.enter_context(listen(host, port))
        plain = sockets.enter_context(_page_listener(port)) if certificate else None
        host, port = listener.getsockname()[:2]
        codes = lan.join_codes(certificate, host, port) if certificate else []
        services = Services(database, Policy(), port, address)
        page = _own_url(plain or listener) + ROOT
        link = _link(page, services) if page_file or not services.teacher.has_password() else page

        def stop() -> None:
            server.should_exit = True

        site = Site(
            joining=tuple(map(str, codes)) or (address or _own_url(listener),),
            address=address,
            tablet_address=f"https://{codes[0].host}:{port}{ROOT}" if codes else None,
            stop=stop if page_file else None,
        )
        server = web_server(services, certificate, site)
        say(f"Task Sorter server at {_url('https' if certificate else 'http', host, port)}")
        say(f"Database: {database.description}")
        for number, code in enumerate(codes):
            say(f"{'       or' if number else 'Join code'}: {code}  ({code.host})")
        say(f"Teacher's page: {link}")
        say("Leave this window open. Press Ctrl+C to stop.")
        if page_file:
            write_privately(page_file, page.encode())
            # Opening some browsers waits until they are closed.
            Thread(target=webbrowser.open, args=[link], daemon=True).start()
        serve(server, listener, plain)


def _page_listener(main_port: int) -> socket.socket:
    """A self-signed certificate would greet the teacher with a browser's warning."""
    with suppress(GameError):
        return listen(LOOPBACK, PAGE_PORT if main_port else 0)
    return listen(LOOPBACK, 0)


def _link(page: str, services: Services) -> str:
    return f"{page}/open?key={services.teacher.new_link()}"


def _own_url(listener: socket.socket) -> str:
    """Where this computer reaches a socket."""
    host, port = listener.getsockname()[:2]
    return _url("http", {lan.EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host), port)


def _url(scheme: str, host: str, port: int) -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"
