"""The codes on a PIN card: the class's join code, and the pupil's home code."""

import secrets
from dataclasses import dataclass
from hashlib import sha256

from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.codes import (
    ALPHABET,
    JOIN_CODE_LENGTH,
    JoinCode,
    bare_code,
    grouped,
    random_code,
)

KEY_LENGTH = 8
SEAT_LENGTH = 2
HOME_CODE_LENGTH = 12

_CHECK_LENGTH = 2


@dataclass(frozen=True)
class Invitation:
    """A class's join code: `SERVER-CODE-KEY`, or `ADDRESS#KEY`.

    `server` is the server's own join code or address, as a player would type it.
    """

    server: str
    key: str

    def __str__(self) -> str:
        joiner = "-" if _is_code(self.server, JOIN_CODE_LENGTH) else "#"
        return f"{self.server}{joiner}{grouped(bare_code(self.key))}"

    @classmethod
    def read(cls, typed: str) -> "Invitation":
        server, _, key = typed.strip().rpartition("#")
        if server and _is_code(key, KEY_LENGTH):
            return cls(server.strip(), bare_code(key))
        if _is_code(typed, JOIN_CODE_LENGTH + KEY_LENGTH):
            code = bare_code(typed)
            return cls(str(JoinCode.read(code[:JOIN_CODE_LENGTH])), code[JOIN_CODE_LENGTH:])
        raise GameError(tr("That is not a class's join code. Check it against your card."))


def new_key() -> str:
    return bare_code(random_code(KEY_LENGTH))


def new_home_code(seat: str) -> str:
    """The pupil's seat (their id in the class), then a secret, and then check letters."""
    secret = HOME_CODE_LENGTH - SEAT_LENGTH - _CHECK_LENGTH
    code = seat + "".join(secrets.choice(ALPHABET) for _ in range(secret))
    return grouped(code + _check(code))


def read_home_code(typed: str) -> str:
    code = bare_code(typed)
    if not _is_code(code, HOME_CODE_LENGTH) or not code.endswith(_check(code[:-_CHECK_LENGTH])):
        raise GameError(tr("That home code has a slip in it. Check it against your card."))
    return grouped(code)


def seat_of(home_code: str) -> str:
    return bare_code(home_code)[:SEAT_LENGTH]


def _check(code: str) -> str:
    digest = sha256(code.encode()).digest()
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:_CHECK_LENGTH])


def _is_code(typed: str, length: int) -> bool:
    code = bare_code(typed)
    return len(code) == length and set(code) <= set(ALPHABET) and not set(typed) & set(".:/#")
