"""The real transport. It hands each call to one background thread."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TYPE_CHECKING

from tasksorter.client.address import Address
from tasksorter.client.transport import Call, DuelSocket, ThreadQueue, Timeouts
from tasksorter.validation import S

if TYPE_CHECKING:
    from tasksorter.client.wire import Job

_CLOSING_SECONDS = 0.2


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
        self._post(lambda wire: wire.run_call(call, answer))
        return answer

    def open(self, address: Address, path: str, token: str) -> DuelSocket:
        line = DuelSocket()
        self._post(lambda wire: wire.run_socket(line, address, path, token))
        return line

    def close(self) -> None:
        if self._thread:
            self._jobs.put(None)
            self._thread.join(_CLOSING_SECONDS)
            self._jobs, self._thread = ThreadQueue(), None

    def _post(self, job: "Job") -> None:
        self._jobs.put(job)
        if self._thread is None:
            self._thread = Thread(target=self._work, args=[self._jobs], name="client", daemon=True)
            self._thread.start()

    def _work(self, jobs: "ThreadQueue[Job]") -> None:
        from tasksorter.client.wire import Wire

        Wire(self._seconds, self._timeouts).run(jobs)
