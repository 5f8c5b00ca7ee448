"""pyglet's real Win32 window code over fake system calls: alone, and with our fixes."""

import ctypes
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from support.back_ends import CAN_GO, our_window, real_base_window, real_class, source_of

FILE = "pyglet/window/win32/__init__.py"
METHODS = "vsync set_vsync flip set_clipboard_text get_window_screen _get_window_proc"


@pytest.fixture
def system():
    system = MagicMock()
    system.pyglet.options = {"vsync": None}
    system.user32.MonitorFromWindow.return_value = "projector"
    return system


@pytest.fixture
def plain(system):
    """The class of pyglet's window on Windows 10, dragged from a laptop to a projector."""
    laptop, projector = (
        MagicMock(_handle=name, width=width, height=900, display=system.display)
        for name, width in (("laptop", 1600), ("projector", 1200))
    )
    system.display.get_screens.return_value = [laptop, projector]

    class Opened(real_base_window()):
        _always_dwm, _interval, _allow_dispatch_event = True, True, True
        _hwnd = _view_hwnd = 1
        _screen, display, context = laptop, system.display, system.context
        draw_mouse_cursor = _recreate = get_location = set_location = MagicMock()

        def __init__(self):
            super().__init__()
            self._event_handlers = {}

        def send(self, message, first=0):
            self._get_window_proc(self._event_handlers)(1, message, first, 0)

    def memmove(_, text, size):
        system.clipboard = f"{text}\0".encode("utf-16-le", "surrogatepass")[:size]

    names = {name: getattr(system, name.lstrip("_")) for name in ("_user32", "_kernel32")}
    names |= {"_dwmapi": system.dwmapi, "pyglet": system.pyglet, "constants": system.constants}
    names |= {"memmove": memmove, "sizeof": ctypes.sizeof, "WCHAR": ctypes.c_uint16}
    return real_class(FILE, "Win32Window", METHODS, Opened, **names)


@pytest.fixture
def window(system, plain):
    modules = {"pyglet": system.pyglet, "pyglet.libs.win32": SimpleNamespace(_dwmapi=system.dwmapi)}
    return our_window("win32_window", plain, modules).Win32Window()


def waits_in_a_frame(system, window):
    system.dwmapi.reset_mock()
    window.set_vsync(True)
    window.flip()
    return system.dwmapi.DwmFlush.call_count + system.context.set_vsync.call_args.args[0]


def test_a_frame_waits_for_one_refresh_in_a_window_and_in_fullscreen(system, plain, window):
    assert waits_in_a_frame(system, plain()) == 0, CAN_GO
    assert waits_in_a_frame(system, window) == 1
    window.set_fullscreen(True)
    assert waits_in_a_frame(system, window) == 1


def test_fullscreen_fills_the_screen_that_the_window_is_on(plain, window):
    theirs = plain()
    theirs.set_fullscreen(True)
    assert theirs.screen._handle == "laptop", CAN_GO
    window.set_fullscreen(True)
    assert (window.screen._handle, window.get_size()) == ("projector", (1200, 900))
    window.set_fullscreen(False)
    assert (window.fullscreen, window.get_size()) == (False, (640, 400))


def test_text_with_emoji_is_copied_whole(system, plain, window):
    text = "C:\\🙂🙂\\list.txt"
    whole = f"{text}\0".encode("utf-16-le")
    plain().set_clipboard_text(text)
    assert system.clipboard != whole, CAN_GO
    window.set_clipboard_text(text)
    assert system.clipboard == whole


def test_signing_out_finishes_the_game_unless_it_is_called_off(window):
    assert "ENDSESSION" not in source_of(FILE), CAN_GO
    window.before_system_quits = MagicMock()
    window.send(0x16, 0)
    window.before_system_quits.assert_not_called()
    window.send(0x16, 1)
    window.before_system_quits.assert_called_once()


def test_frames_go_on_under_the_title_bars_menu(system, window):
    assert "ENTERMENULOOP" not in source_of(FILE), CAN_GO
    window.send(0x211)
    window.send(0x212)
    calls = [call[0] for call in system.pyglet.app.event_loop.mock_calls]
    assert calls == ["enter_blocking", "exit_blocking"]


def test_the_names_and_numbers_that_we_lean_on_are_pyglets():
    assert "_get_window_proc(self._event_handlers)" in source_of(FILE)
    assert "_dwmapi.DwmFlush" in source_of("pyglet/libs/win32/__init__.py")
    constants = source_of("pyglet/libs/win32/constants.py").splitlines()
    for line in ("WM_ENDSESSION = 22", "WM_ENTERMENULOOP = 529", "WM_EXITMENULOOP = 530"):
        assert line in constants
