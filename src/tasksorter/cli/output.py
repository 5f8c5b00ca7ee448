"""What commands print: results on standard output, warnings and errors on standard error."""

import json
from collections.abc import Mapping
from typing import Any

from tasksorter.language import tr, tr_content, tr_n
from tasksorter.terminal import harmless, print_error, print_out, say

__all__ = ["PROGRAM", "coins", "complain", "print_json", "say", "stars", "translated", "warn"]

PROGRAM = "task-sorter"
# The fields that hold prose. A value that a script may compare, such as a rank, is never here.
_PROSE = "brief description how lesson name news sender text title warning why"


def stars(report: Mapping[str, Any]) -> str:
    return tr_n("{count} star", "{count} stars", report["stars"])


def coins(report: Mapping[str, Any]) -> str:
    return tr_n("{count} coin", "{count} coins", report["coins"])


def translated(value: Any, field: str = "") -> Any:
    """A report on the game's content, with its prose in the language in use."""
    if isinstance(value, dict):
        return {name: translated(item, name) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [translated(item, field) for item in value]
    is_text = isinstance(value, str) and field in _PROSE.split()
    return tr_content(value) if is_text else value


def print_json(value: object) -> None:
    print_out(json.dumps(value, indent=2))


def warn(text: str) -> None:
    complain(tr("warning: {text}", text=text))


def complain(text: str) -> None:
    print_error(f"{PROGRAM}: {harmless(text)}")
