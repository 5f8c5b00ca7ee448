"""Loads a server of its own, on loopback: a class signing in at once, and then many duels.

A move is timed from the moment it was due to the moment the rival hears of its blow. The players
run on the same machine as the server, so their own delays are counted too. With `--rooms`, it holds
classes in a live round instead.
"""

import argparse
import asyncio
import gc
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import httpx
from websockets.asyncio.client import ClientConnection, connect

import tasksorter
from load_rooms import ROOM, load_rooms, spread
from postgres import running_postgres
from tasksorter.client.transport import Timeouts
from tasksorter.content.catalogue import load_catalogue
from tasksorter.diagnostics.bots import Bot
from tasksorter.protocol.documents import Json
from tasksorter.protocol.duel_messages import BEAT_MS, Rematch, Report
from tasksorter.protocol.editions import versus_edition
from tasksorter.rules.deck import Deck
from tasksorter.rules.round import Round
from tasksorter.rules.versus import VersusTerms, versus_spec
from tasksorter.server.arguments import DATABASE_VARIABLE
from tasksorter.server.listening import allow_many_sockets

CLASS = 40
MOVE_BAR_MS = 100
MOST_DUELS = 300  # the server takes 600 new accounts a minute
MOST_ROOMS = 30
MOST_SECONDS = 60
# About a card a second, which is brisk for a person.
PLAYER = Bot(mean_ms=1100, spread_ms=600, right_percent=90)

_PASSWORD = "a load of old cobblers"
_SIGN_UPS_AT_ONCE = 4
_LONGEST_RUN_SECONDS = 240


@dataclass
class Findings:
    """Moves are timed only while `timing`, which is once every duel has begun."""

    timing: bool = False
    move_ms: list[float] = field(default_factory=list)
    refused: int = 0


@dataclass
class Duel:
    match: str
    findings: Findings
    unheard: dict[tuple[int, int], float] = field(default_factory=dict)  # by seat and stamp
    deck: tuple[int, Deck] | None = None  # shuffled once for both players, with its seed
    fighting: int = 0


@contextmanager
def own_server(database: str | None) -> Iterator[tuple[str, str]]:
    """Its address, and its database's."""
    with tempfile.TemporaryDirectory() as home:
        database = database or f"sqlite:///{Path(home) / 'server.db'}"
        environment = {
            **os.environ,
            "TASK_SORTER_HOME": home,
            DATABASE_VARIABLE: database,
            "PYTHONPATH": str(Path(tasksorter.__file__).parents[1]),
        }
        command = [sys.executable, "-m", "tasksorter", "serve", "--port", "0"]
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                url = server.stdout and re.search(r"http://\S+", server.stdout.readline())
                yield (url[0], database) if url else sys.exit("the server did not start")
            finally:
                server.terminate()


async def ask(http: httpx.AsyncClient, method: str, path: str, body: Json, token: str = "") -> Json:
    headers = {"authorization": f"Bearer {token}"} if token else {}
    response = await http.request(method, f"/v1{path}", json=body, headers=headers)
    if response.is_error:
        raise RuntimeError(f"{path}: {response.text}")
    return dict(response.json())


async def admit(http: httpx.AsyncClient, path: str, numbers: range) -> list[str]:
    """All at once."""
    bodies = ({"name": f"player {number}", "password": _PASSWORD} for number in numbers)
    answers = await asyncio.gather(*(ask(http, "POST", path, body) for body in bodies))
    return [answer["token"] for answer in answers]


async def pair(http: httpx.AsyncClient, host: str, guest: str) -> str:
    edition = {"edition": versus_edition(load_catalogue())}
    room = (await ask(http, "PUT", "/ticket", {**edition, "want": "host"}, host))["room"]
    joining = {**edition, "want": "join", "room": room}
    return str((await ask(http, "PUT", "/ticket", joining, guest))["match"])


async def fight(socket: ClientConnection, duel: Duel, record: Json) -> None:
    zero, seat = time.perf_counter() - record["now_ms"] / 1000, record["seat"]
    round_ = Round(versus_spec(load_catalogue(), record["seed"], VersusTerms(**record["terms"])))
    if duel.deck and duel.deck[0] == record["seed"]:
        round_.deck = duel.deck[1]
    duel.deck = (record["seed"], round_.deck)
    moves = dict(PLAYER.play(round_, record["seed"] + seat))
    at_ms = record["now_ms"]
    while True:
        at_ms = min([at_ms + BEAT_MS, *(due for due in moves if due > at_ms)])
        await asyncio.sleep(zero + at_ms / 1000 - time.perf_counter())
        if at_ms in moves and duel.findings.timing:
            duel.unheard[seat, at_ms] = zero + at_ms / 1000
        report = {"record": record["number"], "at_ms": at_ms, "move": moves.get(at_ms)}
        await socket.send(Report.model_validate(report).model_dump_json())


