"""Runs the web application on a socket until it is stopped."""

import asyncio
import gc
import logging
import socket
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tasksorter.errors import GameError
from tasksorter.server.policy import DUEL_MESSAGE
from tasksorter.server.services import Services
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


def web_server(services: Services, certificate: Path | None = None) -> uvicorn.Server:
    """The protocols are passed as classes, not names, so that PyInstaller includes them."""
    config = uvicorn.Config(
        create_app(services),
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
    return uvicorn.Server(config)


def serve(services: Services, listener: socket.socket, certificate: Path | None) -> None:
    server = web_server(services, certificate)
    allow_many_sockets()
    # An idle game never answers the TLS shutdown, and uvicorn would log that as an error.
    logging.getLogger("uvicorn.error").addFilter(lambda line: "graceful" not in line.getMessage())
    gc.freeze()  # a full collection over all that is imported would stall every duel
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_server_loop) as runner:
        runner.run(server.serve([listener]))


def allow_many_sockets() -> None:
    """Raises the limit on open files, which on macOS starts at 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
