"""Time the Linux download to its title, beside an earlier download or an empty Arcade window."""

import argparse
import mmap
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from freezing.archives import unpack
from freezing.interpreter import freezing_environment
from freezing.package import freeze, strip
from freezing.products import GAME, HERE, WORK
from tooling import system
from tooling.display import virtual_display
from tooling.shell import BuildError, cpu_seconds

SIZE = "1280x800"
MOST_TIMES_EMPTY = 2
_PATIENCE_SECONDS = 60


class Start(NamedTuple):
    wall: float
    cpu: float


class Screen:
    """Xvfb's own pixels, which can be watched at no cost to the program that draws them."""

    def __init__(self, folder: Path) -> None:
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._bytes = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        xwd = struct.unpack_from(">25I", self._bytes)
        header, width, height, row, colours = xwd[0], xwd[4], xwd[5], xwd[12], xwd[19]
        self._middle = header + 12 * colours + row * (height // 2) + 4 * (width // 2)

    def is_black(self) -> bool:
        return not any(self._bytes[self._middle : self._middle + 3])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    meaning = "an earlier Linux download, which this one must be no slower than"
    parser.add_argument("--against", type=Path, metavar="ARCHIVE", help=meaning)
    options = parser.parse_args()
    if sys.platform != "linux" or not GAME.archive.is_file():
        raise BuildError("first build the Linux download: python build/dev.py package --only game")
    system.require(system.VIRTUAL_DISPLAY)
    with tempfile.TemporaryDirectory() as name, virtual_display(SIZE, "-fbdir", name) as display:
        scratch = Path(name)
        if options.against:
            programs = {"earlier title": _game(options.against, scratch / "earlier")}
        else:
            programs = {"empty window": [str(_freeze_empty_window())]}
        programs["title"] = _game(GAME.archive, scratch / "game")
        env = {**os.environ, "DISPLAY": display, "TASK_SORTER_NO_VOICE": "1"}
        screen = Screen(scratch)
        # They take turns, so that a busy machine slows both. The first turn only warms the caches.
        turns = [
            [
                _start(command, {**env, "TASK_SORTER_HOME": str(scratch / label)}, screen)
                for label, command in programs.items()
            ]
            for _ in range(max(1, options.runs) + 1)
        ]
    other, title = (_median(starts) for starts in zip(*turns[1:], strict=True))
    for label, start in zip(programs, (other, title), strict=True):
        print(f"{label:13} {start.wall:.2f} s, {start.cpu:.2f} s of CPU")
    print(f"{'ratio':13} {title.wall / other.wall:.2f}    {title.cpu / other.cpu:.2f}")
    return 0 if title.wall <= other.wall * (1 if options.against else MOST_TIMES_EMPTY) else 1


def _game(archive: Path, into: Path) -> list[str]:
    return [str(unpack(archive, into) / GAME.executable), "--size", SIZE]


def _freeze_empty_window() -> Path:
    python = freezing_environment().provide(*GAME.pins, "freeze")
    scratch = WORK / "empty"
    options = [f"--specpath={scratch}", f"--additional-hooks-dir={HERE / 'hooks'}"]
    folder = freeze(python, scratch, *options, HERE / "launchers/empty.py") / "empty"
    strip(folder)
    return folder / "empty"


def _start(command: list[str], env: dict[str, str], screen: Screen) -> Start:
    while not screen.is_black():
        time.sleep(0.01)
    began = time.perf_counter()
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
        try:
            while screen.is_black():
                if process.poll() is not None or time.perf_counter() - began > _PATIENCE_SECONDS:
                    raise BuildError(f"{command[0]} showed nothing")
                time.sleep(0.004)
            return Start(time.perf_counter() - began, cpu_seconds(process.pid))
        finally:
            process.kill()


def _median(starts: tuple[Start, ...]) -> Start:
    return Start(*map(statistics.median, zip(*starts, strict=True)))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(f"start_time.py: {error}")
