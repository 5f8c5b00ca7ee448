"""Calls and duels take the same way to a server. Every name here leads to loopback."""

import os
import socket
import ssl
from contextlib import closing

import pytest

from support.networks import Cable, http_answer, impostor, listening
from support.servers import PASSWORD, new_name, serving, wait_for
from tasksorter.client.address import Address
from tasksorter.client.api import Api
from tasksorter.client.background import BackgroundTransport
from tasksorter.client.proxy import proxy_for
from tasksorter.client.transport import NoAnswerError
from tasksorter.client.trust import Trust
from tasksorter.server.lan import certificate_in

HOST = "club.test"


@pytest.fixture(autouse=True)
def settings(monkeypatch):
    def put(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    put(no_proxy="[::1]")  # with none at all, the machine's own settings would be read
    look_up = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *a, **k: look_up("127.0.0.1", *a, **k))
    return put


@pytest.fixture(scope="module")
def secure(lite_url, tmp_path_factory):
    certificate = certificate_in(tmp_path_factory.mktemp("secure"))
    with serving(lite_url, certificate=certificate) as server:
        yield server.port, certificate


@pytest.mark.parametrize(
    ("variables", "chosen"),
    [
        ({}, None),
        ({"https_proxy": "gate.test:3128"}, "http://gate.test:3128"),
        ({"https_proxy": "http://ann@[fd00::1]/"}, "http://ann:@[fd00::1]:80"),
        ({"all_proxy": "https://a:b%40c@gate.test"}, "https://a:b%40c@gate.test:443"),
        ({"https_proxy": "socks5://gate.test:1080", "all_proxy": "b.test"}, "http://b.test:80"),
        ({"https_proxy": "http://gate.test:port"}, None),
        ({"https_proxy": "gate.test", "no_proxy": "[::1], .test"}, None),
        ({"https_proxy": "gate.test", "no_proxy": "club.test:444"}, None),
    ],
)
def test_the_proxy_is_read_as_people_set_it(settings, variables, chosen):
    settings(**variables)
    assert proxy_for(Address.read(f"https://{HOST}:444/sorter")) == chosen


def test_this_computer_and_a_join_code_never_use_one(settings):
    settings(https_proxy="gate.test")
    assert proxy_for(Address.read("https://localhost")) is None
    assert proxy_for(Address(True, HOST, pin=bytes(10))) is None


@pytest.mark.parametrize(
    ("variables", "tunnels"),
    [
        ({"https_proxy": "http://{}"}, 2),
        ({"all_proxy": "{}"}, 2),
        ({"https_proxy": "{}", "all_proxy": "socks5://{}", "socks_proxy": "socks5://{}"}, 2),
        ({"https_proxy": "socks5://{}"}, 0),
        ({"https_proxy": "http://{}", "no_proxy": f"[::1],{HOST}"}, 0),
    ],
)
def test_both_clients_reach_the_server_the_same_way(
    secure, settings, monkeypatch, variables, tunnels
):
    port, certificate = secure
    asked = []

    async def believe_it(*_):
        context = ssl.create_default_context(cafile=certificate)
        context.check_hostname = False
        return context

    async def tunnel(reader, writer):
        asked.append((await reader.readuntil(b"\r\n\r\n")).split()[:2])
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await Cable(port).carry(reader, writer)

    monkeypatch.setattr(Trust, "context_for", believe_it)
    address = Address.read(f"{HOST}:{port}")
    with listening(tunnel) as (_, proxy), closing(BackgroundTransport()) as transport:
        settings(**{k: v.format(proxy.removeprefix("http://")) for k, v in variables.items()})
        token = Api(transport, address).sign_up(new_name(), PASSWORD).result(30).token
        line = transport.open(address, f"/v1/matches/{'0' * 32}", token)
        assert wait_for(line.receive)[0].message.type == "closed"
    assert asked == [[b"CONNECT", address.label.encode()]] * tunnels


def test_a_proxy_that_refuses_is_named_as_the_cause(settings):
    refusal = http_answer(b"", "407 Proxy Authentication Required")
    with impostor(refusal) as proxy, closing(BackgroundTransport()) as transport:
        settings(https_proxy=proxy.address)
        with pytest.raises(NoAnswerError, match="proxy would not connect"):
            Api(transport, Address.read(HOST)).health().result(30)
