"""SQLite and PostgreSQL behind one small interface."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import Lock
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from tasksorter.errors import GameError
from tasksorter.server.migrate import migrate
from tasksorter.server.tables import metadata

BOUND_ROLE = "task_sorter_server"

_CONNECTIONS = 10
_WAIT_SECONDS = 10


class Database(ABC):
    engine: Engine
    description: str

    @abstractmethod
    def reading(self, account: str | None = None) -> AbstractContextManager[Connection]:
        """A transaction. On PostgreSQL it sees the documents of `account` and of nobody else."""

    @abstractmethod
    def writing(
        self, account: str | None = None, turn: str | None = None
    ) -> AbstractContextManager[Connection]:
        """Transactions of one account, or that name one `turn`, run one after another."""

    @abstractmethod
    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that can say what to do on a conflict."""

    def close(self) -> None:
        self.engine.dispose()


def open_database(address: str | URL) -> Database:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("")
    backend = url.get_backend_name()
    try:
        if backend in ("postgres", "postgresql"):
            return _Postgres(url.set(drivername="postgresql+psycopg"))
        if backend == "sqlite" and url.database not in (None, "", ":memory:"):
            return _Sqlite(url.set(drivername="sqlite"))
    except DBAPIError as error:
        cause = str(error.orig).strip().partition("\n")[0]
        raise GameError(f"cannot use the database {_shown(url)} ({cause})") from None
    raise GameError("the database must be postgresql://USER@HOST/NAME or sqlite:///FILE")


def _shown(url: URL) -> str:
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


class _Sqlite(Database):
    def __init__(self, url: URL) -> None:
        self.description = _shown(url)
        self.engine = create_engine(
            url,
            pool_size=_CONNECTIONS,
            hide_parameters=True,
            connect_args={"timeout": _WAIT_SECONDS, "isolation_level": None},
        )
        event.listen(self.engine, "connect", self._prepare)
        self._writer = Lock()  # SQLite's own waiting is by sleeps, which a crowd makes long
        with self.writing() as connection:
            migrate(connection)

    @staticmethod
    def _prepare(connection: Any, _: object) -> None:
        for setting in ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {setting}")

    @contextmanager
    def reading(self, account: str | None = None) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self, account: str | None = None, turn: str | None = None) -> Iterator[Connection]:
        with self._writer, self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def insert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)


class _Postgres(Database):
    def __init__(self, url: URL) -> None:
        self.description = _shown(url)
        self.engine = create_engine(
            url,
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_pre_ping=True,
            hide_parameters=True,
            connect_args={"connect_timeout": _WAIT_SECONDS},
        )
        try:
            with self.writing(turn="migrations") as connection:
                superuser = _is_superuser(connection)
                migrate(connection)
                if superuser:
                    _grant_bound_role(connection)
        finally:
            self.engine.dispose()
        if superuser:
            event.listen(self.engine, "connect", self._step_down)
            self.description += f" (as {BOUND_ROLE}: a superuser would skip row-level security)"

    @staticmethod
    def _step_down(connection: Any, _: object) -> None:
        connection.execute(f"SET ROLE {BOUND_ROLE}")
        connection.commit()

    @contextmanager
    def reading(self, account: str | None = None) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            if account:
                connection.execute(
                    text("SELECT set_config('task_sorter.account', :account, true)"),
                    {"account": account},
                )
            yield connection

    @contextmanager
    def writing(self, account: str | None = None, turn: str | None = None) -> Iterator[Connection]:
        with self.reading(account) as connection:
            if key := turn or account:
                connection.execute(
                    text("SELECT pg_advisory_xact_lock(hashtextextended(:key, 0))"), {"key": key}
                )
            yield connection

    def insert(self, table: Table) -> postgresql.Insert:
        return postgresql.insert(table)


def _is_superuser(connection: Connection) -> bool:
    role = connection.execute(
        text("SELECT rolname, rolsuper, rolbypassrls FROM pg_roles WHERE rolname = current_user")
    ).one()
    if role.rolbypassrls and not role.rolsuper:
        raise GameError(
            f"the database user {role.rolname} has BYPASSRLS, which would switch off the"
            " protection of players' saves: use a user without it"
        )
    return bool(role.rolsuper)


def _grant_bound_role(connection: Connection) -> None:
    """No policy binds a superuser, so the server works as a role that has only these rights."""
    schema = connection.scalar(text("SELECT quote_ident(current_schema())"))
    for statement in (
        f"DO $$ BEGIN CREATE ROLE {BOUND_ROLE} NOLOGIN;"
        " EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL; END $$",
        f"GRANT USAGE ON SCHEMA {schema} TO {BOUND_ROLE}",
        f"GRANT SELECT, INSERT, UPDATE, DELETE ON {', '.join(metadata.tables)} TO {BOUND_ROLE}",
    ):
        connection.execute(text(statement))
