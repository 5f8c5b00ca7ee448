"""Commands that write at once wait their turn, and keep the lock only briefly."""

import filelock
import pytest

from support.commands import python, run

WATCH_THE_LOCK = """
import sys, filelock
from tasksorter.cli import main

def noting(method):
    def noted(lock, *given, **options):
        if lock.is_locked:
            print(sorted(sys.modules.keys() - before), file=sys.stderr)
        result = method(lock, *given, **options)
        before.update(sys.modules)
        return result
    return noted

before = set()
filelock.FileLock.acquire = noting(filelock.FileLock.acquire)
filelock.FileLock.release = noting(filelock.FileLock.release)
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.parametrize("action", ["add", "import"])
def test_nothing_is_imported_under_the_lock(tmp_path, action):
    run("list", "add", "first")
    (tmp_path / "list.txt").write_text("second\n")
    result = python("-c", WATCH_THE_LOCK, "list", action, tmp_path / "list.txt")
    assert (result.status, result.err) == (0, "[]\n")


def test_a_writer_waits_as_long_as_others_are_getting_their_turns(monkeypatch):
    acquire, others = filelock.FileLock.acquire, [f"other {n}" for n in range(49)]

    def lose_to_another(lock):
        if not others:
            return acquire(lock)
        with monkeypatch.context() as patch:
            patch.setattr(filelock.FileLock, "acquire", acquire)
            run("list", "add", others.pop())
        raise filelock.Timeout(lock.lock_file)

    monkeypatch.setattr(filelock.FileLock, "acquire", lose_to_another)
    assert run("list", "add", "last").status == 0
    tasks = run("list", "show", "--json").json["tasks"]
    assert (len(tasks), tasks[-1]["text"]) == (50, "last")
