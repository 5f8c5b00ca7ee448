"""Running slow work on other threads, so that no frame waits for it."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from tasksorter.errors import GameError
from tasksorter.language import tr

T = TypeVar("T")
P = ParamSpec("P")


class Worker:
    """Runs jobs in order on one thread, and queues notices for the player, each only once.

    A job's GameError becomes a notice. Any other exception is a bug, and `next_notice` raises it.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="worker")
        self._running: deque[Future[None]] = deque()
        self._notices: deque[str] = deque()
        self._said: set[str] = set()
        self.closing = False  # a job that can be taken up another day should stop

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
        """Like `send`, but the caller gets the result, or the error, from the future."""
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
        self.closing = True
        self.wait()
        self._thread.shutdown()


def in_background(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
    """Runs `work` on a thread of its own, so that saves do not queue behind it."""
    thread = ThreadPoolExecutor(1, thread_name_prefix="background")
    answer = thread.submit(work, *args, **kwargs)
    thread.shutdown(wait=False)
    return answer
