"""The game without its window, on a clock that the test moves."""

from contextlib import closing

from support.games import EXPERT
from tasksorter.app.core import Core
from tasksorter.storage.folder import DataFolder


def opened(time):
    return closing(Core(DataFolder.locate(), time.seconds, time.wall, new_seed=lambda: 1))


def played(core, mode, bot=EXPERT):
    """A run that has reached its end, and has not been handed in."""
    run = core.start(mode)
    run.moves += bot.play(run.game, seed=1)
    return run


def notices(worker):
    worker.wait()
    return list(iter(worker.next_notice, None))
