"""Addresses, pinning, and servers that are down, slow or not servers at all."""

from dataclasses import replace
from ipaddress import IPv4Address

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.commands import python
from support.cores import played
from support.networks import http_answer, impostor
from support.servers import PASSWORD, serving
from tasksorter.app.online.lobby import Phase
from tasksorter.app.online.session import OUT_OF_REACH
from tasksorter.client.address import Address
from tasksorter.client.background import BackgroundTransport
from tasksorter.client.transport import Timeouts
from tasksorter.errors import GameError
from tasksorter.protocol.codes import JoinCode
from tasksorter.server.lan import certificate_in

CODE = JoinCode(IPv4Address("192.168.1.20"), 8750, bytes(range(10)))


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" localhost ", "http://localhost:8750/x"),
        ("127.0.0.1:9000", "http://127.0.0.1:9000/x"),
        ("http://[::1]:9000/", "http://[::1]:9000/x"),
        ("Club.Example.org", "https://club.example.org/x"),
        ("https://example.org:444/sorter/", "https://example.org:444/sorter/x"),
        ("192.168.1.20:8750", "https://192.168.1.20:8750/x"),
        (str(CODE).lower().replace("-", " ").replace("0", "o"), "https://192.168.1.20:8750/x"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, url):
    assert Address.read(typed).url("http", "/x") == url


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("http://192.168.1.20:8750", "unprotected"),
        ("http://localhost.example.org", "unprotected"),
        ("http://localhost@example.org", "neither"),
        ("ftp://example.org", "neither"),
        ("example.org:99999", "neither"),
        ("", "neither"),
        ("two words", "neither"),
        (str(CODE)[:-1], "this has 27"),
        (str(CODE)[:5] + "ZZ" + str(CODE)[7:], "slip"),
    ],
)
def test_an_unsafe_or_mistyped_address_is_refused(typed, words):
    with pytest.raises(GameError, match=words):
        Address.read(typed)


def test_a_join_code_keeps_its_spelling():
    assert str(CODE) == "R2M0-2512-5R00-20G3-0G2G-C1R8-1781"


@given(st.ip_addresses(v=4), st.integers(0, 65535), st.binary(min_size=10, max_size=10))
def test_a_join_code_holds_its_address_and_pin(host, port, pin):
    assert JoinCode.read(str(JoinCode(host, port, pin))) == JoinCode(host, port, pin)


def test_a_ticket_cannot_lead_a_token_onto_plain_http():
    pinned = Address.read(str(CODE))
    assert pinned.sibling(":9") == replace(pinned, port=9)
    for named in ("http://example.org", "http://127.0.0.1:9"):
        with pytest.raises(GameError, match="unprotected"):
            pinned.sibling(named)


def test_only_the_certificate_of_the_join_code_is_trusted(house, lite_url, tmp_path):
    home, stranger = house.device(), house.device()
    with serving(lite_url, certificate=certificate_in(tmp_path / "one")) as lan:
        name = home.sign_up(lan.address).name
        wrong = replace(JoinCode.read(lan.address), pin=bytes(10))
        assert "not the server of this join code" in stranger.do("connect", str(wrong)).problem
        assert "not trusted" in stranger.do("connect", f"https://127.0.0.1:{lan.port}").problem
        assert stranger.account.state.server is None
    with serving(lite_url, certificate=certificate_in(tmp_path / "other"), port=lan.port):
        assert "not trusted" in home.do("sign_in", name, PASSWORD).problem
    with serving(lite_url, certificate=certificate_in(tmp_path / "one")) as moved:
        state = home.do("connect", moved.address)
        assert (state.name, state.save.status) == (name, "saved")


NONSENSE = {
    "silence": None,
    "hanging up": b"",
    "not http": b"\x00\xff" * 50,
    "a login page": http_answer(b"<html>Sign in to the wifi</html>"),
    "other json": http_answer(b'{"revision": -1, "rows": 7, "status": "paired", "match": "/"}'),
    "a proxy's 401": http_answer(b"Who are you?", "401 Unauthorized"),
    "a crash": http_answer(b"Internal Server Error", "500 Oops"),
    "a redirect": http_answer(b"", "307 Moved", "Location: /elsewhere"),
    "no end": http_answer(b"[" * 3_000_000),
}


@pytest.mark.parametrize("answer", NONSENSE)
def test_with_a_bad_server_the_game_plays_as_before_and_says_so_once(house, cable, answer):
    home, alone = house.device(), house.device()
    home.sign_up(cable.address)
    with impostor(NONSENSE[answer]) as fake:
        cable.port = fake.port
        home.core.close()
        home.open(BackgroundTransport(timeouts=Timeouts(call=0.15)))
        for device in (home, alone, home, alone):
            device.core.finish(played(device.core, device.core.level_mode(1, seed=1)))
            device.settle()
        home.boards.fetch("rush")
        home.lobby.queue()
        house.until(lambda: home.lobby.state.problem and home.boards.state.problem)
        assert not any(b"elsewhere" in request for request in fake.requests)
    assert home.core.profile == alone.core.profile
    assert (home.lobby.state.phase, home.account.state.expired) == (Phase.IDLE, False)
    assert home.notices() == [OUT_OF_REACH]


def test_the_game_imports_no_client_and_starts_no_thread_until_it_has_a_server():
    script = """
import sys, threading
from tasksorter.app.core import Core
from tasksorter.storage.folder import DataFolder
core = Core(DataFolder.locate())
core.online.update()
print('tasksorter.protocol.api' in sys.modules)
core.online.account.sign_in('Ann', 'a password')
core.online.boards.fetch('rush')
core.online.lobby.queue()
core.online.catch_up(1)
print({'httpx', 'websockets', 'truststore', 'ssl'} & {*sys.modules}, threading.active_count())
core.close()
"""
    assert python("-c", script).out.splitlines() == ["False", "set() 1"]


def test_quitting_waits_neither_for_a_silent_server_nor_for_a_name_look_up():
    """Neither ever ends, so the process can only exit by leaving them behind."""
    script = """
import os, socket, threading
from tasksorter.app.core import Core
from tasksorter.client.address import Address
from tasksorter.client.api import Api
from tasksorter.client.background import BackgroundTransport
from tasksorter.client.transport import Timeouts
from tasksorter.storage.folder import DataFolder
looking = threading.Event()
socket.getaddrinfo = lambda *_, **__: (looking.set(), threading.Event().wait())
core = Core(DataFolder.locate())
core.online.use_transport(BackgroundTransport(timeouts=Timeouts(call=10**6)))
core.online.account.connect(os.environ['SILENT'])
Api(core.online.env.transport, Address.read('localhost:' + os.environ['PORT'])).health()
looking.wait()
core.online.update()
print(core.online.account.state.busy)
core.close()
"""
    with impostor(None) as fake:
        result = python("-c", script, SILENT=fake.address, PORT=str(fake.port))
    assert (result.status, result.out.strip(), result.err) == (0, "connect", "")
