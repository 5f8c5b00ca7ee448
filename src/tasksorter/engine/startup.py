"""Imports the graphics libraries. The order matters, so it is done in this one place."""

import ctypes
import gc
import locale
import os
import sys
from contextlib import suppress

from tasksorter.errors import GameError

NO_DISPLAY = "there is no display to open a window on (is DISPLAY set? Wayland needs XWayland)"
# pyglet searches the system for each of these as it loads. The game decodes its own files.
_UNUSED_CODECS = (
    "pyglet.image.codecs.gdkpixbuf2",
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
)

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # glibc's options for mallopt


def load_graphics(*, off_screen_if_needed: bool = False, check_gl_calls: bool = False) -> None:
    """Call this before anything imports arcade."""
    if "arcade" in sys.modules:
        return
    if sys.platform == "linux":
        _use_utf8_keyboard()
        _return_freed_pictures()
        if not os.environ.get("DISPLAY"):
            if not off_screen_if_needed:
                raise GameError(NO_DISPLAY)
            os.environ["ARCADE_HEADLESS"] = "1"
    sys.modules.update(dict.fromkeys(_UNUSED_CODECS))  # type: ignore[arg-type]  # None: absent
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
        gc.enable()
    pyglet.options.dpi_scaling = "real"  # after the import of arcade, which sets it too
    sys.setswitchinterval(0.001)  # lets the audio callback take its turn during a busy frame


def _use_utf8_keyboard() -> None:
    """Under any other locale, typing an accented letter raises inside pyglet's event loop."""
    with suppress(locale.Error, ValueError):
        if locale.getlocale()[1] != "UTF-8":
            locale.setlocale(locale.LC_CTYPE, "C.UTF-8")


def _return_freed_pictures() -> None:
    """Left to itself, glibc holds on to 200 MB of the pictures of places long since left."""
    with suppress(OSError, AttributeError):
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 256 * 1024)
        mallopt(_M_ARENA_MAX, 2)
