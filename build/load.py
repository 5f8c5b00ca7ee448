"""Loads a server of its own, on loopback: a class signing in at once, and then many duels.

A move is timed from the moment it was due to the moment the rival hears of its blow. The players
run on the same machine as the server, so their own delays are counted too.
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
from postgres import running_postgres
from tasksorter.app.bots import Bot
from tasksorter.content.catalogue import load_catalogue
from tasksorter.online.background import Patience
from tasksorter.protocol.documents import Json
from tasksorter.protocol.editions import versus_edition
from tasksorter.protocol.online_duel import BEAT_MS, Leave, Report
from tasksorter.rules.round import Round
from tasksorter.rules.versus import VersusTerms, versus_spec
from tasksorter.server.arguments import DATABASE_VARIABLE
from tasksorter.server.listening import allow_many_sockets

CLASS = 40
MOVE_BAR_MS = 100
MOST_DUELS = 300  # the server takes 600 new accounts a minute
MOST_SECONDS = 15  # so that every duel is still going at the end
# About a card a second, which is brisk for a person.
PLAYER = Bot(mean_ms=1100, spread_ms=600, right_percent=90)

_PASSWORD = "a load of old cobblers"
_LONGEST_RUN_SECONDS = 180


@dataclass
class Findings:
    move_ms: list[float] = field(default_factory=list)
    due: dict[tuple[str, int, int], float] = field(default_factory=dict)  # moves not yet heard of
    refused: int = 0
    fighting: int = 0
    most_fighting: int = 0


@contextmanager
def own_server(database: str | None) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as home:
        environment = {
            **os.environ,
            "TASK_SORTER_HOME": home,
            DATABASE_VARIABLE: database or "",
            "PYTHONPATH": str(Path(tasksorter.__file__).parents[1]),
        }
        command = [sys.executable, "-m", "tasksorter", "serve", "--port", "0"]
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                url = server.stdout and re.search(r"http://\S+", server.stdout.readline())
                yield url[0] if url else sys.exit("the server did not start")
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


async def listen(socket: ClientConnection, match: str, seat: int, findings: Findings) -> None:
    async for text in socket:
        message = json.loads(text)
        if message["type"] == "struck":
            due = findings.due.pop((match, 1 - seat, message["blow"]["at_ms"]))
            findings.move_ms.append((time.perf_counter() - due) * 1000)
        findings.refused += bool(message.get("refused"))


async def play(
    url: str, match: str, token: str, until: "asyncio.Future[float]", found: Findings
) -> None:
    async with connect(
        f"{url.replace('http', 'ws')}/v1/matches/{match}",
        additional_headers={"authorization": f"Bearer {token}"},
        compression=None,
        proxy=None,
        ping_interval=Patience().ping,
    ) as socket:
        record = json.loads(await socket.recv())
        zero, seat = time.perf_counter() - record["now_ms"] / 1000, record["seat"]
        spec = versus_spec(load_catalogue(), record["seed"], VersusTerms(**record["terms"]))
        moves = dict(PLAYER.play(Round(spec), record["seed"] + seat))
        listening = asyncio.create_task(listen(socket, match, seat, found))
        at_ms = record["now_ms"]
        found.fighting += 1
        found.most_fighting = max(found.most_fighting, found.fighting)
        while not (until.done() and time.perf_counter() > until.result()):
            at_ms = min(at_ms + BEAT_MS, *(due for due in moves if due > at_ms))
            await asyncio.sleep(zero + at_ms / 1000 - time.perf_counter())
            if at_ms in moves:
                found.due[match, seat, at_ms] = zero + at_ms / 1000
            report = {"record": record["number"], "at_ms": at_ms, "move": moves.get(at_ms)}
            await socket.send(Report.model_validate(report).model_dump_json())
        found.fighting -= 1
        await asyncio.sleep(1)  # for the rival's last move
        await socket.send(Leave().model_dump_json())
        listening.cancel()


async def load(url: str, duels: int, seconds: int) -> Json:
    found = Findings()
    async with httpx.AsyncClient(base_url=url, timeout=60, trust_env=False) as http:
        tokens = []
        for first in range(0, max(CLASS, 2 * duels), CLASS):
            tokens += await admit(http, "/accounts", range(first, first + CLASS))
        began = time.perf_counter()
        await admit(http, "/sessions", range(CLASS))
        sign_in_seconds = time.perf_counter() - began

        gc.disable()  # the players' own collections are not the server's delay
        until: asyncio.Future[float] = asyncio.Future()
        async with asyncio.TaskGroup() as players:
            for number in range(duels):
                two = tokens[2 * number : 2 * number + 2]
                match = await pair(http, *two)
                for token in two:
                    players.create_task(play(url, match, token, until, found))
            until.set_result(time.perf_counter() + VersusTerms().lead_in_ms / 1000 + seconds)
    times = sorted(found.move_ms)
    return {
        "sign_ins": CLASS,
        "sign_in_seconds": round(sign_in_seconds, 2),
        "duels_at_once": found.most_fighting // 2,
        "moves": len(times),
        "moves_lost": len(found.due),
        "stamps_refused": found.refused,
        "median_ms": round(times[len(times) // 2], 1),
        "p99_ms": round(times[len(times) * 99 // 100], 1),
        "worst_ms": round(times[-1], 1),
    }


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=200, help=f"1 to {MOST_DUELS}")
    parser.add_argument("--seconds", type=int, default=10, help=f"2 to {MOST_SECONDS}")
    parser.add_argument("--postgres", action="store_true", help="on a throw-away PostgreSQL")
    chosen = parser.parse_args(argv)
    if not (1 <= chosen.duels <= MOST_DUELS and 2 <= chosen.seconds <= MOST_SECONDS):
        parser.error("--duels or --seconds is out of range")
    allow_many_sockets()
    with ExitStack() as stack:
        database = stack.enter_context(running_postgres()) if chosen.postgres else None
        running = load(stack.enter_context(own_server(database)), chosen.duels, chosen.seconds)
        figures = asyncio.run(asyncio.wait_for(running, _LONGEST_RUN_SECONDS))
    with suppress(AttributeError):  # Windows has none
        figures["load_average"] = round(os.getloadavg()[0], 1)
    print(json.dumps(figures, indent=2))
    whole = figures["duels_at_once"] == chosen.duels and not figures["moves_lost"]
    return 0 if whole and figures["p99_ms"] < MOVE_BAR_MS else 1


if __name__ == "__main__":
    sys.exit(main())
