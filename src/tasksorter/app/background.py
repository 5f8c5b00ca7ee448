"""Work whose result a screen waits for without stopping."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a thread of its own, so that saves do not queue behind a large file or a slow disk."""
    thread = ThreadPoolExecutor(1, thread_name_prefix="background")
    try:
        return thread.submit(work)
    finally:
        thread.shutdown(wait=False)
