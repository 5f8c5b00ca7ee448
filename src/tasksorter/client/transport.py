"""The interface between the game and the network. Every method returns at once."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from pydantic import BaseModel

from tasksorter.client.address import Address
from tasksorter.client.refusals import refusal_text
from tasksorter.errors import GameError
from tasksorter.protocol.duel_messages import PlayerMessage, ServerMessage
from tasksorter.validation import S

T = TypeVar("T")

MB = 1024 * 1024


class NoAnswerError(GameError):
    """The server is down or slow, or its answer cannot be read. Trying later may work."""


class RefusalError(GameError):
    """The server understood the request and refused it."""

    def __init__(self, message: str, code: str = "", wait_seconds: int = 0) -> None:
        super().__init__(refusal_text(code, message))
        self.code, self.wait_seconds = code, wait_seconds


def refusal_code(error: GameError) -> str:
    """The server's error code, or "" if the error is not the server's refusal."""
    return error.code if isinstance(error, RefusalError) else ""


@dataclass(frozen=True)
class Timeouts:
    """In seconds. `call` covers a whole request and its answer."""

    call: float = 15
    opening: float = 5
    ping: float = 3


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
class Received:
    """`at` is when it arrived, in the game's seconds. No `message` means that the line dropped."""

    at: float
    message: ServerMessage | None


class ThreadQueue(Generic[T]):
    """A queue into the network thread. It can be filled before that starts, and None ends it."""

    def __init__(self) -> None:
        self.items: deque[T | None] = deque()
        self.wake: Callable[[], object] = lambda: None

    def put(self, item: T | None) -> None:
        self.items.append(item)
        self.wake()


class DuelSocket:
    """The game's end of a duel's socket. A transport empties `outgoing` and fills `incoming`."""

    def __init__(self) -> None:
        self.outgoing: ThreadQueue[PlayerMessage] = ThreadQueue()
        self.incoming: deque[Received] = deque()

    def send(self, message: PlayerMessage) -> None:
        self.outgoing.put(message)

    def receive(self) -> list[Received]:
        return [self.incoming.popleft() for _ in range(len(self.incoming))]

    def close(self) -> None:
        self.outgoing.put(None)


class Transport(Protocol):
    def call(self, call: Call[S]) -> Future[S]:
        """The future fails only with NoAnswerError or RefusalError."""

    def open(self, address: Address, path: str, token: str) -> DuelSocket: ...

    def close(self) -> None: ...