async def play(url: str, duel: Duel, token: str) -> None:
    """Bout after bout, until it is cancelled."""
    dialling = connect(
        f"{url.replace('http', 'ws')}/v1/matches/{duel.match}",
        additional_headers={"authorization": f"Bearer {token}"},
        compression=None,
        proxy=None,
        ping_interval=Timeouts().ping,
    )
    bout: asyncio.Task[None] | None = None
    async with dialling as socket, asyncio.TaskGroup() as group:
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "record":
                duel.findings.refused += bool(message["refused"])
                duel.fighting += bout is None
                if bout:
                    bout.cancel()
                seat, bout = message["seat"], group.create_task(fight(socket, duel, message))
            elif message["type"] == "struck":
                if due := duel.unheard.pop((1 - seat, message["blow"]["at_ms"]), None):
                    duel.findings.move_ms.append((time.perf_counter() - due) * 1000)
            elif message["type"] == "decided" and bout:
                bout.cancel()
                duel.unheard.clear()  # moves made after the knockout
                await socket.send(Rematch().model_dump_json())
        raise RuntimeError("the server closed a duel")


def client(url: str) -> httpx.AsyncClient:
    return httpx.AsyncClient(base_url=url, timeout=60, trust_env=False)


async def load(url: str, count: int, seconds: int) -> Json:
    tokens = []
    async with client(url) as http:
        for first in range(0, max(CLASS, 2 * count), _SIGN_UPS_AT_ONCE):
            tokens += await admit(http, "/accounts", range(first, first + _SIGN_UPS_AT_ONCE))
    async with client(url) as http:
        began = time.perf_counter()
        await admit(http, "/sessions", range(CLASS))
        sign_in_seconds = time.perf_counter() - began

    found, duels, players = Findings(), [], []
    gc.disable()  # the players' own collections are not the server's delay
    async with client(url) as http, asyncio.TaskGroup() as group:
        for number in range(count):
            two = tokens[2 * number : 2 * number + 2]
            duels.append(duel := Duel(await pair(http, *two), found))
            players += [group.create_task(play(url, duel, token)) for token in two]
        await asyncio.sleep(VersusTerms().lead_in_ms / 1000)
        found.timing, at_once = True, sum(duel.fighting == 2 for duel in duels)
        await asyncio.sleep(seconds)
        found.timing = False
        await asyncio.sleep(VersusTerms().most_late_ms / 1000)
        lost = sum(len(duel.unheard) for duel in duels)
        for player in players:
            player.cancel()
    return {
        "sign_ins": CLASS,
        "sign_in_seconds": round(sign_in_seconds, 2),
        "duels_at_once": at_once,
        "moves": len(found.move_ms),
        "moves_lost": lost,
        "stamps_refused": found.refused,
        **spread(found.move_ms),
    }


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=200, help=f"1 to {MOST_DUELS}")
    parser.add_argument("--rooms", type=int, default=0, help=f"of {ROOM}; up to {MOST_ROOMS}")
    parser.add_argument("--seconds", type=int, default=20, help=f"2 to {MOST_SECONDS}")
    parser.add_argument("--postgres", action="store_true", help="on a throw-away PostgreSQL")
    chosen = parser.parse_args(argv)
    if not (1 <= chosen.duels <= MOST_DUELS and 2 <= chosen.seconds <= MOST_SECONDS):
        parser.error("--duels or --seconds is out of range")
    if not 0 <= chosen.rooms <= MOST_ROOMS:
        parser.error("--rooms is out of range")
    allow_many_sockets()
    with ExitStack() as stack:
        database = stack.enter_context(running_postgres()) if chosen.postgres else None
        url, database = stack.enter_context(own_server(database))
        if chosen.rooms:
            running = load_rooms(url, database, chosen.rooms, chosen.seconds)
        else:
            running = load(url, chosen.duels, chosen.seconds)
        figures = asyncio.run(asyncio.wait_for(running, _LONGEST_RUN_SECONDS))
    with suppress(AttributeError):  # Windows has none
        figures["load_average"] = round(os.getloadavg()[0], 1)
    print(json.dumps(figures, indent=2))
    if chosen.rooms:
        whole = not figures["answers_lost"]
    else:
        whole = figures["duels_at_once"] == chosen.duels and not figures["moves_lost"]
    return 0 if whole and figures["p99_ms"] < MOVE_BAR_MS else 1


if __name__ == "__main__":
    sys.exit(main())
