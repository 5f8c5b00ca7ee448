"""The asker's save and list. No route here can name another player."""

from typing import Annotated

from fastapi import APIRouter, Depends

from tasksorter.protocol.api import (
    DONE,
    Backups,
    Done,
    Kind,
    Stored,
    Upload,
    Uploaded,
)
from tasksorter.protocol.backups import OfferedBackup
from tasksorter.server.routes.requests import Asker, Server, document_body

router = APIRouter()


@router.get("/cloud/{kind}")
def fetch(server: Server, player: Asker, kind: Kind) -> Stored:
    return server.cloud.fetch(player, kind)


@router.put("/cloud/{kind}")
def upload(
    server: Server,
    player: Asker,
    kind: Kind,
    given: Annotated[Upload, Depends(document_body(Upload))],
) -> Uploaded:
    return server.cloud.upload(player, kind, given)


@router.delete("/cloud/{kind}")
def forget(server: Server, player: Asker, kind: Kind) -> Done:
    server.cloud.forget(player, kind)
    return DONE


@router.get("/cloud/{kind}/backups")
def backups(server: Server, player: Asker, kind: Kind) -> Backups:
    return Backups(backups=server.cloud.backups(player, kind))


@router.post("/cloud/{kind}/backups")
def back_up(
    server: Server,
    player: Asker,
    kind: Kind,
    given: Annotated[OfferedBackup, Depends(document_body(OfferedBackup))],
) -> Done:
    server.cloud.back_up(player, kind, given)
    return DONE


@router.post("/cloud/{kind}/backups/{backup}/restoration")
def restore(server: Server, player: Asker, kind: Kind, backup: str) -> Uploaded:
    return server.cloud.restore(player, kind, backup)
