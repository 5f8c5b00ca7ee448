"""The window on Linux."""

from typing import Any

from pyglet.libs.x11 import xlib

from tasksorter.systems.arcade_window import ArcadeWindow
from tasksorter.systems.x11_client import X11Client
from tasksorter.systems.x11_clipboard import X11Clipboard
from tasksorter.systems.x11_drops import X11Drops

_STATE, _FULLSCREEN = "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN"
_FROM_A_PROGRAM = 1


class X11Window(ArcadeWindow):
    _x_display: Any
    _window: Any

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._clipboard = X11Clipboard()
        self._drops = X11Drops(lambda paths: self.dispatch_event("on_file_drop", 0, 0, paths))
        self._filled_by_manager = False
        super().__init__(*arguments, **options)

    @property
    def _client(self) -> X11Client:
        return X11Client(self._x_display, self._window)

    @property
    def fullscreen(self) -> bool:
        return self._filled_by_manager or super().fullscreen

    def set_fullscreen(self, fullscreen: bool = True, *_: Any, **__: Any) -> None:
        """Asks the window manager, if there is one, to fill the screen that the window is on.

        pyglet's own way makes a new window on the first screen. That loses the icon, the smallest
        size and what was copied, and keeps the pointer from the other screens.
        """
        client = self._client
        if client.atom(_FULLSCREEN) in client.read_numbers(client.root, "_NET_SUPPORTED"):
            self._filled_by_manager = fullscreen
            client.tell_manager(_STATE, fullscreen, client.atom(_FULLSCREEN), 0, _FROM_A_PROGRAM)
        else:
            super().set_fullscreen(fullscreen)

    def set_clipboard_text(self, text: str) -> None:
        self._clipboard.copy(self._client, text)

    def get_clipboard_text(self) -> str:
        return self._clipboard.paste(self._client)

    def dispatch_platform_event(self, event: Any) -> None:
        client = self._client
        if event.type == xlib.PropertyNotify and event.xproperty.atom == client.atom(_STATE):
            states = client.read_numbers(client.window, _STATE)
            self._filled_by_manager = client.atom(_FULLSCREEN) in states
        elif not (self._drops.handle(client, event) or self._clipboard.handle(client, event)):
            super().dispatch_platform_event(event)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """The one place where pyglet has both a key's position and its meaning."""
        # With the pointer inside, keys arrive at an inner window, where dead keys are lost.
        event.xany.window = self._window
        text, symbol = super()._event_text_symbol(event)
        self.key_found(symbol, event.xkey.keycode)
        return text, symbol
