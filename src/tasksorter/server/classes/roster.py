"""Classes and their pupils, as the teacher manages them."""

import secrets
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from tasksorter.errors import GameError
from tasksorter.language import UsersText, message, tr
from tasksorter.protocol.classroom import LONGEST_NAME, MOST_PUPILS, PIN_LENGTH, Help
from tasksorter.protocol.classroom_codes import SEAT_LENGTH, new_home_code, new_key, seat_of
from tasksorter.protocol.codes import ALPHABET
from tasksorter.protocol.invisible import JOINERS
from tasksorter.protocol.player_card import player_key, sorting_key
from tasksorter.server.classes.rows import changing, found
from tasksorter.server.database import Database
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError
from tasksorter.server.tables import classes, pupil_computers, pupil_tokens, pupils

_SEATS = frozenset(map("".join, product(ALPHABET, repeat=SEAT_LENGTH)))
_SIZE = select(func.count()).where(pupils.c.class_id == classes.c.id).scalar_subquery()
_CLASSES = select(classes.c.id, classes.c.name, classes.c.key, _SIZE.label("size"))


@dataclass(frozen=True)
class SchoolClass:
    id: str
    name: str
    key: str
    pupils: int


@dataclass(frozen=True)
class Pupil:
    id: str
    class_id: str
    name: str
    pin: str
    home_code: str
    help: Help
    signed_in_at: int | None

    @classmethod
    def of(cls, row: Row[Any]) -> "Pupil":
        name, help_ = UsersText(row.name), Help.model_validate_json(row.help)
        return cls(row.id, row.class_id, name, row.pin, row.home_code, help_, row.signed_in_at)


@dataclass(frozen=True)
class Added:
    """`repeated` names were left out, because the class already has them."""

    pupils: list[Pupil]
    repeated: list[str]


