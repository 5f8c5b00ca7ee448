"""One real window for all these tests, and a new game in it for each."""

import atexit
import gc
import os
import sys
from contextlib import ExitStack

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
from tasksorter.diagnostics.tour.driver import driving  # noqa: E402
from tasksorter.engine.window import open_window  # noqa: E402
from tasksorter.ui.routes import Home  # noqa: E402

SIZE = (640, 400)  # laid out exactly as 1280x800 is, and much cheaper to draw in software


@pytest.fixture(scope="session")
def window():
    window = open_window("Task Sorter tests", SIZE, None)
    gc.freeze()  # as the game does, since every change of place collects
    yield window
    window.close()


@pytest.fixture
def driver(window):
    """At home, in a new game. `driver.resize` changes the window for this test only."""
    with driving(window) as driver:
        driver.new_game()
        driver.show(Home(), 0)
        driver.loop.configure(calm=False)
        yield driver
        if window.get_size() != SIZE:
            driver.resize(*SIZE)


@pytest.fixture
def pad(driver):
    return Pad(driver).plug_in()
