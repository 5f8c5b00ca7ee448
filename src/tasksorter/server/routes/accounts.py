"""Signing up, in and out, and managing an account."""

from collections.abc import Callable
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter

from tasksorter.protocol import api
from tasksorter.server.accounts import Session
from tasksorter.server.routes.requests import Requester, Server, Token, body

router = APIRouter(prefix=api.ROOT)

_Credentials = Annotated[api.Credentials, body(api.Credentials)]
_Recovery = Annotated[api.Recovery, body(api.Recovery)]
_Password = Annotated[api.Password, body(api.Password)]
_Change = Annotated[api.PasswordChange, body(api.PasswordChange)]


@router.post("/accounts")
async def sign_up(server: Server, given: _Credentials) -> api.SignedIn:
    return await _start_session(server, server.accounts.sign_up, given.name, given.password)


@router.post("/sessions")
async def sign_in(server: Server, given: _Credentials) -> api.SignedIn:
    return await _start_session(server, server.accounts.sign_in, given.name, given.password)


@router.post("/recoveries")
async def recover(server: Server, given: _Recovery) -> api.SignedIn:
    texts = (given.name, given.code, given.password)
    return await _start_session(server, server.accounts.recover, *texts)


@router.delete("/session")
def sign_out(server: Server, _: Requester, token: Token) -> api.Done:
    server.accounts.sign_out(token)
    return api.DONE


@router.get("/account/export")
def export(server: Server, player: Requester) -> api.Export:
    return server.export(player)


@router.post("/account/password")
async def set_password(server: Server, player: Requester, token: Token, given: _Change) -> api.Done:
    await server.hashing.run(server.accounts.confirm, player, given.password)
    await server.hashing.run(server.accounts.set_password, player, given.new_password, token)
    return api.DONE


@router.post("/account/recovery-code")
async def renew_code(server: Server, player: Requester, given: _Password) -> api.RecoveryCode:
    code = await server.hashing.run(server.accounts.renew_recovery_code, player, given.password)
    return api.RecoveryCode(recovery_code=code)


@router.post("/account/deletion")
async def delete_account(server: Server, player: Requester, given: _Password) -> api.Done:
    await server.hashing.run(server.accounts.confirm, player, given.password)
    await to_thread.run_sync(server.accounts.remove, player)
    return api.DONE


async def _start_session(server: Server, start: Callable[..., Session], *args: str) -> api.SignedIn:
    session = await server.hashing.run(start, *args)
    return api.SignedIn(
        token=session.token,
        account=session.player.id,
        name=session.player.name,
        recovery_code=session.recovery_code,
        save=await to_thread.run_sync(server.cloud.fetch, session.player, api.Kind.SAVE),
    )
