"""A transport that answers from a script, for showing the online screens with no server."""

from collections.abc import Callable
from concurrent.futures import Future
from fnmatch import fnmatchcase
from typing import Any, TypeAlias

from pydantic import BaseModel

from tasksorter.client.address import Address
from tasksorter.client.transport import Call, DuelSocket, NoAnswerError, Received
from tasksorter.errors import GameError
from tasksorter.protocol.duel_messages import ServerMessage
from tasksorter.validation import S

# None never answers, which leaves the game waiting.
Answer: TypeAlias = BaseModel | GameError | None


class ScriptedLine(DuelSocket):
    def __init__(self, seconds: Callable[[], float]) -> None:
        super().__init__()
        self._seconds = seconds

    def say(self, *messages: ServerMessage | None) -> None:
        """As the server. None drops the line."""
        self.incoming += [Received(self._seconds(), message) for message in messages]

    def close(self) -> None:
        self.incoming.clear()


class ScriptedTransport:
    """`answers` is keyed like `GET /v1/boards/*`. With no key that fits, the server is down."""

    def __init__(self, seconds: Callable[[], float]) -> None:
        self.answers: dict[str, Answer | Callable[[Call[Any]], Answer]] = {}
        self.calls: list[Call[Any]] = []
        self.line = ScriptedLine(seconds)

    def call(self, call: Call[S]) -> Future[S]:
        self.calls.append(call)
        asked = f"{call.method} {call.path}"
        fitting = (answer for key, answer in self.answers.items() if fnmatchcase(asked, key))
        found = next(fitting, NoAnswerError("The server cannot be reached."))
        answer = found(call) if callable(found) else found
        future: Future[S] = Future()
        if isinstance(answer, GameError):
            future.set_exception(answer)
        elif answer is not None:
            future.set_result(call.answer.model_validate(answer))
        return future

    def open(self, address: Address, path: str, token: str) -> ScriptedLine:
        return self.line

    def close(self) -> None:
        self.line.close()
