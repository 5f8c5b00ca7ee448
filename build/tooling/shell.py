"""Runs other programs, and reports on the way."""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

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
        done = subprocess.run(
            command,
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise BuildError(f"could not {what}: {command[0]} does not start ({error})") from None
    if done.returncode:
        note((done.stdout + done.stderr).rstrip())
        raise BuildError(f"could not {what} (exit status {done.returncode})")
    return done.stdout


def hand_over(*command: str | Path, cwd: Path | None = None) -> int:
    """Gives it the terminal. Ctrl+C reaches it too, so this waits for it to finish tidying up."""
    with subprocess.Popen(command, cwd=cwd) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue
