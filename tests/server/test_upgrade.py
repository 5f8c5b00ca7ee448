"""A database that version 0.1.0 wrote, under today's server."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine, insert, inspect, make_url, text

from support.classes import HER_PACK, hand_in, new_class
from support.dying_starts import dying_starts
from support.games import RELEASED
from support.replays import relay_replay, sorting_replay
from support.servers import PASSWORD, Caller, serving
from tasksorter.content.relay import level_spec
from tasksorter.protocol.api import RELAY_TOTAL
from tasksorter.rules.modes import LevelMode
from tasksorter.server import migrate
from tasksorter.server.classes import material
from tasksorter.server.tables import metadata

DUMP = Path(__file__).parents[1] / "samples" / "schema-1" / "server.sql"
NAMES = ["p0", "p0\u034f", "\u04400", "\u3164\u3164", "\u2800\u2800", "Ann"]
ANN = "b5a41893ae4edb5c03d2b8430595a7e5"
ANNS_TOKEN, ANNS_CODE = "eCycusQuAiGMDFwIKufbhdFkVWOlLj-zw3xiCUVGfdM", "ZZYM-SMFG-Y6E9-WW0Z"
TABLES = ("accounts", "tokens", "throttles", "documents", "backups", "scores", "achievements")


def copy_to_postgres(old, url):
    engine = create_engine(url.set(drivername="postgresql+psycopg"))
    old.row_factory = sqlite3.Row
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option(
            "script_location", str(Path(migrate.__file__).with_name("migrations"))
        )
        command.upgrade(config, "1")
        connection.execute(text(f"SET task_sorter.account = '{ANN}'"))
        for name in TABLES:
            rows = [dict(row) for row in old.execute(f"SELECT * FROM {name}")]
            connection.execute(insert(metadata.tables[name]), rows)
    engine.dispose()


@pytest.fixture
def released(empty_database):
    url = make_url(empty_database)
    lite = url.get_backend_name() == "sqlite"
    with closing(sqlite3.connect(url.database if lite else ":memory:")) as old:
        old.executescript(DUMP.read_text(encoding="utf-8"))
        if not lite:
            copy_to_postgres(old, url)
    return empty_database


@pytest.fixture
def upgraded(released):
    with serving(released) as server:
        yield server


def everything_in(database_url):
    """Every table's rows, by the table's name."""
    url = make_url(database_url)
    postgres = url.get_backend_name() != "sqlite"
    engine = create_engine(url.set(drivername="postgresql+psycopg") if postgres else url)
    with engine.begin() as connection:
        if postgres:
            connection.execute(text(f"SET task_sorter.account = '{ANN}'"))
        names = inspect(connection).get_table_names()
        found = {name: set(connection.execute(text(f"SELECT * FROM {name}"))) for name in names}
    engine.dispose()
    return found


def test_a_kill_at_any_statement_of_the_migration_loses_nothing(released):
    before, killed_at = everything_in(released), []
    with dying_starts(released) as start:
        while statement := start():
            killed_at.append(statement)
            assert everything_in(released) == before, statement
    after = everything_in(released)
    assert {*after} == {*metadata.tables, "alembic_version"}
    assert all(after[name] == before[name] for name in TABLES)
    assert sum(each.startswith("CREATE TABLE") for each in killed_at) == len(after) - len(before)
    assert killed_at[-1] == "COMMIT"


def test_it_can_hold_a_class(upgraded):
    school_class, ann = new_class(upgraded, "Ann")
    work = upgraded.services.work.set(school_class.id, material.from_pack(HER_PACK, False))
    assert hand_in(ann, work)["best"] == {"right": 4, "out_of": 4}


def test_every_account_signs_in_and_has_all_that_it_had(upgraded):
    given = [{"name": name, "password": PASSWORD} for name in NAMES]
    accounts = {Caller(upgraded).ok("POST", "/sessions", one)["account"] for one in given}
    assert len(accounts) == len(NAMES)
    ann = Caller(upgraded, ANNS_TOKEN)
    export = ann.ok("GET", "/account/export")
    assert export["documents"]["save"]["body"]["profile"] == {"coins": 7}
    assert (len(export["backups"]["save"]), export["achievements"]) == (1, ["flawless"])
    rows = ann.ok("GET", "/boards/relay/1")["rows"]
    assert [(row["name"], row["score"]) for row in rows] == [("p0", 15675), ("Ann", 15120)]
    assert Caller(upgraded).ok("POST", "/recoveries", {**given[-1], "code": ANNS_CODE})["token"]


def test_its_boards_keep_their_scores_for_released_games_beside_the_new_rules(upgraded):
    bob, cat = Caller.signed_up(upgraded, "Bob"), Caller.signed_up(upgraded)
    for replay, _ in (sorting_replay(LevelMode(2, 5)), relay_replay(spec=level_spec(1, 5))):
        bob.ok("POST", "/scores", {"replay": replay})

    def names(caller, board):
        return {row["name"] for row in caller.ok("GET", f"/boards/{board}")["rows"]}

    for board in ("level/day-to-day/2", "relay/1", RELAY_TOTAL):
        assert names(Caller(upgraded, ANNS_TOKEN), board) == names(cat, board) == {"Ann", "p0"}
        assert names(cat, f"{board}?rules=2") == {"Bob"}


def test_its_names_and_runs_are_guarded_like_new_ones(upgraded):
    double = {"name": "\u0410nn", "password": PASSWORD}
    assert Caller(upgraded).refused("POST", "/accounts", double)[1] == "name-taken"
    ann, bob = Caller(upgraded, ANNS_TOKEN), Caller.signed_up(upgraded)
    sorting = sorting_replay(LevelMode(2, 1), catalogue=RELEASED)
    for replay, score in (sorting, relay_replay(spec=level_spec(1, 1, RELEASED))):
        assert "a copy" in bob.refused("POST", "/scores", {"replay": replay})[2]
        assert ann.ok("POST", "/scores", {"replay": replay})["best"] == score
