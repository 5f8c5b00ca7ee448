"""Hashes passwords, tokens and recovery codes."""

import os
import unicodedata
from collections.abc import Callable
from functools import cached_property
from hashlib import sha256
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from tasksorter.protocol.codes import bare_code, random_code
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError

T = TypeVar("T")

_MOST_THREADS = 8
_BUSY_SECONDS = 5
_RECOVERY_CODE_LENGTH = 16


class Passwords:
    def __init__(self, policy: Policy) -> None:
        self._hasher = PasswordHasher(policy.hash_passes, policy.hash_memory_kb, parallelism=1)

    def hash(self, password: str) -> str:
        return self._hasher.hash(_normalised(password))

    def match(self, stored: str | None, password: str) -> bool:
        """With no stored hash it is False, but takes as long, so timing reveals no names."""
        try:
            self._hasher.verify(stored or self._decoy, _normalised(password))
        except (VerificationError, InvalidHashError):
            return False
        return bool(stored)

    @cached_property
    def _decoy(self) -> str:
        return self.hash("")


class HashingQueue:
    """Runs slow password work on its own few threads, so that other requests do not wait."""

    def __init__(self, most_waiting: int) -> None:
        self._threads = CapacityLimiter(min(_MOST_THREADS, os.cpu_count() or 1))
        self._free_places = most_waiting

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        if self._free_places <= 0:
            message = "Too many people are signing in at once. Try again in a moment."
            raise RefusedError("too-many", message, _BUSY_SECONDS)
        self._free_places -= 1
        try:
            return await to_thread.run_sync(work, *arguments, limiter=self._threads)
        finally:
            self._free_places += 1


def secret_hash(secret: str) -> str:
    """A fast hash, which is enough for random secrets such as tokens and recovery codes."""
    return sha256(secret.encode()).hexdigest()


def new_recovery_code() -> str:
    return random_code(_RECOVERY_CODE_LENGTH)


def recovery_hash(code: str) -> str:
    """The same however the code's case and dashes were typed."""
    return secret_hash(bare_code(code))


def _normalised(password: str) -> str:
    """Keyboards encode the same accented letter in different ways."""
    return unicodedata.normalize("NFKC", password)
