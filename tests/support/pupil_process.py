"""A second game, in a window and a process of its own, which does as a `PupilWindow` is told."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager


class PupilProcess:
    """Its calls return at once, so it plays while the test does. `done` waits for them all."""

    def __init__(self, process):
        self._process, self._waiting = process, 0

    def start(self, method, *arguments, **options):
        print(json.dumps([method, arguments, options]), file=self._process.stdin, flush=True)
        self._waiting += 1

    def done(self):
        while self._waiting:
            assert self._process.stdout.readline() == "done\n", "the other game has stopped"
            self._waiting -= 1


@contextmanager
def pupil_apart():
    with subprocess.Popen(
        [sys.executable, "-m", __name__],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield PupilProcess(process)
        finally:
            process.kill()


def _obey():
    from tasksorter.engine.startup import load_graphics

    load_graphics()
    from support.pupils import PupilWindow
    from tasksorter.diagnostics.tour.driver import driving
    from tasksorter.engine.window import open_window
    from tasksorter.ui.routes import Home

    with driving(open_window("Another pupil", (640, 400), None)) as driver:
        driver.new_game()
        driver.show(Home(), 0)
        pupil = PupilWindow(driver)
        for method, arguments, options in map(json.loads, sys.stdin):
            getattr(pupil, method)(*arguments, **options)
            print("done", flush=True)


if __name__ == "__main__":
    _obey()
