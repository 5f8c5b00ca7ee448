"""Stores the teacher's packs and schedules as they were written, finished or not."""

import secrets
from hashlib import sha256
from typing import ClassVar, TypeVar

from sqlalchemy import delete, insert, select, update

from tasksorter.language import tr
from tasksorter.server.database import Database
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError
from tasksorter.server.tables import teacher_documents as documents
from tasksorter.validation import Schema

LONGEST_TITLE = 60


class Draft(Schema):
    """Something on the shelf, stored as JSON. `kind` names its class in the database."""

    kind: ClassVar[str]

    title: str

    def version(self) -> str:
        """A form sends this back, which shows whether another tab has saved since."""
        return sha256(self.model_dump_json().encode()).hexdigest()


D = TypeVar("D", bound=Draft)


class Shelf:
    def __init__(self, database: Database, policy: Policy) -> None:
        self._database, self._policy = database, policy

    def all(self, kind: type[D]) -> dict[str, D]:
        """By key, the latest saved first."""
        query = select(documents).filter_by(kind=kind.kind).order_by(documents.c.saved_at.desc())
        return {row.id: kind.model_validate_json(row.body) for row in self._database.rows(query)}

    def get(self, kind: type[D], key: str) -> D:
        row = self._database.first(select(documents).filter_by(kind=kind.kind, id=key))
        if row is None:
            raise RefusedError("not-found", tr("There is no such page."))
        return kind.model_validate_json(row.body)

    def add(self, draft: Draft) -> str:
        key = secrets.token_hex(16)
        self._database.write(insert(documents).values(id=key, kind=draft.kind, **self._row(draft)))
        return key

    def replace(self, key: str, version: str, draft: Draft) -> bool:
        """False, with nothing saved, if that `version` has since been changed or deleted."""
        with self._database.writing(lock=key) as connection:
            body = connection.scalar(select(documents.c.body).filter_by(kind=draft.kind, id=key))
            stored = body and draft.model_validate_json(body)
            if not stored or (stored != draft and stored.version() != version):
                return False
            connection.execute(update(documents).filter_by(id=key).values(**self._row(draft)))
        return True

    def remove(self, key: str) -> None:
        self._database.write(delete(documents).filter_by(id=key))

    def _row(self, draft: Draft) -> dict[str, object]:
        return {"body": draft.model_dump_json(), "saved_at": self._policy.now()}
