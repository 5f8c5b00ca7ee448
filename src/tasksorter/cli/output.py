"""What commands print: results on standard output, warnings and errors on standard error."""

import json

from tasksorter.terminal import harmless, print_error, print_out, say

__all__ = ["PROGRAM", "complain", "counted", "print_json", "say", "warn"]

PROGRAM = "task-sorter"


def counted(number: int, noun: str) -> str:
    """Commands print English only. Screens use `tr_n`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_json(value: object) -> None:
    print_out(json.dumps(value, indent=2))


def warn(text: str) -> None:
    complain(f"warning: {text}")


def complain(text: str) -> None:
    print_error(f"{PROGRAM}: {harmless(text)}")
