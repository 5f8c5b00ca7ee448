"""The real program, ended from inside a system's callback, as Windows and macOS end it."""

import json
import subprocess
import sys

PROGRAM = """
import ctypes, os, sys, time
from tasksorter.cli import main
from tasksorter.engine.startup import load_graphics

load_graphics()
import arcade, pyglet

def callback():
    window = arcade.get_window()
    loop = window.current_view.context.loop
    {}

pyglet.clock.schedule_once(lambda _: ctypes.CFUNCTYPE(None)(callback)(), 0)
sys.exit(main(["--mute", "--size", "640x360"]))
"""
SLOW_DISK = "replace = os.replace; os.replace = lambda *a: (time.sleep(0.1), replace(*a))"


def run(*lines):
    command = [sys.executable, "-c", PROGRAM.format("\n    ".join(lines))]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


def test_an_error_in_an_input_handler_is_reported_and_logged(home):
    result = run("loop.nav.handle = lambda _: 1 / 0", "window.dispatch_event('on_text', 'a')")
    assert (result.returncode, "ZeroDivisionError" in result.stderr) == (70, True)
    assert "on_text" in (home / "task-sorter.log").read_text("utf-8")


def test_queued_writes_are_finished_when_the_system_quits(home):
    result = run(
        SLOW_DISK, "loop.configure(music=10)", "window.before_system_quits()", "os._exit(1)"
    )
    assert result.returncode == 0, result.stderr
    assert '"music": 10' in json.dumps(json.loads((home / "settings.json").read_text("utf-8")))
