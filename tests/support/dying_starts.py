"""Opens a database again and again, in a process that is killed one statement later each time."""

import gc
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from importlib import import_module
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Engine, event

import tasksorter
from tasksorter.content.catalogue import every_catalogue
from tasksorter.server.database import open_database
from tasksorter.server.names import lookalike_keys


@contextmanager
def dying_starts(database_url):
    """Gives a function that returns the statement that a start died at, or "" if it finished."""
    with subprocess.Popen(
        [sys.executable, "-P", __file__, database_url],
        env={**os.environ, "PYTHONPATH": str(Path(tasksorter.__file__).parents[1])},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as parent:

        def start():
            print(file=parent.stdin, flush=True)
            return parent.stdout.readline().strip()

        yield start


def _open_until(database_url, last):
    """Statements are counted from the first that changes anything."""
    numbers, begun = count(), []

    def before(statement):
        words = " ".join(statement.split())
        if words.startswith("CREATE"):
            begun.append(words)
        if begun and next(numbers) == last:
            sys.stdout.write(words)
            sys.stdout.flush()
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    event.listen(Engine, "before_cursor_execute", lambda *given: before(given[2]))
    event.listen(Engine, "commit", lambda _: before("COMMIT"))
    open_database(database_url).close()


if __name__ == "__main__":
    # So that a fork has little left to load.
    every_catalogue()
    lookalike_keys("")
    import_module("psycopg")
    with TemporaryDirectory() as folder:
        open_database(f"sqlite:///{folder}/warm.db").close()
    gc.freeze()
    context = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")
    for last, _ in enumerate(sys.stdin):
        start = context.Process(target=_open_until, args=(sys.argv[1], last))
        start.start()
        start.join()
        print(flush=True)
