"""The rooms of `load.py --rooms`: classes in a live round, all within a second of each other.

Each pupil polls as the game does, and answers every card. A request is timed from the moment that
it was due. The teachers work on the database from this process, as a second server would.
"""

import asyncio
import gc
import json
import random
import time
from contextlib import closing
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from tasksorter.app.online.environment import Timings
from tasksorter.content.catalogue import load_catalogue
from tasksorter.protocol.documents import Json
from tasksorter.rules.cards import Box
from tasksorter.server.classes import material
from tasksorter.server.classes.roster import Pupil
from tasksorter.server.database import open_database
from tasksorter.server.policy import Policy
from tasksorter.server.services import Services

ROOM = 35
POLL_SECONDS = Timings().live_every

# Brisker than any lesson: the card, its piles and its reason.
_PHASE_SECONDS = (6, 2, 2)
_THINKING_SECONDS = (0.5, 3.5)


@dataclass
class Findings:
    request_ms: list[float] = field(default_factory=list)
    sent: set[tuple[str, str, str]] = field(default_factory=set)  # pupil, card and tray


class Seat:
    """One pupil's connection. httpx would take more of the machine than the server does."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    def __init__(self, url: str) -> None:
        self.address, self.token = urlsplit(url), ""

    async def connect(self) -> None:
        address = (self.address.hostname, self.address.port)
        self.reader, self.writer = await asyncio.open_connection(*address)

    async def ask(self, method: str, path: str, body: Json | None = None) -> Json:
        data = json.dumps(body) if body else ""
        headers = f"host: load\r\nauthorization: Bearer {self.token}\r\ncontent-length: {len(data)}"
        self.writer.write(f"{method} /v1/class{path} HTTP/1.1\r\n{headers}\r\n\r\n{data}".encode())
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        size = int(head.partition(b"content-length:")[2].split()[0])
        answer = dict(json.loads(await self.reader.readexactly(size)))
        if answer.get("error") not in (None, "conflict"):  # that one is counted as a lost answer
            raise RuntimeError(f"{path}: {answer}")
        return answer


async def signed_in(url: str, key: str, pupil: Pupil) -> Seat:
    seat = Seat(url)
    await seat.connect()
    given = {"key": key, "pupil": pupil.id, "pin": pupil.pin}
    seat.token = (await seat.ask("POST", "/sessions", given))["token"]
    seat.writer.close()  # the server would, while the other rooms fill
    return seat


async def take_part(seat: Seat, pupil: Pupil, found: Findings) -> None:
    async def timed(due: float, method: str, path: str, body: Json | None = None) -> Json:
        await asyncio.sleep(due - time.perf_counter())
        answer = await seat.ask(method, path, body)
        found.request_ms.append((time.perf_counter() - due) * 1000)
        return answer

    chance = random.Random(pupil.id)
    await asyncio.sleep(chance.uniform(0, POLL_SECONDS))
    await seat.connect()
    due, answer_at, seen = time.perf_counter(), None, 0
    while (shown := (await timed(due, "GET", "/live"))["round"])["phase"] != "ended":
        if shown["number"] > seen:
            seen, answer_at = shown["number"], due + chance.uniform(*_THINKING_SECONDS)
        due += POLL_SECONDS
        if answer_at and answer_at < due:
            box = chance.choice(list(Box))
            found.sent.add((pupil.id, shown["card"]["id"], box))
            given = {"round": shown["id"], "number": seen, "box": box}
            await timed(answer_at, "POST", "/live/answers", given)
            answer_at = None
    seat.writer.close()


async def lead(services: Services, class_id: str, cards: int) -> None:
    """Waits for the room, and then steps to the end."""
    await asyncio.sleep(random.Random(class_id).uniform(0, POLL_SECONDS))
    for step, seconds in enumerate((2 * POLL_SECONDS, *_PHASE_SECONDS * cards)):
        await asyncio.sleep(seconds)
        await asyncio.to_thread(services.live.step, class_id, step)


async def load_rooms(url: str, database_url: str, count: int, seconds: int) -> Json:
    cards, found = max(1, seconds // sum(_PHASE_SECONDS)), Findings()
    with closing(open_database(database_url)) as database:
        services, rounds, seats = Services(database, Policy()), {}, []
        for number in range(count):
            made = services.classes.create(f"Room {number}")
            pupils = services.classes.add_pupils(made.id, map(str, range(ROOM))).pupils
            arriving = (signed_in(url, made.key, pupil) for pupil in pupils)
            seats += zip(await asyncio.gather(*arriving), pupils, strict=True)
            shown = material.for_live(load_catalogue().main_pack, cards=cards)
            rounds[made.id] = services.live.open(made.id, shown).round.id
        gc.disable()  # the pupils' own collections are not the server's delay
        await asyncio.gather(
            *(lead(services, class_id, cards) for class_id in rounds),
            *(take_part(seat, pupil, found) for seat, pupil in seats),
        )
        reported = {
            (row.pupil.id, answer.item, answer.chosen)
            for ids in rounds.items()
            for row in services.reports.of_work(*ids).rows
            for answer in row.result.first_answers.values()
        }
    answers = count * ROOM * cards
    return {
        "rooms": count,
        "pupils": len(seats),
        "answers": answers,
        "answers_lost": answers - len(found.sent & reported),
        "requests": len(found.request_ms),
        **spread(found.request_ms),
    }


def spread(times_ms: list[float]) -> Json:
    times = sorted(times_ms)
    return {
        "median_ms": round(times[len(times) // 2], 1),
        "p99_ms": round(times[len(times) * 99 // 100], 1),
        "worst_ms": round(times[-1], 1),
    }
