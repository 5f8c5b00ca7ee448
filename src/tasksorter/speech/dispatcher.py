"""Speech Dispatcher, which is Linux's speech service, through its socket protocol SSIP."""

import os
import socket
import subprocess
from pathlib import Path
from select import select

_ANSWER_SECONDS = 5.0
_STARTING_SECONDS = 18.0
_ENDINGS = (b"702-", b"703-")  # spoken to its end, and cancelled
_SETTINGS = (
    "CLIENT_NAME player:task-sorter:main",
    "SSML_MODE off",
    "PRIORITY message",  # so that a screen reader's lines and ours wait for each other
    "NOTIFICATION end on",
    "NOTIFICATION cancel on",
)


class Dispatcher:
    """Speaks with the voice, rate and volume that the service is set to."""

    def __init__(self) -> None:
        self._socket = _connect()
        self._received = b""
        self._language = ""
        self._message = b""  # the id of the latest
        self._ended: set[bytes] = set()
        try:
            for setting in _SETTINGS:
                self._ask(f"SET self {setting}")
        except OSError:
            self.close()
            raise

    def speak(self, text: str, language: str) -> None:
        """`text` is one line. A dot that starts it is doubled, or it could end the message."""
        if language != self._language:
            self._language = language
            self._ask(f"SET self LANGUAGE {language.replace('_', '-')}")
        self._ended.clear()
        if len(text) == 1:  # by its name, even if it is a comma
            self._message = self._ask(f"CHAR {text}")[0]
            return
        self._ask("SPEAK")
        self._message = self._ask(f"{'.' * text.startswith('.')}{text}\r\n.")[0]

    def stop(self) -> None:
        self._ask("CANCEL self")

    def is_speaking(self) -> bool:
        while self._received or select([self._socket], [], [], 0)[0]:
            self._reply()
        return self._message not in self._ended

    def close(self) -> None:
        self._socket.close()

    def _ask(self, command: str) -> list[bytes]:
        self._socket.sendall(f"{command}\r\n".encode())
        while (reply := self._reply()) is None:
            pass
        return reply

    def _reply(self) -> list[bytes] | None:
        """The lines of one reply, without their codes. None if it was an event."""
        lines = [self._line()]
        while lines[-1][3:4] == b"-":
            lines.append(self._line())
        if lines[0].startswith(_ENDINGS):
            self._ended.add(lines[0][4:])
        if lines[0].startswith(b"7"):
            return None
        if not lines[-1].startswith(b"2"):
            raise OSError(f"Speech Dispatcher answered {lines[-1]!r}")
        return [line[4:] for line in lines]

    def _line(self) -> bytes:
        while b"\r\n" not in self._received:
            if not (more := self._socket.recv(4096)):
                raise OSError("Speech Dispatcher has gone")
            self._received += more
        line, _, self._received = self._received.partition(b"\r\n")
        return line


def _connect() -> socket.socket:
    """Starts the service if it is not running, as its own library does."""
    if named := os.environ.get("SPEECHD_ADDRESS", "").partition("unix_socket:")[2]:
        return _opened(Path(named))
    folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
    path = Path(folder or Path.home() / ".cache", "speech-dispatcher", "speechd.sock")
    try:
        return _opened(path)
    except OSError:
        quiet = subprocess.DEVNULL
        command = ["speech-dispatcher", "--spawn", "-c", "unix_socket", "-S", str(path)]
        subprocess.run(command, stdout=quiet, stderr=quiet, timeout=_STARTING_SECONDS, check=False)
        return _opened(path)


def _opened(path: Path) -> socket.socket:
    connection = socket.socket(socket.AF_UNIX)
    connection.settimeout(_ANSWER_SECONDS)
    try:
        connection.connect(str(path))
    except OSError:
        connection.close()
        raise
    return connection
