"""The window on Windows."""

from array import array
from typing import Any

import pyglet
from pyglet.libs.win32 import _dwmapi

from tasksorter.systems.arcade_window import ArcadeWindow

_WM_ENDSESSION, _WM_ENTERMENULOOP, _WM_EXITMENULOOP = 0x16, 0x211, 0x212


class Win32Window(ArcadeWindow):
    _event_handlers: dict[int, Any]
    get_window_screen: Any

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._event_handlers[_WM_ENDSESSION] = self._end_session
        self._event_handlers[_WM_ENTERMENULOOP] = self._enter_menu
        self._event_handlers[_WM_EXITMENULOOP] = self._leave_menu

    def flip(self) -> None:
        """In a window pyglet turns vsync off, and then does not wait for the compositor either."""
        if self.vsync and not self.fullscreen:
            _dwmapi.DwmFlush()
        super().flip()

    def set_fullscreen(self, fullscreen: bool = True, *_: Any, **__: Any) -> None:
        """Unless it is given a screen, pyglet fills the one on which the window first opened."""
        if fullscreen != self.fullscreen:
            super().set_fullscreen(fullscreen, self.get_window_screen())

    def set_clipboard_text(self, text: str) -> None:
        """pyglet makes room for one UTF-16 unit a character, and an emoji takes two."""
        units = array("H", text.encode("utf-16-le", "surrogatepass"))
        super().set_clipboard_text("".join(map(chr, units)))

    def _end_session(self, _message: int, ending: int, _reason: int) -> None:
        """At sign-out or shutdown, the process may be ended as soon as this returns."""
        if ending:
            self.before_system_quits()

    def _enter_menu(self, *_: int) -> None:
        """The title bar's menu has a loop of its own, in which pyglet runs no frames."""
        pyglet.app.event_loop.enter_blocking()

    def _leave_menu(self, *_: int) -> None:
        pyglet.app.event_loop.exit_blocking()
