"""Takes dropped files, by the XDND protocol.

pyglet's own code raises when a drag offers three types or fewer, or no files. It also tells the
wrong window that the drop is over, which leaves the other program waiting.
"""

import os
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote_to_bytes

from pyglet.libs.x11 import xlib

from tasksorter.systems.x11_client import X11Client

_FILES = "text/uri-list"
_SELECTION = "XdndSelection"


class X11Drops:
    def __init__(self, deliver: Callable[[list[str]], None]) -> None:
        self._deliver = deliver
        self._source = 0  # the window that is offering files

    def handle(self, client: X11Client, event: Any) -> bool:
        """Returns whether the event was part of a drag."""
        if event.type == xlib.ClientMessage:
            return self._answer(client, event.xclient.message_type, list(event.xclient.data.l))
        notice = event.xselection
        if event.type == xlib.SelectionNotify and notice.selection == client.atom(_SELECTION):
            paths = _paths(client.read(client.window, _SELECTION)[1]) if notice.property else []
            self._finish(client, self._source, taken=bool(paths))
            if paths:
                self._deliver(paths)
            return True
        return False

    def _answer(self, client: X11Client, message: int, numbers: list[int]) -> bool:
        source, flags, *rest = numbers
        wanted = source == self._source
        if message == client.atom("XdndEnter"):
            types = client.read_numbers(source, "XdndTypeList") if flags & 1 else rest
            self._source = source if client.atom(_FILES) in types else 0
        elif message == client.atom("XdndPosition"):
            client.tell(source, "XdndStatus", client.window, wanted, 0, 0, _action(client, wanted))
        elif message != client.atom("XdndDrop"):
            return False
        elif wanted:
            client.ask_for(_SELECTION, _FILES, time=rest[0])
        else:
            self._finish(client, source, taken=False)
        return True

    def _finish(self, client: X11Client, source: int, *, taken: bool) -> None:
        self._source = 0
        if source:
            client.tell(source, "XdndFinished", client.window, taken, _action(client, taken))


def _action(client: X11Client, accepted: bool) -> int:
    return client.atom("XdndActionCopy") if accepted else 0


def _paths(uris: bytes) -> list[str]:
    """From lines such as file:/path and file://host/path. Web links are left out."""
    lines = uris.replace(b"\0", b"").splitlines()
    locations = [line.removeprefix(b"file:") for line in lines if line.startswith(b"file:/")]
    paths = [b"/" + p[2:].partition(b"/")[2] if p.startswith(b"//") else p for p in locations]
    return [os.fsdecode(unquote_to_bytes(path)) for path in paths]
