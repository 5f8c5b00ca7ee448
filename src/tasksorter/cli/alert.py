"""The system's own message box, for a player who has no terminal. It needs no OpenGL."""

import html
import os
import shutil
import subprocess
import sys
from contextlib import suppress

TITLE = "Task Sorter"
SECONDS = 60
_ERROR_ICON_IN_FRONT = 0x10 | 0x10000 | 0x40000  # MB_ICONERROR, MB_SETFOREGROUND, MB_TOPMOST
_APPLE_SCRIPT = f"""on run words_given
activate
display alert "{TITLE}" message (item 1 of words_given) as critical giving up after {SECONDS}
end run"""


def show_alert(text: str) -> None:
    """Never hangs: Windows waits for `SECONDS` at most, and the others do not wait at all."""
    text = text.replace("\0", " ").encode(errors="backslashreplace").decode()
    if sys.platform == "win32":
        import ctypes

        box = ctypes.windll.user32.MessageBoxTimeoutW
        box(None, text, TITLE, _ERROR_ICON_IN_FRONT, 0, SECONDS * 1000)
    elif command := alert_command(text, sys.platform):
        nowhere = subprocess.DEVNULL  # so that it holds open no pipe that a caller waits on
        with suppress(OSError, UnicodeError):
            subprocess.Popen(
                command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
            )


def alert_command(text: str, platform: str) -> list[str] | None:
    """The first program here that can show it. The text is never read as markup or script."""
    if platform == "darwin":
        return ["/usr/bin/osascript", "-e", _APPLE_SCRIPT, text]
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return None
    markup = html.escape(text, quote=False).replace("\\", "\\\\")
    choices = (
        ["zenity", "--error", f"--title={TITLE}", f"--timeout={SECONDS}", f"--text={markup}"],
        ["kdialog", "--title", TITLE, "--error", f"<p>{markup}</p>".replace("\n", "<br>")],
        ["notify-send", "--urgency=critical", TITLE, markup],
        ["xmessage", "-center", "-title", TITLE, "-timeout", str(SECONDS), text],
    )
    return next((command for command in choices if shutil.which(command[0])), None)
