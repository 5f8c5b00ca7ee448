"""The real program on a private X desktop, worked with xdotool."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from support.commands import child_environment
from tooling.display import virtual_display

_PATIENCE_SECONDS = 40
_QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def eventually(probe, what):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := probe()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return found


class Desktop:
    def __init__(self, display):
        self.environment = child_environment(DISPLAY=display)

    def run(self, *command, **options):
        options = {"check": True, "capture_output": True, "text": True, **options}
        return subprocess.run(command, env=self.environment, timeout=60, **options)

    def xdo(self, *arguments):
        return self.run("xdotool", *map(str, arguments)).stdout

    def copy(self, text):
        command = ["xclip", "-selection", "clipboard"]
        subprocess.run(command, input=text.encode(), env=self.environment, check=True, **_QUIET)

    def paste(self):
        return self.run("xclip", "-selection", "clipboard", "-out", encoding="utf-8").stdout

    @contextmanager
    def started(self, *command):
        with subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, text=True
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextmanager
    def game(self, folder, *arguments, program="spy.py", **environment):
        """Starts the game as `python -m tasksorter` would, with a spy that only looks."""
        folder.mkdir(exist_ok=True)
        spy = Path(__file__).with_name(program)
        process = subprocess.Popen(
            [sys.executable, spy, folder / "seen", *arguments, "--mute", "--size", "640x360"],
            env={**self.environment, "TASK_SORTER_HOME": str(folder / "home"), **environment},
        )
        try:
            yield Game(self, process, folder)
        finally:
            process.kill()
            process.wait()


class Game:
    def __init__(self, desktop, process, folder):
        self.desktop, self.process, self.home = desktop, process, folder / "home"
        self._seen = folder / "seen"
        self.window = self.when(lambda seen: seen["window"], "the window")["window"]
        desktop.xdo("windowactivate", "--sync", self.window)

    def seen(self):
        assert self.process.poll() is None, "the game has ended"
        return json.loads(self._seen.read_text()) if self._seen.exists() else None

    def when(self, condition, what):
        try:
            return eventually(lambda: (seen := self.seen()) and condition(seen) and seen, what)
        except AssertionError as error:
            error.add_note(f"last seen: {self._seen.exists() and self._seen.read_text()}")
            raise

    def on(self, screen):
        return self.when(lambda seen: seen["top"] == screen and seen["still"], screen)

    def after_a_frame(self):
        """Waits until the game has dealt with all that was sent to it."""
        look = self.seen()["look"]
        self.when(lambda seen: seen["look"] > look + 2, "a frame")

    def shape(self):
        """x, y, width and height."""
        lines = self.desktop.xdo("getwindowgeometry", "--shell", self.window).split()
        return tuple(int(line.partition("=")[2]) for line in lines[1:5])

    def move_to(self, x, y):
        self.desktop.xdo("mousemove", "--window", self.window, round(x), round(y))

    def click(self, name):
        seen = self.when(lambda seen: name in seen["controls"] and seen["still"], name)
        self.move_to(*seen["controls"][name])
        self.desktop.xdo("click", 1)


@contextmanager
def desktop(*manager_options):
    with virtual_display("1400x800") as display:
        desk = Desktop(display)
        manager = subprocess.Popen(["openbox", *manager_options], env=desk.environment, **_QUIET)
        try:
            eventually(
                lambda: desk.run("xdotool", "get_desktop", check=False).returncode == 0, "openbox"
            )
            yield desk
        finally:
            manager.terminate()
            manager.wait()
