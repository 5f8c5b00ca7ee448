"""On Windows, asyncio closes the listening socket at any error in accepting a connection.

One client that resets its connection at that moment would stop a server for good. The other event
loop there has no such fault, but holds only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

_PAUSE_SECONDS = 0.01  # so that a lasting error, such as having no sockets left, does not spin


def new_server_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        proactor = asyncio.IocpProactor()
        proactor.accept = retrying(proactor.accept)  # type: ignore[method-assign,assignment]
        loop = asyncio.ProactorEventLoop(proactor)
        loop.set_exception_handler(_report_unless_retried)
        return loop
    return asyncio.new_event_loop()


def retrying(
    accept: Callable[[socket.socket], Awaitable[T]],
) -> Callable[[socket.socket], asyncio.Task[T]]:
    async def until_accepted(listener: socket.socket) -> T:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
            await asyncio.sleep(_PAUSE_SECONDS)

    return lambda listener: asyncio.create_task(until_accepted(listener))


def _report_unless_retried(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """asyncio watches each accept from a task of its own, which would print the same error."""
    if "accept_coro" not in repr(context.get("future")):
        loop.default_exception_handler(context)
