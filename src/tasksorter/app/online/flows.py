"""Flows: coroutines that advance once a frame, so that talking to a server never blocks.

All of their code runs on the frame's thread. They wait only with `until` and `result_of`.
"""

from collections.abc import Callable, Coroutine, Generator
from concurrent.futures import Future
from types import coroutine
from typing import Any, TypeAlias, TypeVar

from tasksorter.app.online.environment import Environment

T = TypeVar("T")
Flow: TypeAlias = Coroutine[Any, Any, None]


@coroutine
def until(condition: Callable[[], bool]) -> Generator[None, None, None]:
    while not condition():
        yield


async def result_of(future: Future[T]) -> T:
    await until(future.done)
    return future.result()


async def on_worker(env: Environment, job: Callable[[], T]) -> T:
    return await result_of(env.player.worker.ask(job))


class FlowRunner:
    """Runs one flow at a time."""

    def __init__(self) -> None:
        self._flow: Flow | None = None

    @property
    def busy(self) -> bool:
        return self._flow is not None

    def start(self, flow: Flow) -> None:
        """Cancels any flow that is running. The new one begins at the next update."""
        self.cancel()
        self._flow = flow

    def update(self) -> None:
        if (flow := self._flow) is None:
            return
        ended = True
        try:
            flow.send(None)
            ended = False
        except StopIteration:
            pass
        finally:
            if ended and self._flow is flow:
                self._flow = None

    def cancel(self) -> None:
        if self._flow:
            self._flow.close()
            self._flow = None


class ScheduledRunner(FlowRunner):
    """A flow is due at first, and `look_every` after each start. A failed one is due sooner."""

    def __init__(self, env: Environment) -> None:
        super().__init__()
        self._env = env
        self._due_at = env.seconds()
        self._retry = 0.0

    @property
    def due(self) -> bool:
        return self._env.seconds() >= self._due_at and not self.busy

    def start(self, flow: Flow) -> None:
        super().start(flow)
        self._due_at = self._env.seconds() + self._env.timings.look_every

    def due_within(self, seconds: float) -> None:
        self._due_at = min(self._due_at, self._env.seconds() + seconds)

    def succeeded(self) -> None:
        self._retry = 0.0

    def failed(self) -> None:
        """Each failure in a row doubles the wait."""
        timings = self._env.timings
        self._retry = min(timings.look_every, self._retry * 2 or timings.first_retry)
        self.due_within(self._retry)
