"""What carries the game's calls. Every method returns at once."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Generic, Protocol

from pydantic import BaseModel

from tasksorter.client.address import Address
from tasksorter.client.refusals import refusal_text
from tasksorter.errors import GameError
from tasksorter.protocol.duel_messages import PlayerMessage, ServerMessage
from tasksorter.validation import S

MB = 1024 * 1024


class NoAnswerError(GameError):
    """The server is down, slow or talking nonsense. Trying later may work."""


class RefusalError(GameError):
    """The server understood, and said no."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(refusal_text(code, message))
        self.code = code


@dataclass(frozen=True)
class Call(Generic[S]):
    address: Address
    method: str
    path: str
    answer: type[S]
    body: BaseModel | None = field(default=None, repr=False)
    token: str | None = field(default=None, repr=False)
    most_bytes: int = 2 * MB


@dataclass(frozen=True)
class Heard:
    """`at` is when it reached this computer, in the game's seconds. No message: the line fell."""

    at: float
    message: ServerMessage | None


class Line(Protocol):
    """A duel's socket."""

    def send(self, message: PlayerMessage) -> None: ...

    def receive(self) -> list[Heard]: ...

    def close(self) -> None: ...


class Transport(Protocol):
    def call(self, call: Call[S]) -> Future[S]:
        """The future fails only with NoAnswerError or RefusalError."""

    def open(self, address: Address, path: str, token: str) -> Line: ...

    def close(self) -> None: ...
