"""Runs other programs, and reports on the way."""

import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

BUILD = Path(__file__).resolve().parents[1]
ROOT = BUILD.parent


class BuildError(Exception):
    """A failure whose message names the cause, and the cure if there is one."""


def note(text: str) -> None:
    """On standard error, which leaves standard output to the command that was asked for."""
    print(text, file=sys.stderr, flush=True)


def run(what: str, *command: str | Path, env: Mapping[str, str] | None = None) -> str:
    """Returns what it printed. The user sees that only if it fails."""
    try:
        status, out, err = capture(*command, env=env)
    except OSError as error:
        raise BuildError(f"could not {what}: {command[0]} does not start ({error})") from None
    if status:
        note((out + err).rstrip())
        raise BuildError(f"could not {what} (exit status {status})")
    return out


def capture(*command: str | Path, **options: Any) -> tuple[int, str, str]:
    """The status, output and errors. It uses files, as a child process could hold a pipe open."""
    with TemporaryFile() as out, TemporaryFile() as err:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=out, stderr=err, **options)
        return done.returncode, _text(out), _text(err)


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace").replace("\r\n", "\n")


def run_in_terminal(*command: str | Path, cwd: Path | None = None) -> int:
    """Returns its status. Ctrl+C reaches it too, so this waits for it to finish tidying up."""
    with subprocess.Popen(command, cwd=cwd) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue


def cpu_seconds(pid: int) -> float:
    """On Linux: of all a process's threads, and of the children that it has waited for."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
