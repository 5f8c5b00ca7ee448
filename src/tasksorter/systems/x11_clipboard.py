"""Copies and pastes text.

pyglet's own code counts characters as bytes, which cuts short any copy that is not ASCII. It also
waits for ever to paste from a program that has hung.
"""

import ctypes
import time
from typing import Any

from pyglet.libs.x11 import xlib

from tasksorter.systems.x11_client import X11Client

_SELECTION = "CLIPBOARD"
_TEXT = "UTF8_STRING"
_TIMEOUT_SECONDS = 2.0
_POLL_SECONDS = 0.002


class X11Clipboard:
    def __init__(self) -> None:
        self._copied = b""

    def copy(self, client: X11Client, text: str) -> None:
        self._copied = text.encode(errors="replace")
        selection = client.atom(_SELECTION)
        xlib.XSetSelectionOwner(client.display, selection, client.window, xlib.CurrentTime)

    def paste(self, client: X11Client) -> str:
        if xlib.XGetSelectionOwner(client.display, client.atom(_SELECTION)) == client.window:
            return self._copied.decode()
        client.ask_for(_SELECTION, _TEXT)
        reply = xlib.XEvent()
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not xlib.XCheckTypedWindowEvent(
            client.display, client.window, xlib.SelectionNotify, ctypes.byref(reply)
        ):
            if time.monotonic() > deadline:
                return ""
            time.sleep(_POLL_SECONDS)
        kind, content = client.read(client.window, _SELECTION)
        return content.decode() if reply.xselection.property and kind == client.atom(_TEXT) else ""

    def handle(self, client: X11Client, event: Any) -> bool:
        """Returns whether the event was another program asking for what was copied."""
        if event.type != xlib.SelectionRequest:
            return False
        request = event.xselectionrequest
        where = request.property or request.target
        if request.target == client.atom("TARGETS"):
            client.write(request.requestor, where, "ATOM", [request.target, client.atom(_TEXT)])
        elif request.target == client.atom(_TEXT):
            client.write(request.requestor, where, _TEXT, self._copied)
        else:
            where = 0  # a refusal
        reply = xlib.XEvent()
        notice = reply.xselection
        notice.type, notice.property = xlib.SelectionNotify, where
        notice.requestor, notice.selection = request.requestor, request.selection
        notice.target, notice.time = request.target, request.time
        client.send(request.requestor, reply)
        return True
