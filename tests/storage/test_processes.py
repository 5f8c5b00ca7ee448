import random
import time
from contextlib import suppress

import pytest

from support.writers import PROCESSES, earn_coins
from tasksorter.protocol.save import SAVE
from tasksorter.storage.document_file import DocumentFile

# A forked writer uses none of the threads that other tests may have left behind.
pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


def saved_coins(path):
    return DocumentFile(path, SAVE, warn=pytest.fail).load().coins


def test_writers_in_several_processes_lose_nothing(home):
    path = home / "save.json"
    writers = [PROCESSES.Process(target=earn_coins, args=(path, 15)) for _ in range(3)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert saved_coins(path) == 45


def test_a_kill_at_any_moment_loses_no_more_than_the_last_change(home):
    path = home / "save.json"
    earn_coins(path, 1)
    chance = random.Random(1)
    for _ in range(200):
        before = saved_coins(path)
        confirmations, confirm = PROCESSES.Pipe(duplex=False)
        writer = PROCESSES.Process(target=earn_coins, args=(path, None, confirm), daemon=True)
        writer.start()
        confirm.close()
        confirmed = confirmations.recv()
        time.sleep(chance.uniform(0, 0.005))
        writer.kill()
        writer.join()
        assert confirmed == before + 1
        with confirmations, suppress(EOFError, BrokenPipeError):
            while True:
                confirmed = confirmations.recv()
        assert saved_coins(path) in (confirmed, confirmed + 1)
    assert len(list(home.glob("*.draft"))) <= 2
