"""Waiting for a rival, and the socket that a duel is fought on."""

from typing import Annotated

from fastapi import APIRouter, Depends, WebSocket
from starlette.concurrency import run_in_threadpool

from tasksorter.protocol.api import DONE, Done
from tasksorter.protocol.duel_messages import Closed, Ticket, TicketRequest
from tasksorter.server.duels.sockets import attend, turn_away
from tasksorter.server.refusals import RefusedError
from tasksorter.server.routes.requests import Asker, Server, bearer_token, body

router = APIRouter()

_VOID = Closed(reason="void", message="That duel is no longer running.")


@router.put("/ticket")
def enter(
    server: Server, player: Asker, given: Annotated[TicketRequest, Depends(body(TicketRequest))]
) -> Ticket:
    return server.matchmaker.enter(player, given)


@router.get("/ticket")
def look(server: Server, player: Asker) -> Ticket:
    return server.matchmaker.look(player)


@router.delete("/ticket")
def leave(server: Server, player: Asker) -> Done:
    server.matchmaker.leave(player)
    return DONE


@router.websocket("/matches/{match_id}")
async def fight(socket: WebSocket, server: Server, match_id: str) -> None:
    await socket.accept()
    try:
        player = await run_in_threadpool(server.accounts.holder_of, await bearer_token(socket))
    except RefusedError as refusal:
        return await turn_away(socket, Closed(reason=refusal.code, message=str(refusal)))
    match = server.hall.matches.get(match_id)
    seat = match.seat_of(player) if match and not match.closed else None
    if match is None or seat is None:
        return await turn_away(socket, _VOID)
    return await attend(socket, match, seat, server.policy.most_messages_a_second)
