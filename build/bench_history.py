"""Measures what a history of 200,000 cards adds to starting, finishing a round and reading it.

Each figure is a median of processor time, with the worker's thread included.
"""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tasksorter.app.core import Core
from tasksorter.content.catalogue import load_catalogue
from tasksorter.diagnostics.bots import Bot
from tasksorter.rules.cards import Box
from tasksorter.rules.history import Attempt
from tasksorter.storage.folder import DataFolder

ROWS, REPEATS = 200_000, 15


def attempts(count: int) -> Iterator[Attempt]:
    chance = random.Random(1)
    cards = [(pack.id, card) for pack in load_catalogue().packs.values() for card in pack.cards]
    for number in range(count):
        pack, card = chance.choice(cards)
        chosen = card.box if chance.random() < 0.8 else chance.choice(list(Box))
        day = date(2027, 3, 1) + timedelta(number // 200)
        yield Attempt(pack, card.id, card.family, card.trap, card.box, chosen, 2000, day, "level")


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def one_visit(folder: DataFolder) -> tuple[float, float, float]:
    began = time.process_time()
    with closing(Core(folder)) as core:
        core.worker.wait()
        starting = 1000 * (time.process_time() - began)
        run = core.start(core.level_mode(1, seed=1))
        run.moves += Bot(mean_ms=1100, spread_ms=300, right_percent=80).play(run.game, seed=1)
        finishing = milliseconds(lambda: (core.finish(run), core.worker.wait()))
        return starting, finishing, milliseconds(lambda: core.player.history.learner)


def measure(folder: DataFolder, count: int) -> None:
    with closing(Core(folder)) as core:
        core.player.history.add(attempts(count))
    start, finish, read = map(
        median, zip(*(one_visit(folder) for _ in range(REPEATS)), strict=True)
    )
    print(f"{count:,} rows: start {start:.1f} ms, finish {finish:.1f} ms, read {read:.2f} ms")
    folder.history_checkpoint.unlink(missing_ok=True)
    size = folder.history.stat().st_size / 1e6
    print(f"  {size:.1f} MB; start with no checkpoint {one_visit(folder)[0]:.0f} ms")


if __name__ == "__main__":
    for rows in (0, ROWS):
        with TemporaryDirectory() as scratch:
            measure(DataFolder(Path(scratch)), rows)
