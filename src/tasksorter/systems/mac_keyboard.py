"""Keys on macOS."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, ClassVar

from pyglet.window import key

from tasksorter.language import message
from tasksorter.systems.keyboard import Keyboard

_KEY_DOWN = 10  # an NSEvent type


def _symbol_at(position: int) -> int:
    return key.user_key(position + 1)  # the A key is position 0, and symbol 0 means no key


class MacKeyboard(Keyboard):
    square = (12, 13, 0, 1, 18, 19, 20, 21)
    # On a layout with no Latin letters, the game's letter keys are where a US keyboard has them.
    stand_ins: ClassVar[Mapping[int, int]] = {
        _symbol_at(position): symbol
        for position, symbol in ((3, key.F), (6, key.Z), (9, key.V), (35, key.P))
    }
    shortcut_name = message("Cmd")

    def is_shortcut(self, modifiers: int) -> bool:
        """Even with Option: Cocoa sends no release under Cmd, so an arrow would repeat for ever."""
        return bool(modifiers & key.MOD_COMMAND)

    def identify(self, symbol: int | None) -> tuple[int | None, int | None]:
        """pyglet gives None for a dead key or a letter outside ASCII, and never the position."""
        cocoapy: Any = import_module("pyglet.libs.darwin.cocoapy")
        event = cocoapy.ObjCClass("NSApplication").sharedApplication().currentEvent()
        if not event or event.type() != _KEY_DOWN:
            return symbol, None  # asking any other event for its key would abort the program
        position = event.keyCode()
        return symbol or _symbol_at(position), position
