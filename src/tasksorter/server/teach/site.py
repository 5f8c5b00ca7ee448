"""What the teacher's page knows about the process that serves it."""

from collections.abc import Callable
from dataclasses import dataclass

ROOT = "/teach"


@dataclass(frozen=True)
class Site:
    joining: tuple[str, ...] = ()  # the join codes or address that pupils type, likeliest first
    address: str | None = None  # its public URL, if it has one
    tablet_address: str | None = None  # the page, from elsewhere on the local network
    stop: Callable[[], None] | None = None  # stops the server; only with --open
