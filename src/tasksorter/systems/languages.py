"""The languages that the person at this computer has asked the operating system for."""

import ctypes
import locale
import os
import plistlib
import sys
from contextlib import suppress
from pathlib import Path

_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def system_languages() -> list[str]:
    """Tags such as `es-MX` or `es_MX.UTF-8`, the most wanted first."""
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":  # a program opened from the Finder has no LANG
        with suppress(OSError, ValueError, KeyError):
            saved = plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())
            return list(saved["AppleLanguages"])
    named = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, named), "").split(":")
