"""Runs the command line, in this process or in a fresh one."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import tasksorter
from tasksorter.cli import main


@dataclass(frozen=True)
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def refusal(self, status=1):
        """The one line of a refusal, which must be all that was printed."""
        assert (self.status, self.out) == (status, "")
        [line] = self.err.splitlines()
        assert line.startswith("task-sorter: ")
        return line


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Result(status, out.getvalue(), err.getvalue())


def child_environment(**changes):
    """For a process that must import this copy of the game."""
    return {**os.environ, "PYTHONPATH": str(Path(tasksorter.__file__).parents[1]), **changes}


def python(*arguments, stdout=subprocess.PIPE, **environment):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=child_environment(PYTHONIOENCODING="utf-8") | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        timeout=120,
    )
    return Result(done.returncode, done.stdout or "", done.stderr)
