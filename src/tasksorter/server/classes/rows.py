"""Finds a class's rows, or says that they have gone."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Row, Table

from tasksorter.language import message, tr
from tasksorter.server.database import Database
from tasksorter.server.refusals import RefusedError
from tasksorter.server.tables import class_work, classes, live_rounds, pupils

LOCK = "classes"  # changes to classes run one at a time

_GONE = {
    classes: message("That class is no longer here."),
    pupils: message("That pupil is no longer in the class."),
    class_work: message("That work is no longer set."),
    live_rounds: message("No round is open."),
}


@contextmanager
def changing(database: Database, class_id: str) -> Iterator[Connection]:
    """A transaction on a class that exists."""
    with database.writing(lock=LOCK) as connection:
        found(connection, classes, id=class_id)
        yield connection


def found(connection: Connection, table: Table, **ids: str) -> Row[Any]:
    """The row with these ids. If there is none, a refusal says that it has gone."""
    plain = all(each.isalnum() for each in ids.values())  # PostgreSQL fails on a NUL
    if plain and (row := connection.execute(table.select().filter_by(**ids)).first()):
        return row
    raise gone(table)


def gone(table: Table) -> RefusedError:
    return RefusedError("not-found", tr(_GONE[table]))
