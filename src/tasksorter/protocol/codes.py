"""Codes that people type: Crockford's base 32, which accepts O for 0 and I or L for 1."""

import secrets
import struct
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import IPv4Address

from tasksorter.errors import GameError
from tasksorter.language import message, tr

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
JOIN_CODE_LENGTH = 28

_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUP = 4
_PIN_BYTES = 10
_JOIN_FIELDS = struct.Struct(f">4sH{_PIN_BYTES}s")
_CHECK_BITS = JOIN_CODE_LENGTH * 5 - _JOIN_FIELDS.size * 8


def random_code(length: int, alphabet: str = ALPHABET) -> str:
    return grouped("".join(secrets.choice(alphabet) for _ in range(length)))


def bare_code(typed: str) -> str:
    """Without its dashes and spaces, however it was typed."""
    return "".join(char for char in typed.upper() if char.isalnum()).translate(_LOOK_ALIKES)


def pin_of(certificate_der: bytes) -> bytes:
    return sha256(certificate_der).digest()[:_PIN_BYTES]


@dataclass(frozen=True)
class JoinCode:
    """Where a server on the local network is, and which certificate it must show."""

    host: IPv4Address
    port: int
    pin: bytes

    def __str__(self) -> str:
        data = _JOIN_FIELDS.pack(self.host.packed, self.port, self.pin)
        number = int.from_bytes(data) << _CHECK_BITS | _check(data)
        places = reversed(range(JOIN_CODE_LENGTH))
        return grouped("".join(ALPHABET[number >> 5 * place & 31] for place in places))

    @classmethod
    def read(cls, typed: str) -> "JoinCode":
        code = bare_code(typed)
        if len(code) != JOIN_CODE_LENGTH:
            refusal = message("A join code has {length} letters and digits, and this has {typed}.")
            raise GameError(tr(refusal, length=JOIN_CODE_LENGTH, typed=len(code)))
        number = 0
        for char in code:
            number = number << 5 | max(0, ALPHABET.find(char))
        data = (number >> _CHECK_BITS).to_bytes(_JOIN_FIELDS.size)
        if number % 2**_CHECK_BITS != _check(data) or not set(code) <= set(ALPHABET):
            raise GameError(tr("That join code has a slip in it. Check each letter."))
        host, port, pin = _JOIN_FIELDS.unpack(data)
        return cls(IPv4Address(host), port, pin)


def _check(data: bytes) -> int:
    return int.from_bytes(sha256(data).digest()) % (1 << _CHECK_BITS)


def grouped(code: str) -> str:
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))
