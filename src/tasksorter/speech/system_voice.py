"""The system's voice, on a thread of its own so that no frame waits for it."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Protocol

from tasksorter.speech.voice import Line

OFF_VARIABLE = "TASK_SORTER_NO_VOICE"
_POLL_SECONDS = 0.02
_CLOSE_SECONDS = 0.3


class Service(Protocol):
    """A way to the system's speech. Any call may block, and may raise anything."""

    def speak(self, text: str, language: str) -> None: ...
    def stop(self) -> None: ...
    def close(self) -> None: ...

    def is_speaking(self) -> bool | None:
        """None if it cannot tell, as most screen readers cannot."""


def open_service() -> Service:
    if os.environ.get(OFF_VARIABLE):
        raise OSError(f"{OFF_VARIABLE} is set")
    if sys.platform == "linux":
        from tasksorter.speech.dispatcher import Dispatcher

        return Dispatcher()
    from tasksorter.speech.screen_readers import Prism

    return Prism()


class SystemVoice:
    """It starts nothing, and imports nothing, until its first line."""

    def __init__(self, connect: Callable[[], Service] = open_service) -> None:
        self._connect = connect
        self._service: Service | None = None
        self._orders: SimpleQueue[Line | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._latest: Line | None = None
        self._failed_on: Line | None = None
        self._sounding = self._closed = False

    @property
    def failed(self) -> bool:
        return self._latest is not None and self._failed_on is self._latest

    def say(self, line: Line | None) -> None:
        self._latest = line
        self._orders.put(line)
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, name="speech", daemon=True)
            self._thread.start()

    def close(self) -> None:
        if self._thread and not self._closed:
            self._closed = True
            self._orders.put(None)
            self._thread.join(_CLOSE_SECONDS)

    def _work(self) -> None:
        while not self._closed:
            line = self._orders.get()
            self._obey(line if line is self._latest and not self._closed else None)
        self._disconnect()

    def _obey(self, line: Line | None) -> None:
        """A service that was there and has gone is tried once more, since it may be back."""
        for _ in range(2 if self._service else 1):
            try:
                if self._service and self._sounding:
                    self._sounding = False
                    self._service.stop()
                if line:
                    self._speak(line)
            except Exception:  # whatever goes wrong, the game goes on unspoken
                self._disconnect()
            else:
                return
        self._failed_on = line

    def _speak(self, line: Line) -> None:
        service = self._service = self._service or self._connect()
        service.speak(line.text, line.language)
        line.begun = self._sounding = True
        began, heard = time.monotonic(), False
        while self._orders.empty():
            time.sleep(_POLL_SECONDS)
            speaking = service.is_speaking()
            heard = heard or bool(speaking)
            if not speaking and (heard or time.monotonic() > began + line.usual_seconds):
                line.ended, self._sounding = True, speaking is None
                return

    def _disconnect(self) -> None:
        service, self._service = self._service, None
        if service:
            with suppress(Exception):
                service.close()
