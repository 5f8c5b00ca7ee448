"""The game's drawings, as the teacher's page places them."""

import json
import tomllib
from functools import cache
from typing import Any

from tasksorter.paths import RESOURCES, SPRITES


def sprite(name: str) -> dict[str, Any]:
    """Its line of the folder's `index.json`: its box, and any anchors."""
    folder, _, drawing = name.partition("/")
    return _index(folder)[drawing]


def caption(name: str) -> dict[str, Any]:
    """The words that the game letters onto a drawing."""
    return _captions()[name][0]


@cache
def _index(folder: str) -> dict[str, dict[str, Any]]:
    return dict(json.loads((SPRITES / folder / "index.json").read_bytes()))


@cache
def _captions() -> dict[str, list[dict[str, Any]]]:
    return tomllib.loads((RESOURCES / "captions.toml").read_text("utf-8"))
