"""Measures My List at its limits: importing, refusing, and the board's work a frame.

Processor time holds on a busy machine. The clock also counts waiting for other threads.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tasksorter.app.list_export import export_list
from tasksorter.engine.startup import load_graphics
from tasksorter.exchange.lists.exports import EXPORT_FORMATS
from tasksorter.rules.my_list import MOST_TASKS, Task
from tasksorter.storage.folder import HOME_VARIABLE, DataFolder

FRAME = 1 / 60


def tasks(count: int) -> list[Task]:
    days = (date(2027, 3, 1) + timedelta(n % 300) for n in range(count))
    return [Task(str(n), f"Write up the notes of meeting {n}", day) for n, day in enumerate(days)]


def spread(seconds: list[float]) -> str:
    return f"median {1000 * median(seconds):.1f} ms, worst {1000 * max(seconds):.1f} ms"


def time_commands(scratch: Path) -> None:
    for count in (MOST_TASKS, 8 * MOST_TASKS):
        for suffix in EXPORT_FORMATS:
            file = scratch / f"{count}{suffix}"
            export_list(tasks(count), file, DataFolder(scratch))
            command = [sys.executable, "-m", "tasksorter", "list", "import", file]
            home = {**os.environ, HOME_VARIABLE: f"{file}.home"}
            began, used = time.perf_counter(), sum(os.times()[2:4])
            refused = subprocess.run(command, env=home, capture_output=True).returncode
            outcome = "refused" if refused else "imported"
            clock, used = time.perf_counter() - began, sum(os.times()[2:4]) - used
            print(f"{count:,} in {suffix} {outcome}: processor {used:.2f} s, clock {clock:.2f} s")


def time_frames(scratch: Path) -> None:
    """From input to sprites that are ready to draw."""
    load_graphics(off_screen_if_needed=True)
    from tasksorter.diagnostics.tour.driver import driving
    from tasksorter.diagnostics.tour.my_list import board, many
    from tasksorter.engine.input.events import Touch, Wheel
    from tasksorter.engine.window import open_window
    from tasksorter.ui import routes

    with driving(open_window("Bench", (1920, 1080), None)) as driver:

        def measure(name: str, every: int, act: Callable[[], object], frames: int = 300) -> None:
            used, clock = [], []
            for frame in range(frames):
                began, used_before = time.perf_counter(), time.thread_time()
                if frame % every == 0:
                    act()
                driver.frame(FRAME)
                driver.loop.display.canvas.settle()
                used.append(time.thread_time() - used_before)
                clock.append(time.perf_counter() - began)
                time.sleep(max(0.0, FRAME - clock[-1]))
            print(f"{name}: processor {spread(used)}; clock {spread(clock)}")

        driver.new_game()
        today = driver.core.today()
        dated = (
            replace(
                entry, due=today + timedelta(n % 60 - 5), repeat=None if n % 20 else "FREQ=WEEKLY"
            )
            for n, entry in enumerate(many(MOST_TASKS - 50))
        )
        board(driver, list(dated))
        driver.core.worker.wait()
        driver.point(Touch.MOVE, *driver.widget("now/2").bounds.centre)
        measure("scrolling 30 rows a second", 2, lambda: driver.loop.handle(Wheel(1)))
        measure("jumping 20 rows every frame", 1, lambda: driver.loop.handle(Wheel(20)), 50)
        measure("ticking twice a second", 30, lambda: driver.click("now/2/tick", 0))
        measure("opening Today", 30, lambda: driver.click("day/0", 0), 30)
        measure("ticking on Today", 30, lambda: driver.click("page/2/tick", 0), 120)
        letters = cycle("gym every Tuesday 5pm ")
        measure("typing a task", 6, lambda: driver.type(next(letters)), 132)
        measure("opening the search", 30, lambda: driver.click("search", 0), 30)
        letters = cycle("everything said 12 ")
        measure("typing a search", 6, lambda: driver.type(next(letters)), 114)
        driver.core.my_list.erase()
        driver.show(routes.Bring((scratch / f"{MOST_TASKS}.ics",)), 0)
        measure("reading a file", 1, lambda: None, 90)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        time_commands(Path(folder))
        time_frames(Path(folder))
