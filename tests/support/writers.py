"""Other processes that write to a save."""

import multiprocessing
from dataclasses import replace
from itertools import count

from tasksorter.app.store import Store
from tasksorter.app.worker import Worker
from tasksorter.protocol.save import SAVE

# Forking starts a process in milliseconds, on the systems that can.
PROCESSES = multiprocessing.get_context(
    "fork" if "fork" in multiprocessing.get_all_start_methods() else "spawn"
)


def one_more_coin(profile):
    return replace(profile, coins=profile.coins + 1)


def earn_coins(path, coins=None, confirm=None):
    """Earn coins one at a time, for ever by default, and tell `confirm` as each is saved."""
    worker = Worker()
    store = Store(path, SAVE, worker)
    for _ in count() if coins is None else range(coins):
        store.change(one_more_coin)
        worker.wait()
        if confirm:
            confirm.send(store.value.coins)
    worker.close()
