"""Each player's save and list, with revisions and backups. Two versions are never merged."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select

from tasksorter.errors import GameError
from tasksorter.protocol.documents import Document, Json, NewerFormatError
from tasksorter.protocol.my_list import MY_LIST
from tasksorter.protocol.online import Backup, Kind, NewBackup, Stored, Upload, Uploaded
from tasksorter.protocol.save import SAVE
from tasksorter.server.accounts import Player
from tasksorter.server.database import Database
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError
from tasksorter.server.tables import backups, documents

_FORMATS: Mapping[Kind, Document[Any]] = {Kind.SAVE: SAVE, Kind.LIST: MY_LIST}


class Cloud:
    def __init__(self, database: Database, policy: Policy) -> None:
        self._database = database
        self._policy = policy

    def fetch(self, player: Player, kind: Kind) -> Stored:
        with self._database.reading(player.id) as connection:
            row = connection.execute(documents.select().filter_by(**_of(player, kind))).first()
        if row is None:
            return Stored(revision=0, saved_at=0, body=None)
        return Stored(revision=row.revision, saved_at=row.saved_at, body=json.loads(row.body))

    def upload(self, player: Player, kind: Kind, upload: Upload) -> Uploaded:
        body, own = _checked(kind, upload.body), _of(player, kind)
        with self._database.writing(player.id) as connection:
            return self._replace(connection, own, body, upload.base, upload.keep_replaced)

    def forget(self, player: Player, kind: Kind) -> None:
        with self._database.writing(player.id) as connection:
            for table in (documents, backups):
                connection.execute(delete(table).filter_by(**_of(player, kind)))

    def backups(self, player: Player, kind: Kind) -> tuple[Backup, ...]:
        """The one most recently set aside comes first."""
        asking = backups.select().filter_by(**_of(player, kind)).order_by(backups.c.number.desc())
        with self._database.reading(player.id) as connection:
            rows = connection.execute(asking).all()
        return tuple(Backup(id=r.id, saved_at=r.saved_at, body=json.loads(r.body)) for r in rows)

    def back_up(self, player: Player, kind: Kind, backup: NewBackup) -> None:
        body = _checked(kind, backup.body)
        with self._database.writing(player.id) as connection:
            self._set_aside(connection, _of(player, kind), body, backup.saved_at)

    def restore(self, player: Player, kind: Kind, backup_id: str) -> Uploaded:
        """The backup and the present document change places."""
        own = _of(player, kind)
        taking = delete(backups).filter_by(id=backup_id, **own).returning(backups.c.body)
        with self._database.writing(player.id) as connection:
            body = connection.scalar(taking) if backup_id.isalnum() else None
            if body is None:
                raise RefusedError(HTTPStatus.NOT_FOUND, "not-found", "There is no such backup.")
            return self._replace(connection, own, body, base=None, keep_replaced=True)

    def _replace(
        self, connection: Connection, own: Json, body: str, base: int | None, keep_replaced: bool
    ) -> Uploaded:
        old = connection.execute(documents.select().filter_by(**own)).first()
        revision = old.revision if old else 0
        if base not in (None, revision):
            raise RefusedError(HTTPStatus.CONFLICT, "conflict", "Another device saved first.")
        if old and keep_replaced:
            self._set_aside(connection, own, old.body, old.saved_at)
        done = Uploaded(revision=revision + 1, saved_at=self._policy.now())
        values = {**done.model_dump(), "body": body}
        connection.execute(
            self._database.insert(documents)
            .values(**own, **values)
            .on_conflict_do_update(index_elements=list(own), set_=values)
        )
        return done

    def _set_aside(self, connection: Connection, own: Json, body: str, saved_at: int) -> None:
        # A retried request must not push older backups out with copies of itself.
        connection.execute(delete(backups).filter_by(body=body, **own))
        last = connection.scalar(select(func.max(backups.c.number)).filter_by(**own)) or 0
        row = {"id": secrets.token_hex(16), "number": last + 1, "saved_at": saved_at, "body": body}
        connection.execute(insert(backups), {**own, **row})
        newest = select(backups.c.id).filter_by(**own).order_by(backups.c.number.desc())
        kept = newest.limit(self._policy.kept_backups)
        connection.execute(delete(backups).filter_by(**own).where(backups.c.id.not_in(kept)))


def _of(player: Player, kind: Kind) -> Json:
    return {"account": player.id, "kind": kind.value}


def _checked(kind: Kind, body: Json) -> str:
    """A format newer than this server knows is kept unread, so old servers suit new games."""
    try:
        with suppress(NewerFormatError):
            _FORMATS[kind].from_json(body)
        return json.dumps(body, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
    except (GameError, ValueError) as error:
        raise GameError(f"That is not a Task Sorter {kind} ({error}).") from None
