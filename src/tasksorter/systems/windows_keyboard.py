"""Keys on Windows."""

import ctypes
from collections.abc import Sequence

from pyglet.window import key

from tasksorter.systems.keyboard import Keyboard

_SCAN_CODE_TO_KEY, _KEY_TO_CHARACTER = 1, 2


class WindowsKeyboard(Keyboard):
    square = (0x10, 0x11, 0x1E, 0x1F, 2, 3, 4, 5)

    def __init__(self) -> None:
        self._first_half = ""

    def whole_text(self, text: str) -> str:
        """pyglet passes on an emoji as Windows sends it: in two UTF-16 halves, one at a time."""
        text, self._first_half = self._first_half + text, ""
        if "\ud800" <= text[-1:] < "\udc00":
            text, self._first_half = text[:-1], text[-1]
        return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")

    def square_symbols(self) -> Sequence[int]:
        """pyglet drops the scan code, so this works out the symbol that it will give each key."""
        from pyglet.libs.win32.winkey import chmap, keymap

        translate = ctypes.windll.user32.MapVirtualKeyW  # type: ignore[attr-defined,unused-ignore]
        codes = [translate(position, _SCAN_CODE_TO_KEY) for position in self.square]
        if not all(codes):
            return ()
        return [
            keymap.get(code) or chmap.get(translate(code, _KEY_TO_CHARACTER)) or key.user_key(code)
            for code in codes
        ]
