"""Carries a match's messages over one player's WebSocket."""

import asyncio
import time
from contextlib import suppress

from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from tasksorter.protocol.duel_messages import Closed, FromPlayer, ServerMessage
from tasksorter.server.duels.match import Match

_MOST_UNSENT = 1000
_NONSENSE = Closed(reason="bad-request", message="The server did not understand the game.")
_FLOOD = Closed(reason="too-many", message="The game sent too many messages.")


async def close_with(socket: WebSocket, why: Closed) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, OSError):
        await socket.send_text(why.model_dump_json())
        await socket.close()


async def serve_player(socket: WebSocket, match: Match, seat: int, most_a_second: int) -> None:
    """Outgoing messages are queued, so a slow reader never delays their rival."""
    unsent: asyncio.Queue[ServerMessage] = asyncio.Queue()

    def send(message: ServerMessage) -> None:
        if unsent.qsize() >= _MOST_UNSENT:
            writing.cancel()
        unsent.put_nowait(message)

    async def read() -> None:
        second, count = 0, 0
        while (frame := await socket.receive())["type"] == "websocket.receive":
            now = int(time.monotonic())
            second, count = now, count + 1 if now == second else 1
            if count > most_a_second:
                return send(_FLOOD)
            try:
                message = FromPlayer.model_validate_json(frame.get("text") or "").root
            except ValidationError:
                return send(_NONSENSE)
            match.receive(seat, send, message)
        writing.cancel()
        return None

    async def write() -> None:
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            while not isinstance(message := await unsent.get(), Closed):
                await socket.send_text(message.model_dump_json())
            await close_with(socket, message)
        reading.cancel()

    try:
        async with asyncio.TaskGroup() as group:
            writing, reading = group.create_task(write()), group.create_task(read())
            match.connect(seat, send)
    finally:
        match.disconnect(seat, send)
