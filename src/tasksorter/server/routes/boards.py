"""Leaderboards and achievements. Even reading a board needs an account."""

from typing import Annotated

from fastapi import APIRouter, Depends

from tasksorter.protocol.api import Achievements, Board, Listed, Submission
from tasksorter.server.policy import REPLAY_BODY
from tasksorter.server.routes.requests import Asker, Server, body

router = APIRouter()


@router.post("/scores")
def submit(
    server: Server,
    player: Asker,
    given: Annotated[Submission, Depends(body(Submission, REPLAY_BODY))],
) -> Listed:
    return server.boards.submit(player, given.replay)


@router.get("/boards/{name:path}")
def board(server: Server, player: Asker, name: str) -> Board:
    return server.boards.board(player, name)


@router.get("/achievements")
def achievements(server: Server, player: Asker) -> Achievements:
    return Achievements(achievements=server.boards.achievements_of(player))


@router.post("/achievements")
def unlock(
    server: Server, player: Asker, given: Annotated[Achievements, Depends(body(Achievements))]
) -> Achievements:
    server.boards.unlock(player, given.achievements)
    return achievements(server, player)
