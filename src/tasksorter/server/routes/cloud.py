"""The signed-in player's save, list and history."""

from typing import Annotated

from fastapi import APIRouter

from tasksorter.protocol.api import DONE, ROOT, Backups, Done, Kind, Stored, Upload, Uploaded
from tasksorter.protocol.backups import OfferedBackup
from tasksorter.protocol.history import HistoryAnswer, HistoryOffer
from tasksorter.server.policy import HISTORY_BODY
from tasksorter.server.routes.requests import Requester, Server, body, document_body

router = APIRouter(prefix=ROOT)

_Upload = Annotated[Upload, document_body(Upload)]
_OfferedBackup = Annotated[OfferedBackup, document_body(OfferedBackup)]
_HistoryOffer = Annotated[HistoryOffer, body(HistoryOffer, HISTORY_BODY)]


@router.get("/cloud/{kind}")
def fetch(server: Server, player: Requester, kind: Kind) -> Stored:
    return server.cloud.fetch(player, kind)


@router.put("/cloud/{kind}")
def upload(server: Server, player: Requester, kind: Kind, given: _Upload) -> Uploaded:
    return server.cloud.upload(player, kind, given)


@router.delete("/cloud/{kind}")
def remove(server: Server, player: Requester, kind: Kind) -> Done:
    server.cloud.remove(player, kind)
    return DONE


@router.get("/cloud/{kind}/backups")
def backups(server: Server, player: Requester, kind: Kind) -> Backups:
    return Backups(backups=server.cloud.backups(player, kind))


@router.post("/cloud/{kind}/backups")
def back_up(server: Server, player: Requester, kind: Kind, given: _OfferedBackup) -> Done:
    server.cloud.back_up(player, kind, given)
    return DONE


@router.post("/cloud/{kind}/backups/{backup}/restoration")
def restore(server: Server, player: Requester, kind: Kind, backup: str) -> Uploaded:
    return server.cloud.restore(player, kind, backup)


@router.post("/history")
def exchange_history(server: Server, player: Requester, given: _HistoryOffer) -> HistoryAnswer:
    return server.histories.exchange(player, given)
