"""Says what a key did to a text field."""

from typing import NamedTuple

from tasksorter.language import tr
from tasksorter.ui.widgets.text_field import TextField


class Written(NamedTuple):
    text: str
    caret: int


def echo(field: TextField, before: Written) -> str:
    """A letter as it is typed, and a word as it is finished. Of a password, only its length."""
    old, new, caret = before.text, field.text, field.caret
    if field.secret:
        return field.spoken_value if old != new else ""
    if old == new:
        return "" if caret == before.caret else _character(new[caret : caret + 1]) or tr("End")
    start = _shared(old[: before.caret], new[:caret])
    end = _shared(old[start:][::-1], new[start:][::-1])
    added, removed = new[start : len(new) - end], old[start : len(old) - end]
    if added == " ":
        return new[:start].rpartition(" ")[2] or _character(added)
    if added:
        return _character(added)
    # A whole line goes when it has been used, and what became of it is said instead.
    return tr("{text} deleted", text=_character(removed)) if new or len(old) == 1 else ""


def _shared(one: str, other: str) -> int:
    """How many characters they both start with."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))


def _character(text: str) -> str:
    return tr("Space") if text == " " else text
