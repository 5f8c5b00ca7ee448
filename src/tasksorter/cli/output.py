"""What commands print: results on standard output, warnings and errors on standard error."""

import json
import sys

PROGRAM = "task-sorter"


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def say(text: str) -> None:
    print(_harmless(text))


def warn(text: str) -> None:
    print(f"{PROGRAM}: warning: {_harmless(text)}", file=sys.stderr)


def complain(text: str) -> None:
    print(f"{PROGRAM}: {_harmless(text)}", file=sys.stderr)


def _harmless(text: str) -> str:
    """One line, in which nothing from a user's file can steer the terminal."""
    return "".join(" " if ord(char) < 32 or 127 <= ord(char) < 160 else char for char in text)
