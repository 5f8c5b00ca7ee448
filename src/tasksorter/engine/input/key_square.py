"""Finds the keys where Q W A S and 1 2 3 4 lie on a US keyboard, whatever the layout."""

import sys
from typing import Any

from tasksorter.engine.input.events import PICKS, QUADRANTS, Action
from tasksorter.systems.keyboard import Keyboard
from tasksorter.systems.mac_keyboard import MacKeyboard
from tasksorter.systems.windows_keyboard import WindowsKeyboard
from tasksorter.systems.x11_keyboard import X11Keyboard

_ACTIONS = (*QUADRANTS, *PICKS)
_US_LETTERS = "qwas1234"
_KEYBOARDS: dict[str, type[Keyboard]] = {"darwin": MacKeyboard, "win32": WindowsKeyboard}


class KeySquare:
    """Maps key symbols to the four trays and the four picks, by where each key lies."""

    def __init__(self, platform: str = sys.platform) -> None:
        self.keyboard = _KEYBOARDS.get(platform, X11Keyboard)()
        self.letters = dict(zip(_ACTIONS, _US_LETTERS.upper(), strict=True))
        self._actions = dict(zip(map(ord, _US_LETTERS), _ACTIONS, strict=True))

    def action(self, symbol: int) -> Action | None:
        return self._actions.get(symbol)

    def symbol(self, action: Action) -> int | None:
        return next((s for s, a in reversed(self._actions.items()) if a is action), None)

    def learn(self, symbol: int, position: int) -> None:
        self._actions.pop(symbol, None)
        if position in self.keyboard.square:
            action = self._actions[symbol] = _ACTIONS[self.keyboard.square.index(position)]
            if action in QUADRANTS and 0x20 < symbol < 0x7F:
                self.letters[action] = chr(symbol).upper()

    def look_at(self, window: Any) -> None:
        """Read the present layout, where the system lists it."""
        if symbols := self.keyboard.square_symbols():
            self._actions.clear()
            for symbol, position in zip(symbols, self.keyboard.square, strict=True):
                self.learn(symbol, position)
        for action, letter in zip(QUADRANTS, self.keyboard.square_letters(window), strict=False):
            self.letters[action] = letter or self.letters[action]
