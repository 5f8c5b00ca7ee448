"""Signing up, in and out, and looking after an account."""

import os
from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Depends, Request

from tasksorter.protocol.api import (
    DONE,
    Credentials,
    Done,
    Export,
    Kind,
    Password,
    PasswordChange,
    Recovery,
    RecoveryCode,
    SignedIn,
)
from tasksorter.server.accounts import Admission
from tasksorter.server.refusals import RefusedError
from tasksorter.server.routes.requests import Asker, Server, Token, body
from tasksorter.server.services import Services

T = TypeVar("T")
router = APIRouter()

_MOST_HASHERS = 8
_BUSY_SECONDS = 5


class HashingQueue:
    """Passwords are slow on purpose. They wait here, so that a crowd cannot starve the rest."""

    def __init__(self, most_waiting: int) -> None:
        self._hashers = CapacityLimiter(min(_MOST_HASHERS, os.cpu_count() or 1))
        self._room = most_waiting

    async def run(self, work: Callable[[], T]) -> T:
        if self._room <= 0:
            message = "Too many people are signing in at once. Try again in a moment."
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, "too-many", message, _BUSY_SECONDS)
        self._room -= 1
        try:
            return await to_thread.run_sync(work, limiter=self._hashers)
        finally:
            self._room += 1


async def _queue(request: Request) -> HashingQueue:
    queue: HashingQueue = request.app.state.hashing
    return queue


_Queue = Annotated[HashingQueue, Depends(_queue)]
_Credentials = Annotated[Credentials, Depends(body(Credentials))]


@router.post("/accounts")
async def sign_up(server: Server, queue: _Queue, given: _Credentials) -> SignedIn:
    return await queue.run(
        lambda: _welcome(server, server.accounts.sign_up(given.name, given.password))
    )


@router.post("/sessions")
async def sign_in(server: Server, queue: _Queue, given: _Credentials) -> SignedIn:
    return await queue.run(
        lambda: _welcome(server, server.accounts.sign_in(given.name, given.password))
    )


@router.post("/recoveries")
async def recover(
    server: Server, queue: _Queue, given: Annotated[Recovery, Depends(body(Recovery))]
) -> SignedIn:
    return await queue.run(
        lambda: _welcome(server, server.accounts.recover(given.name, given.code, given.password))
    )


@router.delete("/session")
def sign_out(server: Server, _: Asker, token: Token) -> Done:
    server.accounts.sign_out(token)
    return DONE


@router.get("/account/export")
def export(server: Server, player: Asker) -> Export:
    return server.export(player)


@router.post("/account/password")
async def change_password(
    server: Server,
    player: Asker,
    token: Token,
    queue: _Queue,
    given: Annotated[PasswordChange, Depends(body(PasswordChange))],
) -> Done:
    await queue.run(lambda: server.accounts.confirm(player, given.password))
    await queue.run(lambda: server.accounts.set_password(player, given.new_password, token))
    return DONE


@router.post("/account/recovery-code")
async def renew_recovery_code(
    server: Server,
    player: Asker,
    queue: _Queue,
    given: Annotated[Password, Depends(body(Password))],
) -> RecoveryCode:
    code = await queue.run(lambda: server.accounts.renew_recovery_code(player, given.password))
    return RecoveryCode(recovery_code=code)


@router.post("/account/deletion")
async def delete_account(
    server: Server,
    player: Asker,
    queue: _Queue,
    given: Annotated[Password, Depends(body(Password))],
) -> Done:
    await queue.run(lambda: server.accounts.confirm(player, given.password))
    await to_thread.run_sync(server.accounts.remove, player)
    return DONE


def _welcome(server: Services, admission: Admission) -> SignedIn:
    return SignedIn(
        token=admission.token,
        account=admission.player.id,
        name=admission.player.name,
        recovery_code=admission.recovery_code,
        save=server.cloud.fetch(admission.player, Kind.SAVE),
    )
