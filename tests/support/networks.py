"""A bad network, and a bad server, both on loopback."""

import asyncio
import time
from contextlib import contextmanager, suppress
from threading import Thread


@contextmanager
def listening(handle):
    """Serves on a free port, on a thread. Yields its event loop and its address."""
    loop = asyncio.new_event_loop()
    listener = loop.run_until_complete(asyncio.start_server(handle, "127.0.0.1", 0))
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()

    async def stop():
        listener.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    try:
        yield loop, f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    finally:
        asyncio.run_coroutine_threadsafe(stop(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


class Cable:
    """Passes bytes to a server's port. It can lag, hold them, lose answers or be unplugged."""

    def __init__(self, port):
        self.port = port
        self.lag_ms = 0  # each way
        self.holding = False
        self.cut_after = None  # a request that starts like this arrives, and is never answered
        self._plugged = True
        self._writers = set()

    def unplug(self):
        self._plugged = False
        self.loop.call_soon_threadsafe(lambda: [w.transport.abort() for w in list(self._writers)])

    def plug(self):
        self._plugged = True

    async def carry(self, reader, writer):
        ends = [writer]
        try:
            with suppress(OSError, asyncio.CancelledError):
                if self._plugged:
                    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
                    ends.append(far_writer)
                    self._writers.update(ends)
                    mute = []
                    await asyncio.gather(
                        self._pass(reader, far_writer, mute), self._pass(far_reader, writer, mute)
                    )
        finally:
            self._writers.difference_update(ends)
            for end in ends:
                end.close()

    async def _pass(self, reader, writer, mute):
        parcels = asyncio.Queue()

        async def take():
            with suppress(OSError):
                while data := await reader.read(65536):
                    if mute and data.startswith(b"HTTP/"):
                        break
                    if self.cut_after and data.startswith(self.cut_after):
                        mute.append(True)
                    parcels.put_nowait((time.monotonic() + self.lag_ms / 1000, data))
            parcels.put_nowait((0, b""))

        async def give():
            while (parcel := await parcels.get())[1]:
                while self.holding or time.monotonic() < parcel[0]:
                    await asyncio.sleep(0.005)
                writer.write(parcel[1])
            writer.close()

        await asyncio.gather(take(), give())


@contextmanager
def cable_to(server):
    cable = Cable(server.port)
    with listening(cable.carry) as (cable.loop, cable.address):
        yield cable


class Impostor:
    """Answers every request with the same bytes, or with None never at all."""

    def __init__(self, answer):
        self.answer = answer
        self.requests = []

    async def serve(self, reader, writer):
        try:
            with suppress(OSError, asyncio.CancelledError):
                self.requests.append(await reader.read(65536))
                if self.answer is None:
                    await asyncio.Event().wait()
                writer.write(self.answer)
                await writer.drain()
        finally:
            writer.close()


@contextmanager
def impostor(answer):
    fake = Impostor(answer)
    with listening(fake.serve) as (_, fake.address):
        fake.port = int(fake.address.rpartition(":")[2])
        yield fake


def http_answer(body, status="200 OK", header="Content-Type: application/json"):
    head = f"HTTP/1.1 {status}\r\n{header}\r\nConnection: close\r\nContent-Length: {len(body)}"
    return f"{head}\r\n\r\n".encode() + body
