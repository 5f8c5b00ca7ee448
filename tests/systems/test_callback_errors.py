"""Errors in real ctypes callbacks, which is where Windows and macOS run input handlers."""

import ctypes
import sys

import pytest

from support.back_ends import CAN_GO, real_class, source_of
from tasksorter.engine.geometry import Rect
from tasksorter.systems.callback_errors import raising_swallowed_errors

CALLBACK = ctypes.CFUNCTYPE(None)


def failing_handler(*_):
    Rect.around(0, 0, None, None)


def window_procedure(handler):
    window = real_class("pyglet/window/win32/__init__.py", "Win32Window", "_get_window_proc")()
    window._allow_dispatch_event = True
    return ctypes.CFUNCTYPE(*[ctypes.c_int] * 5)(window._get_window_proc({1: handler}))


def test_pyglet_lets_a_handlers_error_be_swallowed(monkeypatch):
    swallowed = []
    monkeypatch.setattr(sys, "unraisablehook", swallowed.append)
    window_procedure(failing_handler)(0, 1, 0, 0)
    assert swallowed, CAN_GO
    assert "result = f(py_self, *args)" in source_of("pyglet/libs/darwin/cocoapy/runtime.py")


def test_an_error_in_a_handler_stops_the_loop_and_is_raised_after_it():
    calls, before = [], sys.unraisablehook
    with (
        pytest.raises(TypeError),
        raising_swallowed_errors(lambda: calls.append("stop"), calls.append),
    ):
        window_procedure(failing_handler)(0, 1, 0, 0)
    assert (calls, sys.unraisablehook) == (["stop"], before)


def test_ctrl_c_inside_a_callback_is_not_lost():
    def interrupted():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), raising_swallowed_errors(lambda: None, print):
        CALLBACK(interrupted)()


def test_a_librarys_own_error_is_logged_once_and_ends_nothing():
    logged = []
    with raising_swallowed_errors(lambda: logged.append("stop"), logged.append):
        for _ in range(3):
            CALLBACK(lambda: 1 / 0)()
    assert [type(error) for error in logged] == [ZeroDivisionError]
