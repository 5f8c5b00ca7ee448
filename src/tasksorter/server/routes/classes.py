"""A pupil's routes. A pupil's token opens only these, and an account's opens none of them."""

from typing import Annotated

from fastapi import APIRouter, Depends

from tasksorter.protocol import classroom
from tasksorter.protocol.api import DONE, ROOT, Done
from tasksorter.server.classes.roster import Pupil
from tasksorter.server.policy import TRY_BODY
from tasksorter.server.routes.requests import Server, Token, body

router = APIRouter(prefix=f"{ROOT}/class")


def _pupil(server: Server, token: Token) -> Pupil:
    return server.pupils.authenticate(token)


_Pupil = Annotated[Pupil, Depends(_pupil)]
_Key = Annotated[classroom.ClassKey, body(classroom.ClassKey)]
_Credentials = Annotated[classroom.PupilCredentials, body(classroom.PupilCredentials)]
_Try = Annotated[classroom.Try, body(classroom.Try, TRY_BODY)]
_Answer = Annotated[classroom.LiveAnswer, body(classroom.LiveAnswer)]


@router.get("/live")
async def poll(server: Server, token: Token) -> classroom.Live:
    return await server.live.polls.ask(token)


@router.post("/live/answers")
async def answer(server: Server, token: Token, given: _Answer) -> classroom.Live:
    return await server.live.answers.ask((token, given))


@router.post("/roster")
def roster(server: Server, given: _Key) -> classroom.Roster:
    return server.pupils.roster(given.key)


@router.post("/sessions")
def sign_in(server: Server, given: _Credentials) -> classroom.PupilSignedIn:
    pupil, token = server.pupils.sign_in(given)
    return classroom.PupilSignedIn(token=token, home=server.home_of(pupil))


@router.delete("/session")
def sign_out(server: Server, _: _Pupil, token: Token) -> Done:
    server.pupils.sign_out(token)
    return DONE


@router.get("")
def home(server: Server, pupil: _Pupil) -> classroom.PupilHome:
    return server.home_of(pupil)


@router.get("/work/{work_id}")
def work(server: Server, pupil: _Pupil, work_id: str) -> classroom.Work:
    return server.work.for_pupil(pupil, work_id)


@router.post("/work/{work_id}/tries")
def hand_in(server: Server, pupil: _Pupil, work_id: str, given: _Try) -> classroom.Standing:
    return server.work.hand_in(pupil, work_id, given)
