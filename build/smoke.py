"""Try what ships as a player would get it: far from the checkout, with no Python on the PATH."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from freezing import glibc
from freezing.archives import unpack
from freezing.first_visit import first_visit
from freezing.products import GAME, SERVER, SYSTEM, TEACH, VERSION, Product
from tooling import system
from tooling.display import virtual_display
from tooling.environment import Environment
from tooling.shell import ROOT, BuildError, capture, run

MOST_MEGABYTES = 60
_REPLAYS = ROOT / "tests/samples/format-1"
_PATIENCE_SECONDS = 900
_SERVER_SECONDS = 120


@dataclass(frozen=True)
class Sandbox:
    """An awkwardly named folder, a bare environment, and the options for `selftest`."""

    folder: Path
    env: dict[str, str]
    selftest: list[str]

    def call(self, *command: str | Path, status: int = 0, **env: str) -> str:
        ended, out, err = capture(
            *command, cwd=self.folder, env={**self.env, **env}, timeout=_PATIENCE_SECONDS
        )
        expect(ended == status, f"{' '.join(map(str, command))} ended with {ended}:\n{out}{err}")
        return err if status else out


def expect(condition: object, failure: str) -> None:
    if not condition:
        raise BuildError(failure)


def check_game(sandbox: Sandbox) -> Iterator[str]:
    """The game's download: its selftest, replays, size and a failure to start."""
    folder = _unpacked(GAME, sandbox)
    program = folder / GAME.executable
    yield from _check_plays(sandbox, program, folder)
    size = GAME.archive.stat().st_size / 1e6
    expect(size <= MOST_MEGABYTES, f"{size:.1f} MB is over {MOST_MEGABYTES} MB")
    yield f"download: {size:.1f} MB"
    if SYSTEM == "linux":
        said = sandbox.call(program, status=1, MESA_GL_VERSION_OVERRIDE="2.1")
        cause = "OpenGL 3.3" if "DISPLAY" in sandbox.env else "no display"
        expect(cause in said and "the log is at" in said, f"a failure to start said: {said}")
        yield "it is for glibc 2.28, and explains a failure to start"


def check_server(sandbox: Sandbox) -> Iterator[str]:
    """The server's download: its launcher starts it, and a teacher's first visit works."""
    [launcher] = _unpacked(SERVER, sandbox).glob(f"{TEACH}.*")
    # Elsewhere the launcher would open a real browser, and needs the system's own programs.
    program = launcher if SYSTEM == "linux" else launcher.with_name(SERVER.executable.name)
    command = [str(program), "--port=0", "--host=127.0.0.1", "--lan"]
    with subprocess.Popen(
        command, cwd=sandbox.folder, env=sandbox.env, stdout=subprocess.PIPE, encoding="latin-1"
    ) as server:
        limit = threading.Timer(_SERVER_SECONDS, server.kill)
        limit.start()
        try:
            lines = (line.split()[-1] for line in server.stdout or () if "/teach/open" in line)
            link = next(lines, "")
            expect(link, "the server printed no link to the teacher's page")
            yield from first_visit(link)
        finally:
            limit.cancel()
            server.terminate()


