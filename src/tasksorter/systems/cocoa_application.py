"""How the program waits and how it quits, on macOS."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

import pyglet

cocoapy: Any = import_module("pyglet.libs.darwin.cocoapy")
_LONGEST_REST = 0.25
_OBSERVER = "TaskSorterQuitObserver"
_DEFINITION = cocoapy.ObjCSubclass("NSObject", _OBSERVER)


def willQuit_(observer: Any, _notification: Any) -> None:  # noqa: N802  # named for its selector
    observer.finish()


_DEFINITION.method("v@")(willQuit_)


def observe_quit(finish: Callable[[], None]) -> Any:
    """Cmd+Q, the Dock and logging out all end the process from inside the event loop.

    Keep the observer that this returns.
    """
    observer = cocoapy.ObjCClass(_OBSERVER).alloc().init()
    observer.finish = finish
    centre = cocoapy.ObjCClass("NSNotificationCenter").defaultCenter()
    centre.addObserver_selector_name_object_(
        observer,
        cocoapy.get_selector("willQuit:"),
        cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
    return observer


def rest_between_frames() -> None:
    """On an M1, pyglet runs its clock from a timer that fires every 0.1 ms, even when minimised.

    This puts the timer off until the clock next has work.
    """
    loop: Any = pyglet.app.platform_event_loop
    dates = cocoapy.ObjCClass("NSDate")

    def step() -> None:
        type(loop).nsapp_step(loop)
        if loop._timer:
            rest = pyglet.clock.get_sleep_time(True)
            rest = _LONGEST_REST if rest is None else min(rest, _LONGEST_REST)
            loop._timer.setFireDate_(dates.dateWithTimeIntervalSinceNow_(rest))

    loop.nsapp_step = step
