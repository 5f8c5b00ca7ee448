"""Seeded chance. Each draw is a hash, so it is the same on every OS and Python version."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Stream:
    """Random numbers read by index. Streams with different names are independent."""

    seed: int
    name: str

    def below(self, bound: int, index: int) -> int:
        digest = sha256(f"{self.seed}/{self.name}/{index}".encode(errors="replace")).digest()
        return int.from_bytes(digest[:8], "big") % bound

    def pick(self, options: Sequence[T], index: int) -> T:
        return options[self.below(len(options), index)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1, last)
            result[last], result[other] = result[other], result[last]
        return result
