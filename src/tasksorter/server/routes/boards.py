"""Leaderboards and achievements. Even reading a board needs an account."""

from typing import Annotated

from fastapi import APIRouter

from tasksorter.protocol.api import ROOT, Achievements, Board, Listed, Submission
from tasksorter.server.policy import REPLAY_BODY
from tasksorter.server.routes.requests import Requester, Server, body

router = APIRouter(prefix=ROOT)

_Submission = Annotated[Submission, body(Submission, REPLAY_BODY)]
_Achievements = Annotated[Achievements, body(Achievements)]


@router.post("/scores")
def submit(server: Server, player: Requester, given: _Submission) -> Listed:
    return server.boards.submit(player, given.replay)


@router.get("/boards/{name:path}")
def board(server: Server, player: Requester, name: str, rules: int | None = None) -> Board:
    return server.boards.board(player, name, rules)


@router.get("/achievements")
def achievements(server: Server, player: Requester) -> Achievements:
    return Achievements(achievements=server.boards.achievements_of(player))


@router.post("/achievements")
def unlock(server: Server, player: Requester, given: _Achievements) -> Achievements:
    server.boards.unlock(player, given.achievements)
    return achievements(server, player)