def check_wheel(sandbox: Sandbox) -> Iterator[str]:
    """A wheel of the working tree."""
    python, wheels = _pinned_python(), sandbox.folder / "wheels"
    run("build a wheel", python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", wheels, ROOT)
    yield from _check_installed(sandbox, "wheel", str(next(wheels.iterdir())))


def check_git(sandbox: Sandbox) -> Iterator[str]:
    """An install of the last commit, by its git URL."""
    yield from _check_installed(sandbox, "git", f"git+{ROOT.as_uri()}")


def _check_installed(sandbox: Sandbox, name: str, source: str) -> Iterator[str]:
    """It borrows its dependencies from .venv, and comes ahead of the checkout on the path."""
    python, target = _pinned_python(), sandbox.folder / name
    run("install it", python, "-m", "pip", "install", "--no-deps", "--target", target, source)
    installed = Sandbox(
        sandbox.folder, {**sandbox.env, "PYTHONPATH": str(target)}, sandbox.selftest
    )
    where = "from tasksorter.paths import RESOURCES as R; print(R.as_uri())"
    found = installed.call(python, "-c", where)
    expect(found.startswith(target.resolve().as_uri()), f"it reads its data from {found}")
    yield from _check_plays(installed, next(target.glob("bin/task-sorter*")), target)


def _check_plays(sandbox: Sandbox, program: Path, folder: Path) -> Iterator[str]:
    expect(not list(folder.rglob("resources/art")), "the SVG sources were shipped")
    expect(sandbox.call(program, "--version").split()[-1] == VERSION, "the version is wrong")
    lines = sandbox.call(program, "selftest", *sandbox.selftest).splitlines()
    expect(lines[-1:] == ["selftest passed"], f"the selftest said: {lines}")
    yield from lines
    reports = sorted(_REPLAYS.glob("replay-*.report.json"))
    expect(reports, f"there are no replays in {_REPLAYS}")
    for report in reports:
        replay = report.with_name(report.name.replace(".report", ""))
        result = json.loads(sandbox.call(program, "replay", replay, "--json"))
        expect(_agrees(result, json.loads(report.read_bytes())), f"{replay.name} plays differently")
    yield f"replays: {len(reports)} recorded on Linux give the same results"


def _agrees(result: dict[str, object], recorded: dict[str, object]) -> bool:
    """A later release may report more, but nothing else."""
    return {key: result.get(key) for key in recorded} == recorded


def _unpacked(product: Product, sandbox: Sandbox) -> Path:
    expect(product.archive.is_file(), f"there is no {product.archive}; run dev.py package")
    folder = unpack(product.archive, sandbox.folder / product.name)
    expect(list((folder / "licences").glob("font-*")), "the licences are missing")
    too_new = glibc.too_new(folder) if SYSTEM == "linux" else {}
    expect(not too_new, f"these need more than glibc 2.28: {too_new}")
    return folder


def _pinned_python() -> Path:
    return Environment(ROOT / ".venv").provide("game")


CHECKS = {"game": check_game, "server": check_server, "wheel": check_wheel, "git": check_git}


def _sandbox(stack: ExitStack, options: argparse.Namespace) -> Sandbox:
    scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    folder = Path(scratch, "Jeux d'été (à Zoë)")
    folder.mkdir()
    unwanted = ("PYTHON", "LD_", "DISPLAY", "WINEPATH", "TASK_SORTER")
    env = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    env |= {"PATH": str(folder / "nothing"), "TASK_SORTER_HOME": str(folder / "données")}
    env["TASK_SORTER_NO_VOICE"] = "1"
    if options.no_graphics:
        return Sandbox(folder, env, ["--no-graphics"])
    if SYSTEM == "linux":
        system.require(system.VIRTUAL_DISPLAY)
        env["DISPLAY"] = stack.enter_context(virtual_display("1920x1080"))
    if options.shots:
        return Sandbox(folder, env, ["--shots", str(options.shots.absolute())])
    return Sandbox(folder, env, ["--size", "640x400"])  # laid out as the default is, and quicker


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="+", choices=CHECKS)
    parser.add_argument("--no-graphics", action="store_true", help="the selftest draws nothing")
    parser.add_argument("--shots", type=Path, metavar="DIR", help="keep the selftest's pictures")
    options = parser.parse_args()
    with ExitStack() as stack:
        sandbox = _sandbox(stack, options)
        for name in dict.fromkeys(options.checks):
            for line in CHECKS[name](sandbox):
                print(f"{name}: {line}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except (BuildError, subprocess.TimeoutExpired) as error:
        sys.exit(f"smoke.py: {error}")
