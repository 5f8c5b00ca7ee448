"""Printing for the game's commands and the server's, wherever their output has been sent."""

import argparse
import os
import re
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TextIO

from tasksorter.errors import GameError
from tasksorter.systems.closed_pipe import is_closed_pipe

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

_NEWER_OPTIONS = ("--dry-run", "--language", "--player")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_DIRECTION_MARKS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f]")


class ReaderLeftError(Exception):
    """The program that reads the output, such as `head`, has closed the pipe."""


class Parser(argparse.ArgumentParser):
    """Prints through this module, so that control characters are removed and failures reported."""

    def _print_message(self, message: str, file: "SupportsWrite[str] | None" = None) -> None:
        text = "\n".join(map(harmless, message.splitlines()))
        (print_out if file is sys.stdout else print_error)(text)

    def _get_option_tuples(self, option_string: str) -> list[Any]:
        """A short form such as `--l` keeps the meaning that it had before newer options came."""
        matches = super()._get_option_tuples(option_string)
        return [match for match in matches if match[1] not in _NEWER_OPTIONS] or matches


def harmless(text: str) -> str:
    """One line, without control characters or marks that change the direction of text."""
    return _CONTROLS.sub(" ", _DIRECTION_MARKS.sub("", text))


def say(text: str) -> None:
    print_out(harmless(text))


def print_out(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        _abandon(sys.stdout)
        if is_closed_pipe(error):
            raise ReaderLeftError from None
        raise GameError(f"cannot write the output ({error.strerror})") from None


def print_error(text: str) -> None:
    """A warning that cannot be shown does not stop the command."""
    try:
        print(text, file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Sends it to the null device, or Python would try the unsent text again as it exits."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123  (a device)
        os.dup2(nowhere.fileno(), stream.fileno())
