from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import ProgrammingError

from support.histories import row
from support.servers import ADMIN_URL, Caller, new_database, serving
from tasksorter.errors import GameError
from tasksorter.server.database import BOUND_ROLE, open_database
from tasksorter.server.tables import metadata

SAVE = {"base": 0, "body": {"format": 1, "profile": {"coins": 7}}}


def test_the_migrations_build_the_tables_that_the_queries_expect(server):
    with server.services.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_everything_outlasts_a_restart_and_a_newer_database_is_left_alone(empty_database):
    with serving(empty_database) as server:
        ann = Caller.signed_up(server)
        ann.ok("PUT", "/cloud/save", SAVE)
    with serving(empty_database) as server:
        assert Caller(server, ann.token).ok("GET", "/cloud/save")["body"] == SAVE["body"]
        with server.services.database.writing() as connection:
            connection.execute(text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(GameError, match="newer version of Task Sorter"):
        open_database(empty_database)


def test_a_database_that_fails_is_a_plain_refusal(empty_database):
    with serving(empty_database) as server:
        ann = Caller.signed_up(server)
        with server.services.database.writing() as connection:
            connection.execute(text("DROP TABLE achievements"))
        assert ann.refused("GET", "/achievements")[:2] == (503, "unavailable")


if ADMIN_URL:  # row-level security is PostgreSQL's own

    @pytest.mark.parametrize("rights", ["", "SUPERUSER"])
    def test_the_servers_role_cannot_touch_another_players_save(rights, tmp_path):
        with new_database("postgres", tmp_path, rights) as url, serving(url) as server:
            database = server.services.database
            ann, bob = Caller.signed_up(server), Caller.signed_up(server)
            ann.ok("PUT", "/cloud/save", SAVE)
            ann.ok("PUT", "/cloud/save", {**SAVE, "base": 1, "keep_replaced": True})
            ann.ok("POST", "/history", {"reset_at": 5, "rows": [row(1)]})
            assert (BOUND_ROLE in database.description) == bool(rights)
            for table in ("documents", "backups", "attempts", "history_resets"):
                for asker, rows in ((ann.account, 1), (bob.account, 0), (None, 0)):
                    with database.reading(asker) as connection:
                        assert len(connection.execute(text(f"TABLE {table}")).all()) == rows
                with database.writing(bob.account) as connection:
                    assert connection.execute(text(f"DELETE FROM {table}")).rowcount == 0
            forged = text("INSERT INTO documents VALUES (:account, 'list', 1, 1, '{}')")
            with (
                pytest.raises(ProgrammingError, match="row-level security"),
                database.writing(bob.account) as connection,
            ):
                connection.execute(forged, {"account": ann.account})

    def test_the_tables_owner_is_bound_in_a_session_of_their_own(tmp_path):
        with new_database("postgres", tmp_path) as url:
            with serving(url) as server:
                Caller.signed_up(server).ok("PUT", "/cloud/save", SAVE)
            with closing(psycopg.connect(url)) as direct:
                owned = "SELECT tableowner = current_user FROM pg_tables WHERE tablename = %s"
                assert direct.execute(owned, ["documents"]).fetchall() == [(True,)]
                assert direct.execute("SELECT * FROM documents").fetchall() == []

    def test_a_user_who_bypasses_the_policies_is_refused(tmp_path):
        with (
            new_database("postgres", tmp_path, "BYPASSRLS") as url,
            pytest.raises(GameError, match="has BYPASSRLS"),
        ):
            open_database(url)
