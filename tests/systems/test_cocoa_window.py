"""pyglet's real Cocoa window code over a fake AppKit: alone, and with our fixes."""

import ast
import sys
from collections import defaultdict
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from support.back_ends import (
    CAN_GO,
    our_module,
    our_window,
    real_base_window,
    real_class,
    source_of,
)
from tasksorter.systems.scaling import dpi_scaling, units_per_point

FILE = "pyglet/window/cocoa/__init__.py"
METHODS = "_create _recreate _center_window get_clipboard_text"
RETINA = {"x": 0, "y": 0, "width": 1512, "height": 982, "get_scale.return_value": 2.0}
FULLSCREEN_MASK = 1 << 14


@pytest.fixture
def system(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    system = MagicMock()
    system.pyglet.options.dpi_scaling = dpi_scaling()
    system.classes = defaultdict(MagicMock)
    system.cocoapy.ObjCClass = system.classes.__getitem__
    system.cocoapy.get_selector = system.cocoapy.get_NSString = str
    system.methods = {}

    def method(encoding):
        return lambda f: system.methods.update({f.__name__.replace("_", ":"): (encoding, f)})

    system.cocoapy.ObjCSubclass().method = method
    system.modules = {"pyglet": system.pyglet, "pyglet.libs.darwin.cocoapy": system.cocoapy}
    system.application = our_module("cocoa_application", system.modules)
    return system


@pytest.fixture
def plain(system):
    """The class of pyglet's window, on a Retina screen."""

    class Opened(real_base_window()):
        _requested_width, _requested_height = 640, 400
        _style, _style_masks, _resizable = None, defaultdict(int), False
        _screen, _nswindow = MagicMock(**RETINA), None

        def __init__(self):
            super().__init__()
            self._create()

        def __getattr__(self, name):
            return getattr(system.window, name)

    stand_ins = "AutoReleasePool BaseWindow CocoaCanvas NSArray NSColor NSPasteboard"
    stand_ins += " PygletDelegate PygletView PygletWindow cocoapy pyglet quartz"
    names = {name: getattr(system, name) for name in stand_ins.split()}
    return real_class(FILE, "CocoaWindow", METHODS, Opened, **names)


@pytest.fixture
def window(system, plain):
    systems = SimpleNamespace(cocoa_application=system.application, __path__=systems_path())
    window = our_window("cocoa_window", plain, {"tasksorter.systems": systems}).CocoaWindow()
    mask = window._nswindow.styleMask
    mask.return_value = 15

    def toggle(_):
        mask.return_value ^= FULLSCREEN_MASK

    window._nswindow.toggleFullScreen_ = toggle
    return window


def systems_path():
    return sys.modules["tasksorter.systems"].__path__


def points_asked_for(system):
    return system.cocoapy.NSMakeRect.call_args.args[2:]


def test_a_retina_window_opens_at_the_size_in_points_that_was_asked_for(system, plain):
    window = plain()
    assert (points_asked_for(system), units_per_point(window.screen)) == ((640, 400), 1)
    system.pyglet.options.dpi_scaling = "real"
    plain().set_fullscreen(True)
    assert points_asked_for(system) == (320, 200), CAN_GO


def test_other_systems_measure_in_pixels(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert (dpi_scaling(), units_per_point(MagicMock(**RETINA))) == ("real", 2)


def test_fullscreen_is_the_green_buttons_and_captures_no_screen(plain, window):
    window.set_fullscreen(True)
    window.set_fullscreen(True)
    assert window.fullscreen
    window._nswindow.toggleFullScreen_(None)  # the player's own press
    assert not window.fullscreen
    window.screen.capture_display.assert_not_called()
    plain().set_fullscreen(True)
    assert window.screen.capture_display.called, CAN_GO


def test_the_wheel_turns_as_it_does_on_other_systems(plain, window):
    file = "pyglet/window/cocoa/pyglet_view.py"
    names = {"getMousePosition": lambda *_: (5, 6)}
    delta = next(
        n for n in ast.parse(source_of(file)).body if "def getMouseDelta" in ast.unparse(n)
    )
    exec(f"from __future__ import annotations\n{ast.unparse(delta)}", names)
    view = real_class(file, "PygletView_Implementation", "scrollWheel_", **names)()
    up = SimpleNamespace(deltaX=lambda: 0, deltaY=lambda: 1)  # AppKit's "towards the top"
    theirs = plain()
    for view._window in (theirs, window):
        view.scrollWheel_(up)
    assert theirs.events[-1] == ("on_mouse_scroll", 5, 6, 0, -1), CAN_GO
    assert window.events[-1] == ("on_mouse_scroll", 5, 6, 0, 1)


def test_an_empty_pasteboard_pastes_nothing(system, plain, window):
    system.AutoReleasePool().__exit__.return_value = False
    system.NSPasteboard.generalPasteboard().types.return_value = None
    assert window.get_clipboard_text() == ""
    with pytest.raises(AttributeError):  # once it does not, this fix can go
        plain().get_clipboard_text()


def test_cmd_q_finishes_the_game_before_the_process_ends(system):
    application = source_of("pyglet/app/cocoa.py")
    assert "'terminate:', 'q'" in application, CAN_GO
    assert "applicationShouldTerminate" not in application, CAN_GO
    finish = MagicMock()
    kept = system.application.observe_quit(finish)
    centre = system.classes["NSNotificationCenter"].defaultCenter()
    observer, selector, name, _ = centre.addObserver_selector_name_object_.call_args.args
    assert (observer, name) == (kept, "NSApplicationWillTerminateNotification")
    encoding, method = system.methods[selector]
    method(observer, "the notification")
    assert (encoding, finish.call_count) == ("v@", 1)


def test_the_window_asks_to_be_told_of_a_quit(window):
    assert window._quit_observer.finish == window.before_system_quits


@pytest.mark.parametrize(("due", "rest"), [(1 / 240, 1 / 240), (0.25, 0.25), (None, 0.25)])
def test_the_m1_timer_rests_until_the_next_frame(system, monkeypatch, due, rest):
    file = "pyglet/app/cocoa.py"
    names = {name: getattr(system, name) for name in ("NSTimer", "AutoReleasePool", "get_selector")}
    methods = "nsapp_start nsapp_step nsapp_stop"
    loop = real_class(file, "CocoaPlatformEventLoop", methods, **names)()
    loop._timer, loop.NSApp, loop.appdelegate = None, system.NSApp, system.delegate
    loop.dispatch_posted_events = system.posted
    system.pyglet.app.platform_event_loop = loop
    system.pyglet.clock.get_sleep_time.return_value = due
    system.classes["NSDate"].dateWithTimeIntervalSinceNow_ = float
    for name in ("pyglet.app", "pyglet.window"):
        monkeypatch.setitem(sys.modules, name, getattr(system.pyglet, name.partition(".")[2]))
    runner = real_class(file, "CocoaAlternateEventLoop", "run", app=system.pyglet.app)()
    runner.dispatch_event = system.dispatch
    runner.run(None)  # as Arcade calls it
    schedule = system.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_
    delegate = real_class(file, "_AppDelegate_Implementation", "updatePyglet_")()
    delegate._pyglet_loop = loop
    delegate.updatePyglet_()
    assert (schedule.call_args.args[0], loop._timer.mock_calls) == (0, []), CAN_GO

    system.application.rest_between_frames()
    delegate.updatePyglet_()
    loop._timer.setFireDate_.assert_called_once_with(rest)
    system.pyglet.app.event_loop.idle.side_effect = loop.nsapp_stop  # the last frame
    delegate.updatePyglet_()
    assert (system.posted.call_count, loop._timer) == (3, None)
