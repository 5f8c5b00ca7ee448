"""Hashing what must not be stored as it is."""

import unicodedata
from functools import cached_property
from hashlib import sha256

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from tasksorter.server.policy import Policy


class Passwords:
    def __init__(self, policy: Policy) -> None:
        self._hasher = PasswordHasher(policy.hash_passes, policy.hash_memory_kb, parallelism=1)

    def hash(self, password: str) -> str:
        return self._hasher.hash(_plain(password))

    def match(self, stored: str | None, password: str) -> bool:
        """With nothing stored it takes just as long, and says no."""
        try:
            return self._hasher.verify(stored or self._decoy, _plain(password)) and bool(stored)
        except (VerificationError, InvalidHashError):
            return False

    @cached_property
    def _decoy(self) -> str:
        return self.hash("")


def secret_hash(secret: str) -> str:
    """For tokens and recovery codes, which are too random to need a slow hash."""
    return sha256(secret.encode()).hexdigest()


def _plain(password: str) -> str:
    """Keyboards differ in how they spell an accent."""
    return unicodedata.normalize("NFKC", password)
