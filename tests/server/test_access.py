"""Every route, with no token and with another player's, and with bodies that make no sense."""

import json

import pytest
from websockets.sync.client import connect

from support.games import CATALOGUE
from support.histories import row
from support.replays import sorting_replay
from support.servers import PASSWORD, Caller
from tasksorter.protocol.api import ROOT
from tasksorter.protocol.editions import versus_edition
from tasksorter.rules.modes import LevelMode
from tasksorter.server.routes import accounts, boards, cloud, duels

SAVE = {"format": 1, "profile": {"coins": 77, "name": "Secret"}}
OTHER_SAVE = {"format": 1, "profile": {"coins": 1}}
HOST = {"edition": versus_edition(CATALOGUE), "want": "host"}
REPLAY = {"replay": sorting_replay(LevelMode(1, 1))[0]}

OPEN = [("POST", "/accounts"), ("POST", "/sessions"), ("POST", "/recoveries")]
# In an order that one player can call them in. The last two each end a token.
GUARDED = {
    ("GET", "/account/export"): None,
    ("GET", "/cloud/{kind}"): None,
    ("PUT", "/cloud/{kind}"): {"base": 0, "body": OTHER_SAVE},
    ("GET", "/cloud/{kind}/backups"): None,
    ("POST", "/cloud/{kind}/backups"): {"saved_at": 0, "body": OTHER_SAVE},
    ("POST", "/cloud/{kind}/backups/{backup}/restoration"): None,
    ("DELETE", "/cloud/{kind}"): None,
    ("POST", "/history"): {"reset_at": 5},
    ("POST", "/scores"): {"replay": sorting_replay(LevelMode(1, 2))[0]},
    ("GET", "/boards/{name:path}"): None,
    ("GET", "/achievements"): None,
    ("POST", "/achievements"): {"achievements": ["streak-8"]},
    ("PUT", "/ticket"): HOST,
    ("GET", "/ticket"): None,
    ("DELETE", "/ticket"): None,
    ("POST", "/account/password"): {"password": PASSWORD, "new_password": PASSWORD},
    ("POST", "/account/recovery-code"): {"password": PASSWORD},
    ("DELETE", "/session"): None,
    ("POST", "/account/deletion"): {"password": PASSWORD},
}


def filled(path, backup="0" * 32):
    return path.replace(":path", "").format(kind="save", backup=backup, name="rush")


def first_message(caller, match):
    url = f"ws://127.0.0.1:{caller.server.port}/v1/matches/{match}"
    with connect(url, additional_headers=caller.headers, proxy=None) as socket:
        return json.loads(socket.recv(10))


def test_these_tests_know_every_route():
    routes = [route for part in (accounts, boards, cloud, duels) for route in part.router.routes]
    found = {(m, r.path.removeprefix(ROOT)) for r in routes for m in getattr(r, "methods", ["WS"])}
    assert found == {*OPEN, *GUARDED, ("WS", "/matches/{match_id}")}


@pytest.mark.parametrize("token", [None, "x" * 43])
def test_no_route_serves_a_stranger(server, token):
    for (method, path), body in GUARDED.items():
        assert Caller(server, token).refused(method, filled(path), body)[:2] == (401, "signed-out")
    assert first_message(Caller(server, token), "0" * 32)["reason"] == "signed-out"


def test_another_players_token_neither_shows_nor_changes_anything(server, ann):
    ann.ok("PUT", "/cloud/save", {"base": 0, "body": SAVE})
    ann.ok("POST", "/cloud/save/backups", {"saved_at": 0, "body": SAVE})
    ann.ok("POST", "/scores", REPLAY)
    ann.ok("POST", "/history", {"reset_at": 0, "rows": [row(1, card="Secret")]})
    ann.ok("POST", "/achievements", {"achievements": ["flawless"]})
    ticket = ann.ok("PUT", "/ticket", HOST)
    before = ann.ok("GET", "/account/export")
    backup = before["backups"]["save"][0]["id"]
    bob = Caller.signed_up(server)
    for (method, path), body in GUARDED.items():
        naming_ann = {"account": ann.account, "name": ann.name}
        answer = bob.call(
            method, filled(path, backup), body and body | naming_ann, params=naming_ann
        )
        assert answer.status_code == (404 if "{backup}" in path else 200), path
        for private in ("Secret", "flawless", f'"{ticket["room"]}"', ann.account):
            assert private not in answer.text
        if path == "/session":
            server.services.accounts.remove(server.services.accounts.named(bob.name))
            bob = Caller.signed_up(server)
    assert ann.ok("GET", "/account/export") == before
    assert ann.ok("GET", "/ticket") == ticket


def test_a_match_admits_only_its_two_players(server, ann, bob):
    room = ann.ok("PUT", "/ticket", HOST)["room"]
    match = bob.ok("PUT", "/ticket", {**HOST, "want": "join", "room": room})["match"]
    assert first_message(Caller.signed_up(server), match)["reason"] == "void"


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"{", b"\xff\xfe", b"[" * 5000, b'{"name": "\\ud800"}', b'{"a": NaN}']
)
def test_nonsense_is_refused_plainly_by_every_route(ann, content):
    for method, path in (*OPEN, *(route for route, body in GUARDED.items() if body)):
        status, code, message = ann.refused(method, filled(path), content=content)
        assert (status, code) == (400, "bad-request"), path
        assert message.startswith("The server did not understand the request (")


@pytest.mark.parametrize(
    ("method", "path", "size", "limit"),
    [
        ("POST", "/sessions", 16 * 1024, "16 KB"),
        ("POST", "/scores", 2**20, "1 MB"),
        ("PUT", "/cloud/save", 2**20, "1 MB"),
    ],
)
def test_an_oversized_body_is_refused_whether_or_not_it_says_its_size(
    ann, method, path, size, limit
):
    refusal = (413, "too-large", f"That is larger than the server's limit of {limit}.")
    assert ann.refused(method, path, content=b" " * (size + 1)) == refusal
    assert ann.refused(method, path, content=iter([b" " * size, b" "])) == refusal


@pytest.mark.parametrize(
    "path",
    ["/nothing", "/cloud/other", "/boards/%00", "/boards/level/mine/1", "/boards/daily/20270301"],
)
def test_what_does_not_exist_is_not_found(ann, path):
    assert ann.refused("GET", path)[:2] == (404, "not-found")
