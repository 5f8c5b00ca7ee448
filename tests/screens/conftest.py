"""One real window for all these tests, and a new game in it for each."""

import atexit
import gc
import os
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tasksorter.engine.startup import load_graphics
from tooling.display import virtual_display

# Test modules import the views, and so Arcade, as they are collected.
if sys.platform == "linux":
    _until_exit = ExitStack()
    os.environ["DISPLAY"] = _until_exit.enter_context(virtual_display("1920x1200"))
    atexit.register(_until_exit.close)
load_graphics(check_gl_calls=True)

from support.pads import Pad  # noqa: E402
from tasksorter.diagnostics.tour.driver import driving, resize_now  # noqa: E402
from tasksorter.engine.atlas import Atlas, Region  # noqa: E402
from tasksorter.engine.window import open_window  # noqa: E402
from tasksorter.ui import navigator  # noqa: E402
from tasksorter.ui.routes import Home  # noqa: E402

SIZE = (640, 400)  # laid out exactly as 1280x800 is, and much cheaper to draw in software


@pytest.fixture(scope="session")
def window():
    window = open_window("Task Sorter tests", SIZE, None)
    yield window
    window.close()


@pytest.fixture(scope="module", autouse=True)
def small_heap():
    """Every change of place collects garbage. As in the game, it skips what was there before."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def launch(window, monkeypatch):
    """Starts the game with some settings. `driver.resize` changes the window for this test only."""
    # The full collection at each change of place would take a quarter of these tests' time.
    monkeypatch.setattr(navigator, "gc", SimpleNamespace(collect=lambda: gc.collect(1)))
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(driving(window, calm=False, **settings))
    if window.get_size() != SIZE:
        resize_now(window, *SIZE)


@pytest.fixture
def driver(launch):
    """At home, in a new game."""
    driver = launch()
    driver.new_game()
    driver.show(Home(), 0)
    return driver


@pytest.fixture
def pad(driver):
    return Pad(driver).plug_in()


@pytest.fixture
def screen_off(monkeypatch):
    """For tests that only listen: no drawing is decoded, and no live label painted."""
    monkeypatch.setattr(Atlas, "drawing", lambda _atlas, _request: Region())
    monkeypatch.setattr(Atlas, "paint", lambda *_: None)