class Classes:
    """Nothing here asks who is calling: only the teacher's page may call it."""

    def __init__(self, database: Database, policy: Policy) -> None:
        self._database = database
        self._policy = policy

    def create(self, name: str) -> SchoolClass:
        made = SchoolClass(secrets.token_hex(16), _checked(name), new_key(), 0)
        row = {"id": made.id, "name": made.name, "key": made.key, "created_at": self._policy.now()}
        self._database.write(insert(classes).values(row))
        return made

    def all(self) -> list[SchoolClass]:
        rows = self._database.rows(_CLASSES.order_by(classes.c.created_at, classes.c.id))
        return [SchoolClass(row.id, UsersText(row.name), row.key, row.size) for row in rows]

    def get(self, class_id: str) -> SchoolClass:
        with self._database.reading() as connection:
            row = found(connection, classes, id=class_id)
            size = connection.scalar(select(func.count()).where(pupils.c.class_id == class_id))
        return SchoolClass(row.id, UsersText(row.name), row.key, size or 0)

    def rename(self, class_id: str, name: str) -> None:
        with self._changing(class_id) as connection:
            connection.execute(update(classes).filter_by(id=class_id).values(name=_checked(name)))

    def change_key(self, class_id: str) -> SchoolClass:
        """Pupils who are signed in stay so. Anyone else needs the new join code."""
        with self._changing(class_id) as connection:
            connection.execute(update(classes).filter_by(id=class_id).values(key=new_key()))
        return self.get(class_id)

    def delete(self, class_id: str) -> None:
        with self._changing(class_id) as connection:
            connection.execute(delete(classes).filter_by(id=class_id))

    def add_pupils(self, class_id: str, names: Iterable[str]) -> Added:
        wanted, added = [_checked(name) for name in names if name.strip()], Added([], [])
        with self._changing(class_id) as connection:
            present = pupils_of(connection, class_id)
            taken = {player_key(pupil.name) for pupil in present}
            seats = list(_SEATS - {seat_of(pupil.home_code) for pupil in present})
            secrets.SystemRandom().shuffle(seats)
            for name in wanted:
                if player_key(name) in taken:
                    added.repeated.append(name)
                    continue
                if len(present) + len(added.pupils) == MOST_PUPILS:
                    raise GameError(tr("A class can have up to {most} pupils.", most=MOST_PUPILS))
                taken.add(player_key(name))
                row = {"id": secrets.token_hex(16), "class_id": class_id, "name": name}
                adding = insert(pupils).values(**row, **_new_secrets(seats.pop()), help="{}")
                added.pupils.append(Pupil.of(connection.execute(adding.returning(pupils)).one()))
        return added

    def pupils(self, class_id: str) -> list[Pupil]:
        with self._database.reading() as connection:
            found(connection, classes, id=class_id)
            return pupils_of(connection, class_id)

    def pupil(self, class_id: str, pupil_id: str) -> Pupil:
        with self._database.reading() as connection:
            return Pupil.of(found(connection, pupils, id=pupil_id, class_id=class_id))

    def rename_pupil(self, class_id: str, pupil_id: str, name: str) -> None:
        name = _checked(name)
        with self._changing(class_id, pupil_id) as connection:
            others = (each for each in pupils_of(connection, class_id) if each.id != pupil_id)
            if player_key(name) in {player_key(other.name) for other in others}:
                refusal = message("The class already has a pupil called {name}.")
                raise RefusedError("name-taken", tr(refusal, name=name))
            connection.execute(update(pupils).filter_by(id=pupil_id).values(name=name))

    def remove_pupil(self, class_id: str, pupil_id: str) -> None:
        with self._changing(class_id, pupil_id) as connection:
            connection.execute(delete(pupils).filter_by(id=pupil_id))

    def reset_pin(self, class_id: str, pupil_id: str) -> Pupil:
        """Renews the home code too, signs the pupil out everywhere, and ends any lock-out."""
        renewed = _new_secrets(seat_of(self.pupil(class_id, pupil_id).home_code))
        with self._changing(class_id, pupil_id) as connection:
            for table in (pupil_tokens, pupil_computers):
                connection.execute(delete(table).filter_by(pupil=pupil_id))
            connection.execute(update(pupils).filter_by(id=pupil_id).values(renewed))
        return self.pupil(class_id, pupil_id)

    def set_help(self, class_id: str, pupil_id: str, given: Help) -> None:
        with self._changing(class_id, pupil_id) as connection:
            stored = given.model_dump_json()
            connection.execute(update(pupils).filter_by(id=pupil_id).values(help=stored))

    @contextmanager
    def _changing(self, class_id: str, pupil_id: str | None = None) -> Iterator[Connection]:
        with changing(self._database, class_id) as connection:
            if pupil_id is not None:
                found(connection, pupils, id=pupil_id, class_id=class_id)
            yield connection


def pupils_of(connection: Connection, class_id: str) -> list[Pupil]:
    """In the order of their names, whatever their accents."""
    rows = connection.execute(pupils.select().filter_by(class_id=class_id))
    return sorted(map(Pupil.of, rows), key=lambda p: sorting_key(p.name))


def _new_secrets(seat: str) -> dict[str, str]:
    pin = f"{secrets.randbelow(10**PIN_LENGTH):0{PIN_LENGTH}}"
    return {"pin": pin, "home_code": new_home_code(seat)}


def _checked(name: str) -> str:
    """Drops what cannot be shown, such as the marks that a paste brings with it."""
    shown = "".join(c for c in name if c.isprintable() or c.isspace() or c in JOINERS)
    name = " ".join(unicodedata.normalize("NFC", shown).split())
    if not player_key(name) or len(name) > LONGEST_NAME:
        refusal = message("A name needs 1 to {most} characters, and “{name}” does not fit.")
        raise GameError(tr(refusal, most=LONGEST_NAME, name=name[: 2 * LONGEST_NAME]))
    return UsersText(name)
