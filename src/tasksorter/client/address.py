"""Where a server is: an address or a join code, as a player types it."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from ipaddress import ip_address
from urllib.parse import urlsplit

from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.api import DEFAULT_PORT
from tasksorter.protocol.codes import JoinCode, bare_code

_LONGEST = 300
_HOST = re.compile(r"[a-z0-9_]([a-z0-9_.-]*)|[0-9a-f:.]+")
_PATH = re.compile(r"(/[A-Za-z0-9._~-]+)*")
_CODE_LIKE = re.compile(r"[A-Za-z0-9\s\u2010-\u2015-]+")
_SHORTEST_CODE_LIKE = 20
_UNPROTECTED = message(
    "A password must not cross a network unprotected."
    " Use the server's join code, or an https:// address."
)


@dataclass(frozen=True)
class Address:
    """Plain HTTP is allowed only to this computer, so no secret crosses a network unencrypted."""

    secure: bool
    host: str
    port: int | None = None
    path: str = ""
    pin: bytes | None = None

    def __post_init__(self) -> None:
        if not (self.secure or self.is_loopback):
            raise GameError(tr(_UNPROTECTED))

    @classmethod
    def read(cls, typed: str) -> "Address":
        text = typed.strip()
        if _CODE_LIKE.fullmatch(text) and len(bare_code(text)) >= _SHORTEST_CODE_LIKE:
            code = JoinCode.read(text)
            return cls(True, str(code.host), code.port, pin=code.pin)
        with suppress(ValueError):
            parts = urlsplit(text if "://" in text else f"//{text}")
            host, path = (parts.hostname or "").encode("idna").decode(), parts.path.rstrip("/")
            plain = parts.scheme in ("", "http", "https") and "@" not in parts.netloc
            if plain and len(text) <= _LONGEST and _HOST.fullmatch(host) and _PATH.fullmatch(path):
                if not parts.scheme and _is_loopback(host):
                    return cls(False, host, parts.port or DEFAULT_PORT, path)
                return cls(parts.scheme != "http", host, parts.port, path)
        raise GameError(tr("That is neither a join code nor a server's address."))

    @property
    def is_loopback(self) -> bool:
        return _is_loopback(self.host)

    @property
    def label(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{host}{f':{self.port}' if self.port else ''}{self.path}"

    def url(self, scheme: str, path: str) -> str:
        """`scheme` is `http` or `ws`."""
        return f"{scheme}{'s' if self.secure else ''}://{self.label}{path}"

    def sibling(self, named: str | None) -> "Address":
        """The address of another of this server's processes, which a duel's ticket names."""
        if not named:
            return self
        if re.fullmatch(r":[0-9]{1,5}", named):
            return replace(self, port=int(named[1:]))
        other = Address.read(named)
        if self.secure and not other.secure:
            raise GameError(tr("The server named an unprotected address for the duel."))
        return replace(other, pin=self.pin)


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
