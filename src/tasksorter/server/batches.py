"""Answers many small requests with one trip to the database."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from anyio import to_thread

Q = TypeVar("Q")
A = TypeVar("A")

_GATHER_SECONDS = 0.01
_MOST = 500


class Batches(Generic[Q, A]):
    """Gathers the questions asked within 10 ms, and passes them to `work` together, on a thread.

    `work` returns an answer, or an error to raise, for each question in order.
    """

    def __init__(self, work: Callable[[Sequence[Q]], Sequence[A | Exception]]) -> None:
        self._work = work
        self._waiting: list[tuple[Q, asyncio.Future[A | Exception]]] = []
        self._running: asyncio.Task[None] | None = None

    async def ask(self, question: Q) -> A:
        future: asyncio.Future[A | Exception] = asyncio.get_running_loop().create_future()
        self._waiting.append((question, future))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())
        if isinstance(answer := await future, Exception):
            raise answer
        return answer

    async def _run(self) -> None:
        while self._waiting:
            await asyncio.sleep(_GATHER_SECONDS)
            batch, self._waiting = self._waiting[:_MOST], self._waiting[_MOST:]
            try:
                answers = await to_thread.run_sync(self._work, [asked for asked, _ in batch])
            except Exception as error:  # each request reports it
                answers = [error] * len(batch)
            for (_, future), answer in zip(batch, answers, strict=True):
                if not future.cancelled():
                    future.set_result(answer)
