"""The few Xlib calls with which one window talks to other programs."""

import ctypes
from collections.abc import Sequence
from typing import Any

from pyglet.libs.x11 import xlib

_ANY_TYPE = 0
_WHOLE = 0x7FFFFFFF


class X11Client:
    """Atoms are given by name."""

    def __init__(self, display: Any, window: int) -> None:
        self.display, self.window = display, window
        self.root: int = xlib.XDefaultRootWindow(display)

    def atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self.display, name.encode(), False))

    def read(self, window: int, name: str) -> tuple[int, bytes]:
        """A property's type and content. One that is missing is empty."""
        kind, bits, count, left = xlib.Atom(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
        data = ctypes.POINTER(ctypes.c_ubyte)()
        answers = map(ctypes.byref, (kind, bits, count, left, data))
        xlib.XGetWindowProperty(
            self.display, window, self.atom(name), 0, _WHOLE, False, _ANY_TYPE, *answers
        )
        item = ctypes.sizeof(ctypes.c_ulong) if bits.value == 32 else bits.value // 8
        content = ctypes.string_at(data, count.value * item) if data else b""
        xlib.XFree(data)
        return kind.value, content

    def read_numbers(self, window: int, name: str) -> list[int]:
        content = self.read(window, name)[1]
        count = len(content) // ctypes.sizeof(ctypes.c_ulong)
        return list((ctypes.c_ulong * count).from_buffer_copy(content))

    def write(self, window: int, where: int, kind: str, content: bytes | Sequence[int]) -> None:
        bits, item = (8, ctypes.c_ubyte) if isinstance(content, bytes) else (32, ctypes.c_ulong)
        data = ctypes.cast((item * len(content))(*content), ctypes.POINTER(ctypes.c_ubyte))
        replace = xlib.PropModeReplace
        xlib.XChangeProperty(
            self.display, window, where, self.atom(kind), bits, replace, data, len(content)
        )

    def ask_for(self, selection: str, kind: str, time: int = xlib.CurrentTime) -> None:
        """The owner writes it to our property of the same name, and sends SelectionNotify."""
        name = self.atom(selection)
        xlib.XConvertSelection(self.display, name, self.atom(kind), name, self.window, time)

    def tell(self, window: int, name: str, *numbers: int) -> None:
        self.send(window, self._message(window, name, numbers))

    def tell_manager(self, name: str, *numbers: int) -> None:
        mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        self.send(self.root, self._message(self.window, name, numbers), mask)

    def send(self, window: int, event: Any, mask: int = xlib.NoEventMask) -> None:
        xlib.XSendEvent(self.display, window, False, mask, ctypes.byref(event))
        xlib.XFlush(self.display)

    def _message(self, window: int, name: str, numbers: Sequence[int]) -> Any:
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.format = xlib.ClientMessage, 32
        message.window, message.message_type = window, self.atom(name)
        message.data.l[: len(numbers)] = numbers
        return event
