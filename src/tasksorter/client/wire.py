"""The background thread: HTTP calls and duels' sockets on one event loop."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Thread
from typing import Any, TypeVar

import httpx
from pydantic import ValidationError
from websockets.asyncio.client import ClientConnection, connect

from tasksorter.client.address import Address
from tasksorter.client.proxy import proxy_for
from tasksorter.client.refusals import refusal_text
from tasksorter.client.transport import (
    Call,
    DuelSocket,
    NoAnswerError,
    Received,
    RefusalError,
    ThreadQueue,
    Timeouts,
)
from tasksorter.client.trust import Trust
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.api import Problem
from tasksorter.protocol.duel_messages import FromServer
from tasksorter.validation import S

T = TypeVar("T")
Job = Callable[["Wire"], Coroutine[Any, Any, None]]

_CLOSING_SECONDS = 0.15
_LARGEST_MESSAGE = 256 * 1024
_MOST_UNREAD = 2000
_HEADERS = {"accept-encoding": "identity", "content-type": "application/json"}
_NONSENSE = message("What answered there does not sound like a Task Sorter server.")


class Wire:
    def __init__(self, seconds: Callable[[], float], timeouts: Timeouts) -> None:
        self._seconds = seconds
        self._timeouts = timeouts
        self._trust = Trust()
        self._clients: dict[Address, httpx.AsyncClient] = {}
        self._proxies: dict[Address, str | None] = {}

    def run(self, jobs: ThreadQueue[Job]) -> None:
        asyncio.run(self._serve(jobs))

    async def _serve(self, jobs: ThreadQueue[Job]) -> None:
        asyncio.get_running_loop().set_default_executor(_DaemonExecutor())
        running: set[asyncio.Task[None]] = set()
        async for job in _until_none(jobs):
            task = asyncio.create_task(job(self))
            running.add(task)
            task.add_done_callback(running.discard)
        if running:
            await asyncio.wait(running, timeout=_CLOSING_SECONDS)
        for client in list(self._clients.values()):
            await client.aclose()

    async def run_call(self, call: Call[S], answer: Future[S]) -> None:
        try:
            async with asyncio.timeout(self._timeouts.call):
                answer.set_result(await self._ask(call))
        except Exception as error:  # every failure must reach the game as a GameError
            answer.set_exception(_explained(error))

    async def _ask(self, call: Call[S]) -> S:
        client, data = await self._client(call.address), bytearray()
        async with client.stream(
            call.method,
            call.address.url("http", call.path),
            headers=_HEADERS | _bearer(call.token),
            content=call.body.model_dump_json() if call.body else None,
        ) as response:
            async for chunk in response.aiter_raw():
                data += chunk
                if len(data) > call.most_bytes:
                    raise NoAnswerError(tr(_NONSENSE))
        if response.is_success:
            return call.answer.model_validate_json(data)
        problem = Problem.model_validate_json(data)
        if response.is_client_error:
            wait = response.headers.get("Retry-After", "")
            raise RefusalError(problem.message, problem.error, int(wait) if wait.isdecimal() else 0)
        raise NoAnswerError(refusal_text(problem.error, problem.message))

    async def _client(self, address: Address) -> httpx.AsyncClient:
        context = await self._trust.context_for(address)
        proxy = await self._proxy(address)
        if address not in self._clients:
            self._clients[address] = httpx.AsyncClient(
                verify=context or False, timeout=None, proxy=proxy, trust_env=False
            )
        return self._clients[address]

    async def _proxy(self, address: Address) -> str | None:
        if address not in self._proxies:
            self._proxies[address] = await asyncio.to_thread(proxy_for, address)
        return self._proxies[address]

    async def run_socket(self, line: DuelSocket, address: Address, path: str, token: str) -> None:
        timeouts = self._timeouts
        with suppress(Exception):  # any failure counts as a dropped line
            async with asyncio.timeout(timeouts.opening):
                socket = await _NoRedirects(
                    address.url("ws", path),
                    ssl=await self._trust.context_for(address),
                    additional_headers=_bearer(token),
                    proxy=await self._proxy(address),
                    compression=None,
                    max_size=_LARGEST_MESSAGE,
                    ping_interval=timeouts.ping,
                    ping_timeout=timeouts.ping,
                    close_timeout=_CLOSING_SECONDS,
                )
            sending = asyncio.create_task(_send(line, socket))
            try:
                await self._listen(line, socket)
            finally:
                sending.cancel()
                await socket.close()
        line.incoming.append(Received(self._seconds(), None))

    async def _listen(self, line: DuelSocket, socket: ClientConnection) -> None:
        async for data in socket:
            if len(line.incoming) >= _MOST_UNREAD:
                return
            try:
                sent = FromServer.model_validate_json(data).root
            except ValidationError as error:
                if error.errors()[0]["type"] != "union_tag_invalid":
                    raise
            else:  # a message of an unknown kind, from a later release, is ignored
                line.incoming.append(Received(self._seconds(), sent))


async def _send(line: DuelSocket, socket: ClientConnection) -> None:
    with suppress(Exception):
        async for outgoing in _until_none(line.outgoing):
            await socket.send(outgoing.model_dump_json())
    await socket.close()


async def _until_none(queue: ThreadQueue[T]) -> AsyncIterator[T]:
    loop, filled = asyncio.get_running_loop(), asyncio.Event()

    def wake() -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(filled.set)

    queue.wake = wake
    while True:
        while queue.items:
            if (item := queue.items.popleft()) is None:
                return
            yield item
        await filled.wait()
        filled.clear()


def _bearer(token: str | None) -> dict[str, str]:
    return {"authorization": f"Bearer {token}"} if token else {}


def _explained(error: BaseException) -> GameError:
    if isinstance(error, GameError):
        return error
    if isinstance(error, TimeoutError):
        return NoAnswerError(tr("The server is taking too long to answer."))
    if isinstance(error, ValidationError | httpx.RemoteProtocolError):
        return NoAnswerError(tr(_NONSENSE))
    if isinstance(error, httpx.ProxyError):
        return NoAnswerError(tr("This computer's proxy would not connect to the server."))
    if isinstance(error, ssl.SSLCertVerificationError):
        return NoAnswerError(tr("That server's certificate is not trusted. Ask for its join code."))
    if cause := error.__cause__ or error.__context__:
        return _explained(cause)
    return NoAnswerError(tr("The server cannot be reached."))


class _NoRedirects(connect):
    """A redirect could send the token to another host."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


class _DaemonExecutor(ThreadPoolExecutor):
    """Name look-ups run here. Python waits for a pool's threads at exit, but not for these."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        result: Future[T] = Future()

        def run() -> None:
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(fn(*args, **kwargs))
                except Exception as error:
                    result.set_exception(error)

        Thread(target=run, name="name-look-up", daemon=True).start()
        return result
