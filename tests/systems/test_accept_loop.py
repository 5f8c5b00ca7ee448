"""asyncio's own accept loop for Windows is run here on every system, over a stand-in proactor."""

import asyncio
import socket
import struct
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing
from unittest import mock

import pytest

from tasksorter.systems.accept_loop import new_server_loop, retrying


async def closes_after_a_reset(wrap):
    failures, settled = [ConnectionResetError()], asyncio.Event()

    def accept(_):
        accepted = asyncio.get_running_loop().create_future()
        if failures:
            accepted.set_exception(failures.pop())
        else:
            settled.set()
        return accepted

    loop = mock.Mock(_accept_futures={}, call_soon=lambda start: start(), is_closed=lambda: False)
    loop._proactor.accept = wrap(accept)
    loop.call_exception_handler = lambda _: settled.set()
    with socket.socket() as listener:
        BaseProactorEventLoop._start_serving(loop, asyncio.Protocol, listener)
        await asyncio.wait_for(settled.wait(), 15)
        return listener.fileno() == -1


def test_python_still_needs_it():
    assert asyncio.run(closes_after_a_reset(lambda accept: accept))


def test_a_reset_leaves_the_server_accepting():
    assert not asyncio.run(closes_after_a_reset(retrying))


def test_a_closed_listener_is_not_tried_again():
    async def accept_when_closed():
        with socket.socket() as listener:
            accept = retrying(socket.socket.accept)
        await accept(listener)

    with pytest.raises(OSError):
        asyncio.run(accept_when_closed())


def test_the_real_loop_serves_quietly_after_clients_reset(caplog):
    at_once = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)

    async def greet(_, writer):
        writer.write(b"hello")
        writer.close()

    async def answer_after_resets():
        async with await asyncio.start_server(greet, "127.0.0.1", 0) as server:
            address = server.sockets[0].getsockname()
            for _ in range(10):
                with socket.create_connection(address) as client:
                    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
            reader, writer = await asyncio.open_connection(*address)
            with closing(writer):
                return await asyncio.wait_for(reader.read(), 15)

    with asyncio.Runner(loop_factory=new_server_loop) as runner:
        assert runner.run(answer_after_resets()) == b"hello"
    assert not caplog.records
