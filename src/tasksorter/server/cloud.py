"""Each player's save and list, with revisions and backups. Two versions are never merged."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, delete, func, insert, select

from tasksorter.errors import GameError
from tasksorter.protocol.api import Backup, Kind, Stored, Upload, Uploaded
from tasksorter.protocol.backups import (
    OfferedBackup,
    is_routine,
    loses_something,
    with_newer_fields,
)
from tasksorter.protocol.documents import Document, Json, NewerFormatError
from tasksorter.protocol.my_list import (
    KEEPS_FIELDS,
    LIST_ON_SERVER,
    may_lack_fields,
    with_fields_from,
)
from tasksorter.protocol.save import SAVE
from tasksorter.rules.my_list import MyList
from tasksorter.server.accounts import Player
from tasksorter.server.database import Database
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError
from tasksorter.server.tables import backups, documents

_FORMATS: Mapping[Kind, Document[Any]] = {Kind.SAVE: SAVE, Kind.LIST: LIST_ON_SERVER}
_ROUTINE = "-routine"  # ends the `kind` of a routine backup's row


class Cloud:
    def __init__(self, database: Database, policy: Policy) -> None:
        self._database = database
        self._policy = policy

    def fetch(self, player: Player, kind: Kind) -> Stored:
        query = documents.select().filter_by(**_key(player, kind))
        if not (row := self._database.first(query, player.id)):
            return Stored(revision=0, saved_at=0, body=None)
        return Stored(revision=row.revision, saved_at=row.saved_at, body=json.loads(row.body))

    def upload(self, player: Player, kind: Kind, upload: Upload) -> Uploaded:
        key = _key(player, kind)
        body, value = _checked(kind, upload.body)
        with self._database.writing(player.id) as connection:
            old = connection.execute(documents.select().filter_by(**key)).first()
            if upload.base != (old.revision if old else 0):
                raise RefusedError("conflict", "Another device saved first.")
            was = _value_of(kind, old.body) if old else None
            if not upload.keep_replaced and (whole := with_newer_fields(value, was)) != value:
                body, value = _checked(kind, _FORMATS[kind].to_json(whole))
            if whole_list := _whole_list(upload.body, value, was):
                body, value = _checked(kind, whole_list)
            if old and (upload.keep_replaced or was is None or loses_something(was, value)):
                routine = not upload.keep_replaced and is_routine(was, value)
                self._add_backup(connection, key, old.body, old.saved_at, routine=routine)
            return self._store(connection, key, body, upload.base + 1)

    def remove(self, player: Player, kind: Kind) -> None:
        key = _key(player, kind)
        with self._database.writing(player.id) as connection:
            connection.execute(delete(documents).filter_by(**key))
            connection.execute(delete(backups).where(_any_backup(key)))

    def backups(self, player: Player, kind: Kind) -> tuple[Backup, ...]:
        """Newest first, with the routine ones after the others."""
        key = _key(player, kind)
        order = (backups.c.kind != kind.value, backups.c.number.desc())
        query = backups.select().where(_any_backup(key)).order_by(*order)
        rows = self._database.rows(query, player.id)
        return tuple(Backup(id=r.id, saved_at=r.saved_at, body=json.loads(r.body)) for r in rows)

    def back_up(self, player: Player, kind: Kind, backup: OfferedBackup) -> None:
        key = _key(player, kind)
        body, _ = _checked(kind, backup.body)
        with self._database.writing(player.id) as connection:
            self._add_backup(connection, key, body, backup.saved_at, routine=backup.routine)

    def restore(self, player: Player, kind: Kind, backup_id: str) -> Uploaded:
        """Swaps the backup with the current document."""
        key = _key(player, kind)
        chosen = delete(backups).where(_any_backup(key), backups.c.id == backup_id)
        with self._database.writing(player.id) as connection:
            taking = chosen.returning(backups.c.body)
            body = connection.scalar(taking) if backup_id.isalnum() else None
            if body is None:
                raise RefusedError("not-found", "There is no such backup.")
            if old := connection.execute(documents.select().filter_by(**key)).first():
                self._add_backup(connection, key, old.body, old.saved_at, routine=False)
                value, was = _value_of(kind, body), _value_of(kind, old.body)
                if whole_list := _whole_list(json.loads(body), value, was):
                    body, _ = _checked(kind, whole_list)
            return self._store(connection, key, body, old.revision + 1 if old else 1)

    def _store(self, connection: Connection, key: Json, body: str, revision: int) -> Uploaded:
        done = Uploaded(revision=revision, saved_at=self._policy.now())
        values = {**done.model_dump(), "body": body}
        adding = self._database.insert(documents).values(**key, **values)
        connection.execute(adding.on_conflict_do_update(index_elements=list(key), set_=values))
        return done

    def _add_backup(
        self, connection: Connection, key: Json, body: str, saved_at: int, *, routine: bool
    ) -> None:
        own = dict(key)
        if routine:
            if connection.scalar(select(backups.c.id).filter_by(body=body, **own)):
                return
            own["kind"] += _ROUTINE
        # A retried request must not push older backups out with copies of itself.
        connection.execute(delete(backups).where(_any_backup(key), backups.c.body == body))
        last = connection.scalar(select(func.max(backups.c.number)).filter_by(**own)) or 0
        row = {"id": secrets.token_hex(16), "number": last + 1, "saved_at": saved_at, "body": body}
        connection.execute(insert(backups), {**own, **row})
        newest = select(backups.c.id).filter_by(**own).order_by(backups.c.number.desc())
        kept = newest.limit(self._policy.kept_backups)
        connection.execute(delete(backups).filter_by(**own).where(backups.c.id.not_in(kept)))


def _key(player: Player, kind: Kind) -> Json:
    return {"account": player.id, "kind": kind.value}


def _any_backup(key: Json) -> ColumnElement[bool]:
    kinds = (key["kind"], key["kind"] + _ROUTINE)
    return and_(backups.c.account == key["account"], backups.c.kind.in_(kinds))


def _whole_list(body: Json, value: object, was: object) -> Json | None:
    """A list from version 0.1.0 with the fields that it dropped, or None if it dropped none."""
    if not (isinstance(value, MyList) and isinstance(was, MyList) and may_lack_fields(body)):
        return None
    whole = with_fields_from(was, value)
    return None if whole == value else LIST_ON_SERVER.to_json(whole) | KEEPS_FIELDS


def _value_of(kind: Kind, body: str) -> object:
    """None for what this server cannot read."""
    with suppress(GameError):
        return _FORMATS[kind].from_json(json.loads(body))
    return None


def _checked(kind: Kind, body: Json) -> tuple[str, object]:
    """The text to store, and its value.

    A format newer than this server knows is stored unchecked, so old servers suit new games.
    """
    value = None
    try:
        with suppress(NewerFormatError):
            value = _FORMATS[kind].from_json(body)
        return json.dumps(body, separators=(",", ":"), ensure_ascii=False, allow_nan=False), value
    except (GameError, ValueError) as error:
        raise GameError(f"That is not a Task Sorter {kind} ({error}).") from None
