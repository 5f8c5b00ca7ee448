"""What routes take from a request: the signed-in player, and a body of limited size."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic_core import from_json
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from tasksorter.errors import GameError
from tasksorter.protocol.api import Kind
from tasksorter.server.accounts import Player
from tasksorter.server.policy import DOCUMENT_BODY, KB, MB, SMALL_BODY
from tasksorter.server.refusals import RefusedError, signed_out
from tasksorter.server.services import Services
from tasksorter.validation import S, validated


async def _services(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services


async def bearer_token(request: HTTPConnection) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise signed_out()
    return token


Server = Annotated[Services, Depends(_services)]
Token = Annotated[str, Depends(bearer_token)]


def _requester(server: Server, token: Token) -> Player:
    return server.accounts.authenticate(token)


Requester = Annotated[Player, Depends(_requester)]


def body(schema: type[S], most_bytes: int = SMALL_BODY) -> object:
    """List it after `Requester` in a route, so the token is checked before the body is read."""

    async def read(request: Request) -> S:
        return await _read(request, schema, most_bytes)

    return Depends(read)


def document_body(schema: type[S]) -> object:
    async def read(request: Request, kind: Kind) -> S:
        return await _read(request, schema, DOCUMENT_BODY[kind])

    return Depends(read)


async def _read(request: Request, schema: type[S], most_bytes: int) -> S:
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise _too_large(most_bytes)
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most_bytes:
            raise _too_large(most_bytes)
    if len(data) > SMALL_BODY:
        return await run_in_threadpool(_parse, schema, bytes(data))
    return _parse(schema, bytes(data))


def _parse(schema: type[S], data: bytes) -> S:
    try:
        return validated(schema, from_json(data, allow_inf_nan=False))
    except (GameError, ValueError) as error:
        cause = error if isinstance(error, GameError) else "it is not valid JSON"
        raise GameError(f"The server did not understand the request ({cause}).") from None


def _too_large(most_bytes: int) -> RefusedError:
    limit = f"{most_bytes // MB} MB" if most_bytes >= MB else f"{most_bytes // KB} KB"
    message = f"That is larger than the server's limit of {limit}."
    return RefusedError("too-large", message)
