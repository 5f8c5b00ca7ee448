"""Coroutines that the frame steps, so that a conversation reads in order and nothing blocks.

All of their code runs on the frame's thread. They wait only with `until` and `result_of`.
"""

from collections.abc import Callable, Coroutine, Generator
from concurrent.futures import Future
from types import coroutine
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Condition: TypeAlias = Callable[[], bool]
Flow: TypeAlias = Coroutine[Any, Any, None]


@coroutine
def until(condition: Condition) -> Generator[None, None, None]:
    while not condition():
        yield


async def result_of(future: Future[T]) -> T:
    await until(future.done)
    return future.result()


class FlowRunner:
    """Runs one flow at a time."""

    def __init__(self) -> None:
        self._flow: Flow | None = None

    @property
    def busy(self) -> bool:
        return self._flow is not None

    def start(self, flow: Flow) -> None:
        """It takes the place of any flow that is still running, and begins at the next update."""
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
