"""Where the game's own files are: beside the package when installed, else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]

RESOURCES = _ROOT / "resources"
SHADERS = _ROOT / "shaders"
FONTS = RESOURCES / "fonts"
SPRITES = RESOURCES / "sprites"
