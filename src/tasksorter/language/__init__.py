"""The game's own words, numbers and dates, in the language in use.

A message is a whole sentence or caption in English, with `{names}` for what varies. Translate it
when it is shown and never at import, since the language can change. Whole numbers are written
with the language's separators, so pass a year or a line number as a string.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields, is_dataclass, replace
from datetime import date
from typing import Any, TypeVar, cast

from tasksorter.language.catalogues import ENGLISH as ENGLISH
from tasksorter.language.catalogues import Language, load
from tasksorter.language.catalogues import best_language as best_language
from tasksorter.language.catalogues import languages as languages
from tasksorter.language.pseudo import PSEUDO, disguised
from tasksorter.language.sources import CONTENT
from tasksorter.phrases import Phrase

T = TypeVar("T")

_of_program = load(ENGLISH)
_of_task: ContextVar[Language] = ContextVar("language")


class UsersText(str):
    """Text that a user wrote. It is never translated, even if it equals a built-in text."""


def as_users(value: T) -> T:
    """A copy of a pack or a job, or of any part of one, whose every text is a `UsersText`."""
    marked: Any = value
    if type(value) is str:
        marked = UsersText(value)
    elif type(value) is tuple:
        marked = tuple(map(as_users, marked))
    elif is_dataclass(value):
        marked = replace(
            marked, **{f.name: as_users(getattr(value, f.name)) for f in fields(value)}
        )
    return cast(T, marked)


def use_language(code: str) -> None:
    """Sets the language of the whole program."""
    global _of_program
    _of_program = load(code)


@contextmanager
def using_language(code: str) -> Iterator[None]:
    """Uses another language inside the block, for this thread or task alone."""
    token = _of_task.set(load(code))
    try:
        yield
    finally:
        _of_task.reset(token)


def _language() -> Language:
    return _of_task.get(_of_program)


def language_in_use() -> str:
    return _language().code


def in_pseudo() -> bool:
    return language_in_use() == PSEUDO


def tr(text: str, /, **values: object) -> str:
    """Translates a message and fills it in. A `Phrase` brings its own values."""
    if isinstance(text, Phrase):
        return _filled(_language().words.gettext(text.template), {**text.values, **values})
    return _filled(_language().words.gettext(text), values)


def tr_n(one: str, many: str, count: int, /, **values: object) -> str:
    """Translates a message whose wording depends on `count`, which fills `{count}`."""
    return _filled(_language().words.ngettext(one, many, count), {"count": count, **values})


def tr_content(text: str, /, **values: object) -> str:
    """Translates a text from `resources/`, such as a card. A user's own comes back as it is."""
    if isinstance(text, Phrase):
        return tr(text, **values)
    return (
        text
        if type(text) is UsersText
        else _filled(_language().words.pgettext(CONTENT, text), values)
    )


def message(text: str) -> str:
    """Marks a message in a constant for the catalogue. Pass it to `tr` where it is shown."""
    return text


def cause_of(error: Exception) -> str:
    """An error's message, translated if it came from `rules/`. Filling a placeholder does this."""
    return tr(error.args[0]) if error.args and isinstance(error.args[0], Phrase) else str(error)


def as_sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


# Babel is imported at first use, to keep it out of the game's start.


def number(value: int) -> str:
    if language_in_use() == ENGLISH:
        return f"{value:,}"
    from babel.numbers import format_decimal

    return format_decimal(value, locale=_language().locale)


def decimal(value: float) -> str:
    """To two places at most."""
    if language_in_use() == ENGLISH:
        return f"{value:,.2f}".rstrip("0").rstrip(".")
    from babel.numbers import format_decimal

    return format_decimal(round(value, 2), locale=_language().locale)


def date_text(day: date, skeleton: str) -> str:
    """`skeleton` names the parts in CLDR's letters: "yMMMMd" gives "18 March 2027"."""
    from babel.dates import format_date, format_skeleton

    locale = _language().locale
    if len(set(skeleton)) == 1:  # a name alone, such as "EEEE", has no order to look up
        return _from_babel(format_date(day, skeleton, locale))
    text = format_skeleton(skeleton, day, locale=locale)
    short, whole = (format_date(day, length, locale) for length in ("E", "EEEE"))
    if "EEEE" in skeleton and whole not in text:  # Babel took the nearest form that it has
        text = text.replace(short, whole, 1)
    return _from_babel(text)


def listed(items: Sequence[str]) -> str:
    """Joins items as "a, b and c"."""
    from babel.lists import format_list

    slots = [f"{{{index}}}" for index in range(len(items))]
    return _from_babel(format_list(slots, locale=_language().locale)).format(*items)


def _from_babel(text: str) -> str:
    return disguised(text) if in_pseudo() else text


def _filled(text: str, values: dict[str, object]) -> str:
    return text.format_map({name: _shown(v) for name, v in values.items()}) if values else text


def _shown(value: object) -> object:
    if isinstance(value, Phrase):
        return tr(value)
    if isinstance(value, Exception):
        return cause_of(value)
    return number(value) if type(value) is int else value
