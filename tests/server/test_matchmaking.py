import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from support.clocks import FakeTime
from support.games import CATALOGUE, RELEASED
from support.servers import Caller, quick, serving
from tasksorter.protocol.editions import versus_edition


def ticket(want, room=None, catalogue=CATALOGUE):
    return {"edition": versus_edition(catalogue), "want": want, "room": room}


def enter(caller, want, room=None, catalogue=CATALOGUE):
    return caller.ok("PUT", "/ticket", ticket(want, room, catalogue))


def test_a_crowd_on_two_servers_is_paired_off_exactly(empty_database):
    with serving(empty_database) as one, serving(empty_database) as other:
        players = [Caller.signed_up(server) for server in (one, other) * 6]
        with ThreadPoolExecutor(12) as pool:
            list(pool.map(lambda player: enter(player, "queue"), players))
        tickets = [player.ok("GET", "/ticket") for player in players]
        assert sorted(Counter(found["match"] for found in tickets).values()) == [2] * 6
        for player, found in zip(players, tickets, strict=True):
            owner = one if found["match"] in one.services.matches.by_id else other
            assert found["address"] == (None if owner is player.server else f":{owner.port}")


def test_nobody_is_paired_with_themselves_a_room_or_someone_who_has_gone(empty_database):
    time = FakeTime()
    with serving(empty_database, quick(wall=time.wall)) as server:
        ann, bob, cat = (Caller.signed_up(server) for _ in range(3))
        enter(cat, "host")
        assert [enter(ann, "queue")["status"] for _ in range(2)] == ["waiting"] * 2
        time.pass_ms(7000)
        assert enter(bob, "queue")["status"] == "waiting"
        assert ann.ok("GET", "/ticket")["status"] == "paired"
        time.pass_ms(2 * 3_600_000)
        server.services.sweep()
        assert cat.ok("GET", "/ticket")["status"] == "none"


def test_a_released_game_meets_only_another_released_game(empty_database):
    with serving(empty_database) as server:
        old, new, other_old = (Caller.signed_up(server) for _ in range(3))
        room = enter(old, "host", catalogue=RELEASED)["room"]
        assert "same version" in new.refused("PUT", "/ticket", ticket("join", room))[2]
        enter(old, "queue", catalogue=RELEASED)
        assert enter(new, "queue")["status"] == old.ok("GET", "/ticket")["status"] == "waiting"
        match = enter(other_old, "queue", catalogue=RELEASED)["match"]
        assert old.ok("GET", "/ticket")["match"] == match
        assert new.ok("GET", "/ticket")["status"] == "waiting"


def test_a_room_takes_one_guest_who_knows_its_code(server, ann, bob):
    room = enter(ann, "host")["room"]
    for wrong in ("", "AAAA", "' OR 1=1"):
        assert bob.refused("PUT", "/ticket", ticket("join", wrong))[:2] == (404, "no-room")
    assert bob.ok("GET", "/ticket")["status"] == "none"
    assert enter(bob, "join", f" {room.lower()} ") == ann.ok("GET", "/ticket")
    assert Caller.signed_up(server).refused("PUT", "/ticket", ticket("join", room))[0] == 404


def test_a_game_with_other_cards_is_not_paired(ann):
    refusal = ann.refused("PUT", "/ticket", {**ticket("queue"), "edition": "1-other"})
    assert refusal[:2] == (409, "other-content")


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        (['{"type": "report", "record": 1, "at_ms": 1, "move": "win"}'], "bad-request"),
        ([b"\x00"], "bad-request"),
        (['{"type": "rematch"}'] * 450, "too-many"),
    ],
)
def test_a_socket_that_sends_nonsense_or_a_flood_is_closed(server, ann, bob, messages, reason):
    match = enter(bob, "join", enter(ann, "host")["room"])["match"]
    url = f"ws://127.0.0.1:{server.port}/v1/matches/{match}"
    with connect(url, additional_headers=ann.headers, proxy=None) as socket:
        with suppress(ConnectionClosed):
            for message in messages:
                socket.send(message)
        assert json.loads(socket.recv(10))["reason"] == reason
