"""Whether the operating system is set to reduce motion."""

import ctypes
import os
import subprocess
import sys
from functools import cache

_GET_CLIENT_AREA_ANIMATION = 0x1042


@cache
def system_wants_reduced_motion() -> bool:
    if sys.platform == "win32":
        animates = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(
            _GET_CLIENT_AREA_ANIMATION, 0, ctypes.byref(animates), 0
        )
        return not animates.value
    if sys.platform == "darwin":
        return _ask("defaults read com.apple.universalaccess reduceMotion") == "1"
    if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        setting = "--group KDE --key AnimationDurationFactor"
        return (_ask(f"kreadconfig6 {setting}") or _ask(f"kreadconfig5 {setting}")) == "0"
    return _ask("gsettings get org.gnome.desktop.interface enable-animations") == "false"


def _ask(command: str) -> str:
    try:
        answer = subprocess.run(command.split(), capture_output=True, timeout=0.5, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return answer.stdout.decode(errors="replace").strip()
