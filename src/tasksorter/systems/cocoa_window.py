"""The window on macOS."""

from contextlib import suppress
from typing import Any

from tasksorter.systems import cocoa_application
from tasksorter.systems.arcade_window import ArcadeWindow

_MAY_FILL_SCREEN = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary
_FILLS_SCREEN = 1 << 14  # NSWindowStyleMaskFullScreen


class CocoaWindow(ArcadeWindow):
    _nswindow: Any

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._nswindow.setCollectionBehavior_(_MAY_FILL_SCREEN)
        self._quit_observer = cocoa_application.observe_quit(self.before_system_quits)
        cocoa_application.rest_between_frames()

    @property
    def fullscreen(self) -> bool:
        return bool(self._nswindow and self._nswindow.styleMask() & _FILLS_SCREEN)

    def set_fullscreen(self, fullscreen: bool = True, *_: Any, **__: Any) -> None:
        """Does what the green button does, on whichever screen the window is.

        pyglet's own way captures the first screen, which shuts out every other program, and it
        knows nothing of the green button.
        """
        if fullscreen != self.fullscreen:
            self._nswindow.toggleFullScreen_(None)

    def dispatch_event(self, *event: Any) -> None:
        """On macOS pyglet reverses the scroll wheel. This puts it right."""
        if event[0] == "on_mouse_scroll":
            event = (*event[:-1], -event[-1])
        super().dispatch_event(*event)

    def get_clipboard_text(self) -> str:
        """A pasteboard may have no list of types, and pyglet does not check."""
        with suppress(AttributeError):
            return str(super().get_clipboard_text())
        return ""
