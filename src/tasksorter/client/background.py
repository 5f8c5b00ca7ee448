"""The real transport, as the frame sees it: queues to and from one background thread."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from threading import Thread
from typing import Any, Generic, TypeAlias, TypeVar

from tasksorter.client.address import Address
from tasksorter.client.transport import Call, Heard
from tasksorter.protocol.duel_messages import PlayerMessage
from tasksorter.validation import S

T = TypeVar("T")

_CLOSING_SECONDS = 0.2


@dataclass(frozen=True)
class Timeouts:
    """In seconds. A call's limit covers the whole of it, however the answer trickles."""

    call: float = 15
    opening: float = 5
    ping: float = 3


class ThreadQueue(Generic[T]):
    """A queue into the thread, which can be filled before the thread is ready for it."""

    def __init__(self) -> None:
        self.items: deque[T] = deque()
        self.wake: Callable[[], object] = lambda: None

    def put(self, item: T) -> None:
        self.items.append(item)
        self.wake()


@dataclass
class QueuedLine:
    address: Address
    path: str
    token: str = field(repr=False)
    outgoing: ThreadQueue[PlayerMessage | None] = field(default_factory=ThreadQueue)
    incoming: deque[Heard] = field(default_factory=deque)

    def send(self, message: PlayerMessage) -> None:
        self.outgoing.put(message)

    def receive(self) -> list[Heard]:
        return [self.incoming.popleft() for _ in range(len(self.incoming))]

    def close(self) -> None:
        self.outgoing.put(None)


Job: TypeAlias = tuple[Call[Any], Future[Any]] | QueuedLine | None


class BackgroundTransport:
    """The thread starts at the first call, and imports the network libraries itself."""

    def __init__(
        self, seconds: Callable[[], float] = time.perf_counter, timeouts: Timeouts | None = None
    ) -> None:
        self._seconds = seconds
        self._timeouts = timeouts or Timeouts()
        self._jobs: ThreadQueue[Job] = ThreadQueue()
        self._thread: Thread | None = None

    def call(self, call: Call[S]) -> Future[S]:
        answer: Future[S] = Future()
        self._post((call, answer))
        return answer

    def open(self, address: Address, path: str, token: str) -> QueuedLine:
        line = QueuedLine(address, path, token)
        self._post(line)
        return line

    def close(self) -> None:
        if self._thread:
            self._jobs.put(None)
            self._thread.join(_CLOSING_SECONDS)
            self._jobs, self._thread = ThreadQueue(), None

    def _post(self, job: Job) -> None:
        self._jobs.put(job)
        if self._thread is None:
            self._thread = Thread(target=self._work, args=[self._jobs], name="online", daemon=True)
            self._thread.start()

    def _work(self, jobs: ThreadQueue[Job]) -> None:
        from tasksorter.client.wire import work

        work(jobs, self._seconds, self._timeouts)
