"""What we lean on inside Arcade and pyglet on every system."""

from types import SimpleNamespace
from unittest.mock import MagicMock

from support.back_ends import CAN_GO, our_module, real_class, source_of
from tasksorter.systems.process import UNUSED_CODECS

FILE = "arcade/application.py"
RATE = 1 / 240


def windows():
    """Arcade's and ours."""
    methods = "_dispatch_frame set_update_rate"
    pyglet = MagicMock()
    plain = real_class(FILE, "Window", methods, pyglet=pyglet)
    ours = our_module("arcade_window", {"arcade": SimpleNamespace(Window=plain)}).ArcadeWindow
    for window in (plain(), ours()):
        window.closed, window._draw_rate, window._accumulated_draw_time = False, RATE, 0
        window.draw, window.dispatch_event, window._dispatch_updates = (MagicMock() for _ in "abc")
        window.set_update_rate(RATE)
        yield window, pyglet.clock.schedule_interval.call_args.args[0]


def test_every_tick_is_drawn_even_if_it_comes_early():
    drawn = []
    for window, tick in windows():
        for _ in range(10):
            tick(RATE * 0.9)
        drawn.append(window.draw.call_count)
    assert drawn[0] < 10, CAN_GO
    assert drawn[1] == 10


def test_the_window_takes_dropped_files_though_arcade_does_not_ask_for_them():
    assert "file_drops" not in source_of(FILE), CAN_GO
    _, (window, _) = windows()
    window._file_drops = False  # as pyglet's constructor does
    assert window._file_drops
    for system in ("cocoa", "win32", "xlib"):
        assert "if self._file_drops:" in source_of(f"pyglet/window/{system}/__init__.py")


def test_the_codecs_that_we_hide_still_exist():
    for name in UNUSED_CODECS:
        path = name.replace(".", "/")
        file = f"{path}/__init__.py" if name.endswith("_lib") else f"{path}.py"
        assert source_of(file), CAN_GO


def test_pyglet_still_reads_keys_as_ascii_outside_a_utf8_locale():
    assert "encoding = 'ascii'" in source_of("pyglet/window/xlib/__init__.py"), CAN_GO
