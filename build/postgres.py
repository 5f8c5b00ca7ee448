"""Runs a command beside a throw-away PostgreSQL on loopback: `python build/postgres.py pytest`.

The command finds a superuser's URL in TASK_SORTER_TEST_POSTGRES. PostgreSQL will not run as root,
so root starts it as an unprivileged user.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

VARIABLE = "TASK_SORTER_TEST_POSTGRES"

_SETTINGS = """
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
port = {port}
max_connections = 200
fsync = off
synchronous_commit = off
"""


def find_programs() -> Path:
    """Debian keeps them off the PATH, in a folder for each version."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    versions = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    if newest := max(versions, key=lambda path: float(path.parts[-3]), default=None):
        return newest.parent
    sys.exit("PostgreSQL is not installed (on Debian: apt-get install postgresql)")


def unprivileged() -> dict[str, Any]:
    """Arguments for `subprocess.run`."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running_postgres() -> Iterator[str]:
    programs, who = find_programs(), unprivileged()
    password, port = secrets.token_hex(16), free_port()
    with tempfile.TemporaryDirectory(prefix="task-sorter-postgres-") as scratch:
        folder = Path(scratch)
        data, secret, log = folder / "data", folder / "password", folder / "log"

        def run(program: str, *arguments: object) -> None:
            command = [programs / program, "--pgdata", data, *map(str, arguments)]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, **who)
            if done.returncode:
                sys.exit(
                    f"{program} failed:\n{done.stderr}{log.read_text() if log.exists() else ''}"
                )

        secret.write_text(password)
        if who:
            for path in (folder, secret):
                shutil.chown(path, who["user"], who["group"])
        run(
            "initdb",
            *("--username", "admin", "--pwfile", secret, "--auth", "scram-sha-256"),
            *("--encoding", "UTF8", "--no-locale", "--no-sync"),
        )
        with (data / "postgresql.conf").open("a") as settings:
            settings.write(_SETTINGS.format(port=port))
        run("pg_ctl", "start", "--wait", "--log", log)
        try:
            yield f"postgresql://admin:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode", "immediate")


def main(command: list[str]) -> int:
    if not command or command[0] in ("-h", "--help"):
        print(__doc__)
        return 0 if command else 2
    if not shutil.which(command[0]):
        sys.exit(f"there is no command {command[0]!r}")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))  # so as to tidy up
    with running_postgres() as url:
        return subprocess.run(command, env={**os.environ, VARIABLE: url}).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
