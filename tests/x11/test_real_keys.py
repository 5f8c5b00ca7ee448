"""Keys that pyglet's X11 back end loses or renames, sent by the X server."""

import json
import subprocess
import sys

import pytest

from support.back_ends import CAN_GO
from support.desktops import eventually

SHIFT, CTRL, TAB, Q, P, Z, V = 50, 37, 23, 24, 33, 52, 55
# A bare window with the game's router. Each line is what arrived, or what pyglet holds at a return.
LISTENER = """
import json, sys
from tasksorter.engine.startup import load_graphics
load_graphics()
import pyglet
from tasksorter.engine.input.router import Router
from tasksorter.engine.window import open_window

def note(value):
    print(json.dumps(value), flush=True)

def receive(event):
    for name in getattr(event, "actions", ()):
        note(name)
    if getattr(event, "name", None) == "PASTE":
        note("paste")

window = open_window("Keys", (360, 360), None)
router = Router(window, window.key_square, receive, lambda x, y: (x, y), float)
window.push_handlers(
    on_activate=lambda: note(list(window.pressed_keys)),
    on_deactivate=lambda: note("away"),
    on_key_press=lambda symbol, _: note(symbol),
)
pyglet.clock.schedule_once(lambda _: note({"window": window._window}), 0)
pyglet.app.run(None)
"""


@pytest.fixture
def lines(desktop, tmp_path):
    desktop.run("setxkbmap", "ru")
    log = tmp_path / "log"
    with log.open("w") as out:
        command = [sys.executable, "-c", LISTENER]
        process = subprocess.Popen(command, env=desktop.environment, stdout=out)

    def read(kind):
        written = map(json.loads, log.read_text().split("\n")[:-1])
        return [line for line in written if isinstance(line, kind)]

    try:
        eventually(lambda: read(dict), "the window")
        yield read
    finally:
        process.kill()
        process.wait()


def test_shift_tab_cyrillic_shortcuts_and_a_key_released_elsewhere(desktop, lines):
    window = lines(dict)[0]["window"]
    desktop.xdo("windowactivate", "--sync", window)
    for _ in range(2):  # Shift comes up first
        desktop.xdo("keydown", SHIFT, "keydown", TAB, "keyup", SHIFT, "keyup", TAB)
    desktop.xdo("keydown", CTRL, "key", Z, "key", V, "keyup", CTRL, "key", P)
    desktop.xdo("keydown", Q, "windowminimize", window)
    eventually(lambda: "away" in lines(str), "the focus to go")
    desktop.xdo("keyup", Q, "windowactivate", "--sync", window)
    desktop.xdo("key", Q, "key", "Escape")
    eventually(lambda: "back" in lines(str), "the last key")
    assert [Q << 32] in lines(list), CAN_GO
    assert {TAB << 32, P << 32} <= set(lines(int)), CAN_GO
    assert [line for line in lines(str) if line != "away"] == [
        *("previous", "previous", "hush", "undo", "paste", "pause", "top-left", "top-left", "back")
    ]
