"""Finding a rival over HTTP, and the messages of a duel's WebSocket."""

from typing import Annotated, Literal, TypeAlias

from pydantic import ConfigDict, Field, RootModel

from tasksorter.protocol.api import Id, Name, Text, Typed
from tasksorter.rules.cards import Corner
from tasksorter.rules.versus import Blow, Decision, Fault, VersusTerms
from tasksorter.validation import Count, Schema

ROOM_CODE_LENGTH = 4
BEAT_MS = 500

_Stamp = Annotated[int, Field(ge=-(10**7), le=10**9)]
DuelMove: TypeAlias = Corner | Literal["crack"]


class TicketRequest(Schema):
    edition: Text
    want: Literal["queue", "host", "join"]
    room: Typed | None = None


class Ticket(Schema):
    """`address` is where the match is, if not here: a URL, or `:PORT` on the same host."""

    status: Literal["none", "waiting", "paired"]
    room: Text | None = None
    match: Id | None = None
    address: Text | None = None


# From a player


class Report(Schema):
    """A move, or without one a heartbeat. It counts only if it builds on the latest record."""

    type: Literal["report"] = "report"
    record: Count
    at_ms: _Stamp
    move: DuelMove | None = None


class Leave(Schema):
    type: Literal["leave"] = "leave"


class Rematch(Schema):
    type: Literal["rematch"] = "rematch"


PlayerMessage: TypeAlias = Report | Leave | Rematch


class FromPlayer(RootModel[Annotated[PlayerMessage, Field(discriminator="type")]]):
    model_config = ConfigDict(defer_build=True)


# From the server


class Record(Schema):
    """The true state of a bout: sent at its start, on rejoining, and after a refused stamp."""

    type: Literal["record"] = "record"
    number: Count
    bout: Count
    seat: Literal[0, 1]
    rival: Name
    seed: Count
    terms: VersusTerms
    now_ms: _Stamp
    moves: Annotated[tuple[tuple[_Stamp, DuelMove], ...], Field(max_length=5000)] = ()
    rival_blows: Annotated[tuple[Blow, ...], Field(max_length=5000)] = ()
    refused: Fault | None = None


class Struck(Schema):
    """The rival has sorted a card."""

    type: Literal["struck"] = "struck"
    blow: Blow


class Rival(Schema):
    type: Literal["rival"] = "rival"
    presence: Literal["here", "away", "gone"]
    wants_rematch: bool = False


class Decided(Schema):
    type: Literal["decided"] = "decided"
    decision: Decision


class Closed(Schema):
    """The last message. `reason` is `no-show`, `void`, `replaced`, `over` or a refusal's code."""

    type: Literal["closed"] = "closed"
    reason: Text
    message: Text


ServerMessage: TypeAlias = Record | Struck | Rival | Decided | Closed


class FromServer(RootModel[Annotated[ServerMessage, Field(discriminator="type")]]):
    model_config = ConfigDict(defer_build=True)
