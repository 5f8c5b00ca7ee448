"""Games that run one step at a time against a real server, and can be killed at any step.

Nothing here uses a thread or the real clock, so a sequence of steps always ends the same way.
"""

from collections import deque
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from unittest import mock

from support.servers import Caller
from tasksorter.app.core import Core
from tasksorter.client.transport import NoAnswerError, RefusalError
from tasksorter.storage.folder import DataFolder

FRAME_SECONDS = 0.5


class Killed(BaseException):
    pass


class SteppedDevice:
    """It is its game's transport and worker thread. `watch(call)` surrounds each request."""

    def __init__(self, folder, server, watch):
        self.folder, self.server, self._watch = DataFolder(folder), server, watch
        self.core = None
        self.online, self.hears_answers = True, True
        self.steps_to_live = None
        self._now = 0.0
        self._worker, self._calls = deque(), deque()

    def open(self):
        with mock.patch("tasksorter.app.worker.ThreadPoolExecutor", return_value=self):
            self.core = Core(self.folder, seconds=lambda: self._now, transport=self)

    def kill(self):
        if self.core:
            self.core.online.account.stop()
            if session := self.core.online.session:
                session.stop()
        self.core, self.steps_to_live = None, None
        self._worker.clear()
        self._calls.clear()

    def step(self):
        """A moment at which the device may die."""
        if self.steps_to_live == 0:
            raise Killed
        if self.steps_to_live:
            self.steps_to_live -= 1

    @contextmanager
    def mortal(self):
        """Kills the game if `steps_to_live` runs out inside the block."""
        try:
            yield
        except Killed:
            self.kill()

    def frame(self):
        self._now += FRAME_SECONDS
        self.core.online.update()
        self.core.my_list.poll()
        self.write()
        while self._calls:
            self._answer(*self._calls.popleft())

    def write(self):
        while self._worker:
            self._worker.popleft()()
        list(iter(self.core.worker.next_notice, None))

    def settle(self):
        for _ in range(200):
            self.frame()
            if not self.core.online.pending:
                return self.core.online.account.state
        raise AssertionError("it never settles")

    def do(self, action, *arguments):
        getattr(self.core.online.account, action)(*arguments)
        return self.settle()

    def submit(self, job):
        def run(future):
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)

        self._worker.append(partial(run, future := Future()))
        return future

    def call(self, call):
        self._calls.append((call, future := Future()))
        return future

    def _answer(self, call, future):
        with suppress(NoAnswerError):
            response = self._ask(call)
            if response.is_success:
                return future.set_result(call.answer.model_validate_json(response.content))
            assert response.is_client_error, response.text
            problem = response.json()
            return future.set_exception(RefusalError(problem["message"], problem["error"]))
        return future.set_exception(NoAnswerError("The server cannot be reached."))

    def _ask(self, call):
        self.step()
        if not self.online:
            raise NoAnswerError
        body = call.body and call.body.model_dump(mode="json")
        headers = Caller(self.server, call.token).headers
        with self._watch(call):
            url = self.server.address + call.path
            response = Caller.http.request(call.method, url, json=body, headers=headers)
        self.step()
        if call.method != "GET" and not self.hears_answers:
            raise NoAnswerError
        return response
