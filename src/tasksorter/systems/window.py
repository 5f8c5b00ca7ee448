"""Chooses this system's window. The others cannot be imported here."""

import sys
from typing import TYPE_CHECKING

import arcade

if TYPE_CHECKING or arcade.headless:
    from tasksorter.systems.arcade_window import ArcadeWindow as SystemWindow
elif sys.platform == "win32":
    from tasksorter.systems.win32_window import Win32Window as SystemWindow
elif sys.platform == "darwin":
    from tasksorter.systems.cocoa_window import CocoaWindow as SystemWindow
else:
    from tasksorter.systems.x11_window import X11Window as SystemWindow

__all__ = ["SystemWindow"]
