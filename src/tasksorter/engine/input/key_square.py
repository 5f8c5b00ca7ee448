"""Finds the keys where Q W A S and 1 2 3 4 lie on a US keyboard, whatever the layout."""

import ctypes
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

from tasksorter.engine.input.events import PICKS, QUADRANTS, Action

_ACTIONS = (*QUADRANTS, *PICKS)
_US_LETTERS = "qwas1234"
_POSITIONS = {
    "win32": (0x10, 0x11, 0x1E, 0x1F, 2, 3, 4, 5),
    "darwin": (12, 13, 0, 1, 18, 19, 20, 21),
}.get(sys.platform, (24, 25, 38, 39, 10, 11, 12, 13))
_X11_CYRILLIC = range(0x6C0, 0x700)  # these key symbols follow KOI8
_SCAN_CODE_TO_KEY, _KEY_TO_CHARACTER = 1, 2


class KeySquare:
    def __init__(self) -> None:
        self.letters = dict(zip(_ACTIONS, _US_LETTERS.upper(), strict=True))
        self._actions = dict(zip(map(ord, _US_LETTERS), _ACTIONS, strict=True))

    def action(self, symbol: int) -> Action | None:
        """Call this while the key's event is being handled."""
        if sys.platform == "darwin":
            self._ask_cocoa(symbol)
        return self._actions.get(symbol)

    def symbol(self, action: Action) -> int | None:
        return next((s for s, a in reversed(self._actions.items()) if a is action), None)

    def learn(self, symbol: int, position: int) -> None:
        self._actions.pop(symbol, None)
        if position in _POSITIONS:
            action = self._actions[symbol] = _ACTIONS[_POSITIONS.index(position)]
            if action in QUADRANTS and 0x20 < symbol < 0x7F:
                self.letters[action] = chr(symbol).upper()

    def look_at(self, window: Any) -> None:
        """Read the present layout. This leans on pyglet's insides, and falls back to Q W A S."""
        with suppress(AttributeError, ImportError, OSError):
            if sys.platform == "win32":
                self._ask_windows()
            elif sys.platform == "linux":
                self._ask_x11(window)

    def _ask_x11(self, window: Any) -> None:
        from pyglet.libs.x11 import xlib

        for action, position in zip(QUADRANTS, _POSITIONS, strict=False):
            symbol = xlib.XKeycodeToKeysym(window._x_display, position, 0)
            if symbol in _X11_CYRILLIC:
                self.letters[action] = bytes([symbol & 0xFF]).decode("koi8-r").upper()
            elif 0x20 < symbol <= 0xFF:
                self.letters[action] = chr(symbol).upper()

    def _ask_windows(self) -> None:
        from pyglet.libs.win32.winkey import chmap, keymap
        from pyglet.window.key import user_key

        translate = ctypes.windll.user32.MapVirtualKeyW  # type: ignore[attr-defined,unused-ignore]
        keys = [translate(position, _SCAN_CODE_TO_KEY) for position in _POSITIONS]
        if all(keys):
            self._actions.clear()
            for position, key in zip(_POSITIONS, keys, strict=True):
                character = translate(key, _KEY_TO_CHARACTER)
                self.learn(keymap.get(key) or chmap.get(character) or user_key(key), position)

    def _ask_cocoa(self, symbol: int) -> None:
        with suppress(AttributeError, ImportError):
            cocoapy: Any = import_module("pyglet.libs.darwin.cocoapy")
            application = cocoapy.ObjCClass("NSApplication")
            event = application.sharedApplication().currentEvent()
            if event.type() == 10:  # a key going down; asking any other for its key would abort
                self.learn(symbol, event.keyCode())
