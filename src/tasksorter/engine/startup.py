"""Imports the graphics libraries. The order matters, so it is done in this one place."""

import gc
import os
import sys

from tasksorter.errors import GameError
from tasksorter.systems.process import prepare_for_graphics
from tasksorter.systems.scaling import dpi_scaling

NO_DISPLAY = "there is no display to open a window on (is DISPLAY set? Wayland needs XWayland)"


def load_graphics(*, off_screen_if_needed: bool = False, check_gl_calls: bool = False) -> None:
    """Call this before anything imports arcade."""
    if "arcade" in sys.modules:
        return
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        if not off_screen_if_needed:
            raise GameError(NO_DISPLAY)
        os.environ["ARCADE_HEADLESS"] = "1"
    prepare_for_graphics()
    gc.disable()  # an import makes many objects and little garbage
    try:
        import pyglet

        pyglet.options.audio = ("silent",)  # the game has its own mixer; probing is slow and noisy
        pyglet.options.debug_gl = check_gl_calls
        import arcade  # noqa: F401
    except (ImportError, OSError) as error:
        raise GameError(f"a graphics library is missing from this system ({error})") from None
    finally:
        gc.freeze()
        gc.set_threshold(100_000)  # more than a round makes; each change of view collects
        gc.enable()
    pyglet.options.dpi_scaling = dpi_scaling()  # after the import of arcade, which sets it too
    sys.setswitchinterval(0.001)  # lets the audio callback take its turn during a busy frame
