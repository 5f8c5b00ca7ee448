"""Parses JSON and TOML within size limits, and explains each mistake in plain words."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from tasksorter.content.limits import too_many
from tasksorter.errors import FileError
from tasksorter.language import message, tr

DEEPEST = 64

_MOST_JSON_GROUPS = 1_000_000
_MOST_TOML_GROUPS = 100_000  # the largest job has under half of each of these two
_MOST_TOML_PIECES = 600_000
_JSON_TEXT = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
# Text and comments are matched whole, so that the punctuation inside them is passed over.
_TOML_PIECE = re.compile(
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
    r"|(?P<sign>[\[\]{}=,.])"
    r"|(?P<long>\b\w{200})"
)
_TOML_POSITION = re.compile(r"\(at line (\d+), column (\d+)\)$")

_UNCLOSED = message("a closing quotation mark may be missing")
_UNQUOTED = message("a value may be missing, or need quotation marks")
_UNSEPARATED = message("a comma or a closing bracket may be missing")
_BACKSLASH = message("a backslash in text must be doubled")
_REPEATED = message("a name is used twice")
# By how the parser's own message starts.
_JSON_HINTS = {
    "Expecting ','": _UNSEPARATED,
    "Expecting value": _UNQUOTED,
    "Invalid control": _UNCLOSED,
    "Invalid \\": _BACKSLASH,
}
_TOML_HINTS = {
    "Invalid value": _UNQUOTED,
    "Illegal character '\\n'": _UNCLOSED,
    "Unclosed": _UNSEPARATED,
    "Unescaped": _BACKSLASH,
    "Invalid hex": _BACKSLASH,
    "Cannot": _REPEATED,
    "Duplicate": _REPEATED,
}


def cut_short(format_name: str, text: str) -> FileError:
    refusal = message("is not valid {format}: it ends unfinished, at line {line}")
    return FileError(tr(refusal, format=format_name, line=str(text.rstrip().count("\n") + 1)))


def mistake(format_name: str, line: int, column: int, hint: str = "") -> FileError:
    refusal = message("is not valid {format}: line {line} has a mistake at character {column}")
    cause = tr(refusal, format=format_name, line=str(line), column=str(column))
    return FileError(tr("{cause}, where {hint}", cause=cause, hint=tr(hint)) if hint else cause)


def too_deep() -> FileError:
    return FileError(tr("is nested too deeply, past the limit of {most} levels", most=DEEPEST))


def parse_json(text: str) -> object:
    if not text.strip():
        raise FileError(tr("is empty"))
    if _groups(text) > _MOST_JSON_GROUPS and _groups(_JSON_TEXT.sub("", text)) > _MOST_JSON_GROUPS:
        refusal = message("is nested too deeply, or has more than the limit of {most} parts")
        raise FileError(tr(refusal, most=_MOST_JSON_GROUPS))
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise cut_short(tr("JSON"), text) from None
        raise mistake(
            tr("JSON"), error.lineno, error.colno, _hint(error.msg, _JSON_HINTS)
        ) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise FileError(tr("holds too long a number")) from None
    _check_depth(data)
    return data


def parse_toml(text: str) -> dict[str, Any]:
    _check_toml_limits(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if not (position := _TOML_POSITION.search(str(error))):
            raise cut_short(tr("TOML"), text) from None
        hint = _hint(str(error), _TOML_HINTS)
        raise mistake(tr("TOML"), int(position[1]), int(position[2]), hint) from None


def _groups(text: str) -> int:
    return text.count("[") + text.count("{")


def _hint(message: str, hints: Mapping[str, str]) -> str:
    return next((hint for start, hint in hints.items() if message.startswith(start)), "")


def _check_depth(data: object) -> None:
    level = [data]
    for _ in range(DEEPEST):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, (dict, list))
        ]
    if level:
        raise too_deep()


def _check_toml_limits(text: str) -> None:
    """Runs before parsing, whose memory grows with the square of the dots in a key."""
    brackets = dots = groups = 0
    for pieces, piece in enumerate(_TOML_PIECE.finditer(text), 1):
        if sign := piece["sign"]:
            brackets += (sign in "[{") - (sign in "]}")
            dots = dots + 1 if sign == "." else 0
            groups += sign in "[{."
        if piece["long"] or brackets + dots > DEEPEST:
            cause = tr("holds too long a name or number") if piece["long"] else too_deep()
            line = text.count("\n", 0, piece.start()) + 1
            raise FileError(tr("{cause} (line {line})", cause=cause, line=str(line)))
        if groups > _MOST_TOML_GROUPS:
            raise too_many("parts", _MOST_TOML_GROUPS)
        if pieces > _MOST_TOML_PIECES:
            raise too_many("parts", _MOST_TOML_PIECES)
