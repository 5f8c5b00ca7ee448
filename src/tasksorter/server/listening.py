"""Runs the web application on a socket until it is stopped."""

import asyncio
import gc
import logging
import socket
import sys
from collections.abc import Generator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import cast
from urllib.parse import urlsplit

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tasksorter.errors import GameError
from tasksorter.server.policy import DUEL_MESSAGE
from tasksorter.server.services import Services
from tasksorter.server.teach.site import Site
from tasksorter.server.web import create_app
from tasksorter.systems.accept_loop import new_server_loop

LOOPBACK = "127.0.0.1"

_BACKLOG = 2048
_KEEP_ALIVE_SECONDS = 30
_STOPPING_SECONDS = 2
_OPEN_FILES = 8192


def checked_address(address: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(address)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return address.rstrip("/")
    raise GameError(f"--address must be a URL like https://one.example.org, not {address!r}")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise GameError(f"cannot listen on {host}, port {port} ({cause})") from None
    # Connections inherit this. Without it, a response sent in two writes is delayed by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def web_server(
    services: Services, certificate: Path | None = None, site: Site | None = None
) -> uvicorn.Server:
    return uvicorn.Server(_config(create_app(services, site), certificate))


def _config(app: ASGIApp, certificate: Path | None) -> uvicorn.Config:
    """The protocols are passed as classes, not names, so that PyInstaller includes them."""
    return uvicorn.Config(
        app,
        http=H11Protocol,
        ws=WebSocketsSansIOProtocol,
        ws_max_size=DUEL_MESSAGE,
        ws_per_message_deflate=False,
        ssl_certfile=certificate and str(certificate),
        backlog=_BACKLOG,
        log_config=None,
        access_log=False,  # it would hold children's addresses
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_STOPPING_SECONDS,
    )


class _PlainServer(uvicorn.Server):
    """The same application without TLS. The main server runs its tasks and takes the signals."""

    def __init__(self, main: uvicorn.Server) -> None:
        super().__init__(_config(cast(ASGIApp, main.config.app), None))
        self.config.lifespan = "off"

    @contextmanager
    def capture_signals(self) -> Generator[None]:
        yield


def serve(server: uvicorn.Server, listener: socket.socket, plain: socket.socket | None) -> None:
    """`plain` is a second socket, which never speaks TLS."""
    allow_many_sockets()
    # An idle game never answers the TLS shutdown, and uvicorn would log that as an error.
    logging.getLogger("uvicorn.error").addFilter(lambda line: "graceful" not in line.getMessage())
    gc.freeze()  # a full collection over all that is imported would stall every duel
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_server_loop) as runner:
        runner.run(_serve_both(server, listener, plain) if plain else server.serve([listener]))


async def _serve_both(main: uvicorn.Server, listener: socket.socket, plain: socket.socket) -> None:
    second = _PlainServer(main)
    serving = asyncio.create_task(second.serve([plain]))
    try:
        await main.serve([listener])
    finally:
        second.should_exit = True
        await serving


def allow_many_sockets() -> None:
    """Raises the limit on open files, which on macOS starts at 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
