"""Rows of a card history, and ways to look at one."""

import json
from datetime import date

from tasksorter.rules.cards import Box, Trap
from tasksorter.rules.history import Attempt


def attempts(name, count=1):
    """Missed cards called `name-0`, `name-1` and so on."""
    rest = ("cat", Trap.BAIT, Box.DROP, Box.NOW, 900, date(2027, 3, 1), "level")
    return [Attempt("day-to-day", f"{name}-{n}", *rest) for n in range(count)]


def row(number, **changes):
    card = {"pack": "day-to-day", "card": f"card-{number}", "trap": "bait", "right": "drop"}
    sort = {"chosen": "now", "ms": 900, "day": "2027-03-01", "mode": "level"}
    return {"id": f"{number:016x}", **card, **sort, **changes}


def lines(count):
    return "".join(json.dumps(row(number)) + "\n" for number in range(count))


def stored(core):
    """The rows in the file of the history that is in use."""
    core.worker.wait()
    path = core.player.history.file.lines.path
    return [json.loads(line) for line in path.read_bytes().splitlines()] if path.exists() else []


def cards(core):
    names = sorted(each["card"] for each in stored(core))
    assert core.player.history.learner.attempts == len(names)
    return names
