"""What commands print: results on standard output, warnings and errors on standard error."""

import json
from collections.abc import Mapping
from typing import Any

from tasksorter.language import tr, tr_content, tr_n
from tasksorter.terminal import harmless, print_error, print_out, say

__all__ = ["PROGRAM", "coins", "complain", "print_json", "say", "stars", "translated", "warn"]

PROGRAM = "task-sorter"
_PROSE_FIELDS = {
    "brief", "description", "how", "lesson", "name", "news", "sender", "text", "title", "warning",
    "why",
}  # fmt: skip


def stars(report: Mapping[str, Any]) -> str:
    return tr_n("{count} star", "{count} stars", report["stars"])


def coins(report: Mapping[str, Any]) -> str:
    return tr_n("{count} coin", "{count} coins", report["coins"])


def translated(value: Any, field: str = "") -> Any:
    """A report with its `_PROSE_FIELDS`, at any depth, in the language in use.

    A value that a script may compare, such as an id or a rank, is the same in every language.
    """
    if isinstance(value, dict):
        return {name: translated(item, name) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [translated(item, field) for item in value]
    return tr_content(value) if isinstance(value, str) and field in _PROSE_FIELDS else value


def print_json(value: object) -> None:
    print_out(json.dumps(value, indent=2))


def warn(text: str) -> None:
    complain(tr("warning: {text}", text=text))


def complain(text: str) -> None:
    print_error(f"{PROGRAM}: {harmless(text)}")
