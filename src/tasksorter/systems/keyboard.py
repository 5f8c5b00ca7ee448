"""What the game needs to know about a system's keys. Each system has a subclass."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from pyglet.window import key

from tasksorter.language import message


class Keyboard:
    """A position is the system's number for a physical key. A symbol is pyglet's name for it."""

    square: tuple[int, ...] = ()  # the default sorting keys: where a US one has Q W A S 1 2 3 4
    stand_ins: ClassVar[Mapping[int, int]] = {}  # for a symbol, the one that it acts as
    shortcut_name = message("Ctrl")

    def is_shortcut(self, modifiers: int) -> bool:
        """Windows reports AltGr as Ctrl with Alt, and AltGr is for typing."""
        return bool(modifiers & key.MOD_CTRL and not modifiers & key.MOD_ALT)

    def identify(self, symbol: int | None) -> tuple[int | None, int | None]:
        """The symbol of the key going down, and its position if the system tells it here."""
        return symbol, None

    def whole_text(self, text: str) -> str:
        """What is typed, once all of a character has arrived."""
        return text

    def square_symbols(self) -> Sequence[int]:
        """The symbols at `square` in the present layout, if the system lists them."""
        return ()

    def square_letters(self, window: Any) -> Sequence[str | None]:
        """The letters at `square` in the present layout, if the system lists them."""
        return ()

    def released(self, window: Any, symbol: int | None) -> None:
        """A key has come up."""

    def regained(self, window: Any) -> None:
        """The window has the focus again."""
