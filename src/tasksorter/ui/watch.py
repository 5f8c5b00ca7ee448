"""Polls a value, so that a screen can refresh when it changes."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Watch(Generic[T]):
    """`value` is the latest reading, and `before` the one that it replaced."""

    def __init__(self, read: Callable[[], T]) -> None:
        self._read = read
        self.before = self.value = read()

    def changed(self) -> bool:
        if (now := self._read()) == self.value:
            return False
        self.before, self.value = self.value, now
        return True
