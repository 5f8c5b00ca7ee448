"""The server's clock runs fast, and is then put right."""

import pytest
from sqlalchemy import select

from support.clocks import FakeTime
from support.games import CATALOGUE
from support.replays import tied_replays
from support.servers import PASSWORD, Caller, quick, serving
from tasksorter.protocol.editions import versus_edition
from tasksorter.rules.modes import LevelMode
from tasksorter.server.tables import throttles, tickets

DAY_MS = 86_400_000
QUEUE = {"edition": versus_edition(CATALOGUE), "want": "queue"}


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def server(empty_database, time):
    with serving(empty_database, quick(wall=time.wall, kept_tokens=3)) as running:
        yield running


def sign_in(caller, password=PASSWORD):
    return Caller(caller.server).call(
        "POST", "/sessions", {"name": caller.name, "password": password}
    )


def lock_out(caller):
    assert [sign_in(caller, "a guess").status_code for _ in range(9)] == [403] * 8 + [429]


@pytest.mark.parametrize("fast_ms", [3000, 50_000, DAY_MS])
def test_a_name_is_locked_out_for_a_minute_at_most(server, time, fast_ms):
    ann = Caller.signed_up(server)
    lock_out(ann)
    time.pass_ms(-fast_ms)
    assert int(sign_in(ann).headers.get("retry-after", 0)) <= 61
    time.pass_ms(60_000)
    assert sign_in(ann).status_code == 200
    lock_out(ann)


def test_new_tokens_outlast_those_that_the_fast_clock_dated(server, time):
    ann = Caller.signed_up(server)
    sign_in(ann)
    time.pass_ms(-DAY_MS)
    newer = [Caller(server, sign_in(ann).json()["token"]) for _ in range(3)]
    statuses = [caller.call("GET", "/ticket").status_code for caller in (ann, *newer)]
    assert statuses == [401, 200, 200, 200]


def test_nobody_is_paired_with_a_player_who_left_and_nothing_lingers(server, time):
    ann, bob = Caller.signed_up(server), Caller.signed_up(server)
    ann.ok("PUT", "/ticket", QUEUE)
    time.pass_ms(-DAY_MS)
    assert bob.ok("PUT", "/ticket", QUEUE)["status"] == "waiting"
    server.services.sweep()
    with server.services.database.reading() as connection:
        assert connection.scalars(select(tickets.c.account)).all() == [bob.account]
        assert connection.execute(select(throttles)).all() == []


def test_the_earlier_of_two_equal_scores_is_still_shown_first(server, time):
    players = Caller.signed_up(server, "Ann"), Caller.signed_up(server, "Bob")
    for player, replay in zip(players, tied_replays(LevelMode(2, 1)), strict=True):
        board = player.ok("POST", "/scores", {"replay": replay})["board"]
        time.pass_ms(-DAY_MS)
    rows = players[0].ok("GET", f"/boards/{board}")["rows"]
    assert [(row["rank"], row["name"]) for row in rows] == [(1, "Ann"), (1, "Bob")]
