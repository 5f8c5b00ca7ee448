"""Finds installed fonts by file name, without opening them."""

import os
import sys
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from tasksorter.paths import FONTS

_EXTENSIONS = (".ttf", ".otf", ".ttc")
_NOTO_ENDINGS = ("-Bold", "-Regular", "[wght]", "[wdth,wght]", "")


def for_emoji() -> list[Path]:
    return _found(_wanted()["emoji"])


def for_character(char: str) -> list[Path]:
    """Fonts that may have the character, likeliest first."""
    return _for_script(unicodedata.name(char, "").replace("-", " ").partition(" ")[0])


@cache
def _for_script(script: str) -> list[Path]:
    families = (family for family in _wanted()["families"] if script in family["scripts"])
    named = [name for family in families for name in family["files"]]
    noto = [f"NotoSans{script}{ending}" for ending in _NOTO_ENDINGS]
    return _found([*named, *noto, f"{script} Sangam MN", *_wanted()["anything"]])


def _found(names: list[str]) -> list[Path]:
    files = installed()
    return [files[key] for key in dict.fromkeys(map(_key, names)) if key in files]


@cache
def installed() -> dict[str, Path]:
    files = {}
    for top in _folders():
        for folder, _, names in os.walk(top):
            for name in names:
                if name.lower().endswith(_EXTENSIONS):
                    files[_key(name.partition(".")[0])] = Path(folder, name)
    return files


def _folders() -> Iterator[str]:
    if sys.platform == "win32":
        folders = ["$LOCALAPPDATA/Microsoft/Windows/Fonts", "$WINDIR/Fonts"]
    elif sys.platform == "darwin":
        folders = ["$HOME/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]
    else:
        shared = ["/run/host/fonts", "/usr/local/share/fonts", "/usr/share/fonts"]
        folders = ["$HOME/.fonts", "$HOME/.local/share/fonts", *shared]
    return map(os.path.expandvars, folders)


def _key(name: str) -> str:
    return name.lower().replace(" ", "")


@cache
def _wanted() -> dict[str, Any]:
    return tomllib.loads((FONTS / "system.toml").read_text(encoding="utf-8"))
