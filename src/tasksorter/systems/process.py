"""Prepares the process, before the graphics libraries are imported."""

import ctypes
import locale
import signal
import sys
from contextlib import suppress

UNUSED_CODECS = (
    "pyglet.image.codecs.gdkpixbuf2",
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
)
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # glibc's options for mallopt


def prepare_for_graphics() -> None:
    _hide_unused_codecs()
    if sys.platform == "linux":
        _use_utf8_keyboard()
        _return_freed_pictures()


def unwind_when_terminated() -> None:
    """A Linux desktop logs out with SIGTERM, which would drop the writes that are still queued."""
    if sys.platform == "linux":
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


def return_freed_memory() -> None:
    """glibc keeps the gaps in its heap, which come to 30 MB, until it is asked for them."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def _hide_unused_codecs() -> None:
    """pyglet searches the system for each of these as it loads. The game decodes its own files."""
    sys.modules.update(dict.fromkeys(UNUSED_CODECS))  # type: ignore[arg-type]  # None: absent


def _use_utf8_keyboard() -> None:
    """Under any other locale, typing an accented letter raises inside pyglet's event loop."""
    with suppress(locale.Error, ValueError):
        if locale.getlocale()[1] != "UTF-8":
            locale.setlocale(locale.LC_CTYPE, "C.UTF-8")


def _return_freed_pictures() -> None:
    """By default glibc keeps about 200 MB of freed pictures from earlier views."""
    with suppress(OSError, AttributeError):
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 2**19)
        mallopt(_M_TRIM_THRESHOLD, 2**22)  # room to draw a card's words without new pages
        mallopt(_M_ARENA_MAX, 2)
