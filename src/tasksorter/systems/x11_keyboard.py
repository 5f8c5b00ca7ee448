"""Keys on Linux."""

import ctypes
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from pyglet.window import key

from tasksorter.systems.keyboard import Keyboard

_CYRILLIC = range(0x6C0, 0x700)  # these key symbols follow KOI8
# pyglet names a key by its position when it does not know the symbol, and Shift+Tab has its own.
_SHIFT_TAB = key.user_key(23)


class X11Keyboard(Keyboard):
    square = (24, 25, 38, 39, 10, 11, 12, 13)
    # On a layout with no Latin letters, the game's letter keys are where a US keyboard has them.
    stand_ins: ClassVar[Mapping[int, int]] = {
        key.user_key(33): key.P,
        key.user_key(52): key.Z,
        key.user_key(55): key.V,
        _SHIFT_TAB: key.TAB,
    }

    def square_letters(self, window: Any) -> Sequence[str | None]:
        from pyglet.libs.x11 import xlib

        return [_letter(xlib.XKeycodeToKeysym(window._x_display, at, 0)) for at in self.square]

    def released(self, window: Any, symbol: int | None) -> None:
        """If Shift comes up before Tab, pyglet takes the next Shift+Tab for a repeat."""
        if symbol == key.TAB:
            _held(window).discard(_SHIFT_TAB)

    def regained(self, window: Any) -> None:
        """pyglet misses a release made in another window, and takes the next press for a repeat."""
        from pyglet.libs.x11 import xlib

        bits = ctypes.create_string_buffer(32)
        xlib.XQueryKeymap(window._x_display, bits)
        down = int.from_bytes(bits.raw, "little")
        for symbol in tuple(_held(window)):
            position = symbol >> 32 or xlib.XKeysymToKeycode(window._x_display, symbol)
            if not down >> position & 1:
                _held(window).remove(symbol)


def _held(window: Any) -> set[int]:
    """pyglet keeps this only where the X server marks repeats."""
    return getattr(window, "pressed_keys", set())


def _letter(symbol: int) -> str | None:
    if symbol in _CYRILLIC:
        return bytes([symbol & 0xFF]).decode("koi8-r").upper()
    return chr(symbol).upper() if 0x20 < symbol <= 0xFF else None
