"""SQLite and PostgreSQL behind one small interface."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from threading import Lock
from typing import Any

from sqlalchemy import URL, Connection, Engine, Executable, Row, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.sql import text

from tasksorter.errors import GameError
from tasksorter.server.migrate import migrate
from tasksorter.server.tables import metadata

BOUND_ROLE = "task_sorter_server"

_WAIT_SECONDS = 10
_engine = partial(create_engine, pool_size=10, hide_parameters=True)


class Database(ABC):
    """One for each process, used from any thread. Its tables are up to date once it is open."""

    engine: Engine
    description: str
    insert: Callable[..., postgresql.Insert | sqlite.Insert]  # an INSERT that has ON CONFLICT

    @abstractmethod
    def reading(self, account: str | None = None) -> AbstractContextManager[Connection]:
        """A transaction. On PostgreSQL it sees the documents of `account` and of nobody else."""

    @abstractmethod
    def writing(
        self, account: str | None = None, lock: str | None = None
    ) -> AbstractContextManager[Connection]:
        """Transactions with the same `lock`, which defaults to `account`, run one at a time."""

    def rows(self, query: Executable, account: str | None = None) -> Sequence[Row[Any]]:
        with self.reading(account) as connection:
            return connection.execute(query).all()

    def first(self, query: Executable, account: str | None = None) -> Row[Any] | None:
        return next(iter(self.rows(query, account)), None)

    def write(self, statement: Executable, lock: str | None = None) -> None:
        with self.writing(lock=lock) as connection:
            connection.execute(statement)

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
        self.description, self.insert = _shown(url), sqlite.insert
        self.engine = _engine(url, connect_args={"timeout": _WAIT_SECONDS, "isolation_level": None})
        event.listen(self.engine, "connect", self._prepare)
        self._writer = Lock()  # SQLite polls for its lock, which is slow with many writers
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
    def writing(self, account: str | None = None, lock: str | None = None) -> Iterator[Connection]:
        with self._writer, self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection


class _Postgres(Database):
    def __init__(self, url: URL) -> None:
        self.description, self.insert = _shown(url), postgresql.insert
        timeout = {"connect_timeout": _WAIT_SECONDS}
        self.engine = _engine(url, max_overflow=0, pool_pre_ping=True, connect_args=timeout)
        try:
            with self.writing(lock="migrations") as connection:
                superuser = _is_superuser(connection)
                migrate(connection)
                if superuser:
                    _grant_bound_role(connection)
        finally:
            self.engine.dispose()
        if superuser:
            event.listen(self.engine, "connect", self._use_bound_role)
            self.description += f" (as {BOUND_ROLE}: a superuser would skip row-level security)"

    @staticmethod
    def _use_bound_role(connection: Any, _: object) -> None:
        connection.execute(f"SET ROLE {BOUND_ROLE}")
        connection.commit()

    @contextmanager
    def reading(self, account: str | None = None) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            if account:
                setting = text("SELECT set_config('task_sorter.account', :account, true)")
                connection.execute(setting, {"account": account})
            yield connection

    @contextmanager
    def writing(self, account: str | None = None, lock: str | None = None) -> Iterator[Connection]:
        with self.reading(account) as connection:
            if key := lock or account:
                locking = text("SELECT pg_advisory_xact_lock(hashtextextended(:key, 0))")
                connection.execute(locking, {"key": key})
            yield connection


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
    """A superuser skips row-level security, so the server uses a role with only these rights."""
    schema = connection.scalar(text("SELECT quote_ident(current_schema())"))
    for statement in (
        f"DO $$ BEGIN CREATE ROLE {BOUND_ROLE} NOLOGIN;"
        " EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL; END $$",
        f"GRANT USAGE ON SCHEMA {schema} TO {BOUND_ROLE}",
        f"GRANT SELECT, INSERT, UPDATE, DELETE ON {', '.join(metadata.tables)} TO {BOUND_ROLE}",
    ):
        connection.execute(text(statement))
