"""Arguments that several commands share."""

import argparse
import re
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

_SMALLEST_SIDE = 360
_LARGEST_SIDE = 8192


def window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text.strip())
    if not match or not all(
        _SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in match.groups()
    ):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size like 1280x800, with sides of {_SMALLEST_SIDE}"
            f" to {_LARGEST_SIDE} pixels"
        )
    return int(match[1]), int(match[2])


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def add_language(parser: argparse.ArgumentParser) -> None:
    meaning = "en, or pseudo to find untranslated words and tight layouts"
    parser.add_argument("--language", default=argparse.SUPPRESS, metavar="CODE", help=meaning)


def add_window_options(parser: argparse.ArgumentParser) -> None:
    """They have no defaults here, so that one given before the command survives it."""
    unset = argparse.SUPPRESS
    add_language(parser)
    parser.add_argument(
        "--size", type=window_size, default=unset, metavar="WxH", help="the window's size in pixels"
    )
    for flag, meaning in (
        ("--fullscreen", "fill the screen"),
        ("--mute", "no sound this time"),
        ("--fps", "show the frame rate, and the game's own work a frame"),
    ):
        parser.add_argument(flag, action="store_true", default=unset, help=meaning)
