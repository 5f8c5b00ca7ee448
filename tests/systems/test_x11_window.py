"""The faults of pyglet's X11 window that we work round. `tests/x11` tries our fixes for real."""

import ast
import ctypes
import os
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from support.back_ends import CAN_GO, our_module, real_base_window, real_class, source_of

FILE = "pyglet/window/xlib/__init__.py"


@pytest.fixture
def xlib():
    return MagicMock()


def pyglets(xlib, methods):
    class Opened(real_base_window()):
        def __getattr__(self, name):
            return getattr(xlib.window, name)

    names = {**vars(ctypes), "xlib": xlib, "XDND_VERSION": 5, "_debug": False}
    names |= {"cast": MagicMock(), "POINTER": MagicMock(), "byref": lambda event: event}
    return real_class(FILE, "XlibWindow", methods, Opened, **names)()


def test_pyglet_raises_on_a_drag_of_three_types_or_fewer(xlib):
    event = MagicMock()
    event.xclient.data.l = (ctypes.c_long * 5)(7, 5 << 24, 1, 2, 3)
    with pytest.raises(TypeError):  # once it does not, this fix can go
        pyglets(xlib, "_event_drag_enter")._event_drag_enter(event)


def test_pyglet_tells_the_wrong_window_that_a_drop_is_over(xlib):
    window = pyglets(xlib, "_event_selection_notification")
    window._height, window._xdnd_position = 400, (0, 0)
    window.get_single_property.return_value = b"file:///a", 9, 0
    event = MagicMock()
    event.xselection.selection = window._xdnd_atoms["XdndSelection"]
    window._event_selection_notification(event)
    assert xlib.XSendEvent.call_args.args[1] != window._xdnd_source, CAN_GO


def test_pyglet_cuts_a_copy_short(xlib):
    window = pyglets(xlib, "_event_selection_request")
    window._clipboard_str = "✅✅"
    xlib.XGetSelectionOwner.return_value = window._window
    event = MagicMock()
    event.xselection.target = window._clipboard_atom
    event.xselectionrequest.target = window._utf8_atom
    window._event_selection_request(event)
    assert xlib.XChangeProperty.call_args.args[-1] == 2, CAN_GO


def test_pyglet_makes_a_new_window_for_fullscreen(xlib):
    window = pyglets(xlib, "_recreate")
    window.set_fullscreen(True)
    assert xlib.XDestroyWindow.called, CAN_GO


def test_pyglet_still_reads_keys_and_events_where_we_step_in():
    source = source_of(FILE)
    assert "= self.dispatch_platform_event\n" in ast.unparse(ast.parse(source))
    assert "text, symbol = self._event_text_symbol(ev)" in source
    assert "XFilterEvent(ev, ev.xany.window)" in source, CAN_GO
    assert "self._x_display = " in source


@pytest.mark.parametrize(
    ("uris", "paths"),
    [
        (b"file:///a/b%20c.txt\r\nfile:///d%231\r\n", ["/a/b c.txt", "/d#1"]),
        (b"# a comment\nfile://host/a\nfile:/b\0", ["/a", "/b"]),
        ("file:///é%C3%A9".encode(), [os.fsdecode("/éé".encode())]),
        (b"https://example.org/a\r\n\r\n", []),
    ],
)
def test_only_files_are_taken_from_a_drop(xlib, uris, paths):
    modules = {"pyglet.libs.x11": SimpleNamespace(xlib=xlib)}
    dropped = []
    drops = our_module("x11_drops", modules).X11Drops(dropped.extend)
    client = MagicMock(atom=str)
    client.read.return_value = 0, uris
    notice = SimpleNamespace(selection="XdndSelection", property=1)
    assert drops.handle(client, SimpleNamespace(type=xlib.SelectionNotify, xselection=notice))
    assert dropped == paths
