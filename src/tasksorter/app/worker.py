"""Slow work, done in order on one thread so that no frame waits for it."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from tasksorter.errors import GameError
from tasksorter.language import tr

T = TypeVar("T")


class Worker:
    """A refusal becomes a notice for the player, once. Any other failure is a bug and is raised."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="worker")
        self._running: deque[Future[None]] = deque()
        self._notices: deque[str] = deque()
        self._said: set[str] = set()

    def send(self, job: Callable[[], object], on_refusal: str | Callable[[GameError], str]) -> None:
        """`on_refusal` is a message with a `{cause}`, or a function that words the notice."""

        def attempt() -> None:
            try:
                job()
            except GameError as error:
                worded = on_refusal(error) if callable(on_refusal) else tr(on_refusal, cause=error)
                self.notify(worded)

        self._running.append(self._thread.submit(attempt))

    def ask(self, job: Callable[[], T]) -> Future[T]:
        """Whoever holds the future deals with its result, and with any refusal."""
        answer = self._thread.submit(job)
        self.send(lambda: None, "")  # so that `wait` waits for it too
        return answer

    def notify(self, notice: str) -> None:
        if notice not in self._said:
            self._said.add(notice)
            self._notices.append(notice)

    def next_notice(self) -> str | None:
        while self._running and self._running[0].done():
            self._running.popleft().result()
        return self._notices.popleft() if self._notices else None

    def wait(self) -> None:
        while self._running:
            self._running.popleft().result()

    def close(self) -> None:
        self.wait()
        self._thread.shutdown()
