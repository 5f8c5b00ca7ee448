"""Waiting for a rival, and the socket that a duel is fought on."""

from typing import Annotated

from fastapi import APIRouter, WebSocket
from starlette.concurrency import run_in_threadpool

from tasksorter.protocol.api import DONE, ROOT, Done
from tasksorter.protocol.duel_messages import Closed, Ticket, TicketRequest
from tasksorter.server.duels.sockets import close_with, serve_player
from tasksorter.server.refusals import RefusedError
from tasksorter.server.routes.requests import Requester, Server, bearer_token, body

router = APIRouter(prefix=ROOT)

_TicketRequest = Annotated[TicketRequest, body(TicketRequest)]
_VOID = Closed(reason="void", message="That duel is no longer running.")


@router.put("/ticket")
def enter(server: Server, player: Requester, given: _TicketRequest) -> Ticket:
    return server.matchmaker.enter(player, given)


@router.get("/ticket")
def poll(server: Server, player: Requester) -> Ticket:
    return server.matchmaker.poll(player)


@router.delete("/ticket")
def leave(server: Server, player: Requester) -> Done:
    server.matchmaker.leave(player)
    return DONE


@router.websocket("/matches/{match_id}")
async def fight(socket: WebSocket, server: Server, match_id: str) -> None:
    await socket.accept()
    try:
        player = await run_in_threadpool(server.accounts.authenticate, await bearer_token(socket))
    except RefusedError as refusal:
        return await close_with(socket, Closed(reason=refusal.code, message=str(refusal)))
    match = server.matches.by_id.get(match_id)
    seat = match.seat_of(player) if match and not match.closed else None
    if match is None or seat is None:
        return await close_with(socket, _VOID)
    return await serve_player(socket, match, seat, server.policy.most_messages_a_second)
