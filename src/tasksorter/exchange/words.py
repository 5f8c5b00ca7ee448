"""Matching words loosely, and tidying the text that other programs leave."""

import re
import tomllib
import unicodedata
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from typing import Any

from tasksorter.paths import RESOURCES
from tasksorter.rules.cards import Box, Tier
from tasksorter.rules.my_list import one_line

_LONGEST_NAME = 60
_IGNORED = re.compile(r"[^\w%#✓✔☑☒☐✅]|_")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_WORD = re.compile(r"[^\W\d_]+|\d+|[%#✓✔☑☒☐✅]")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LONGEST_PHRASE = 5
_INVISIBLE = re.compile(r"[\x00\ufeff\u200b]")


@lru_cache(maxsize=4096)
def _loosened(text: str) -> str:
    return _IGNORED.sub("", unicodedata.normalize("NFKD", text.casefold()))


def loose(text: str) -> str:
    """Without case, accents, spaces or punctuation. Text too long for a name gives ""."""
    text = text.strip()
    return _loosened(text) if len(text) <= _LONGEST_NAME else ""


def heading(cell: str) -> str:
    """`Due date (dd/mm)` and `DUE_DATE` are the same heading."""
    return loose(_BRACKETED.sub("", cell)) or loose(cell)


@lru_cache(maxsize=4096)
def words_in(cell: str) -> tuple[str, ...]:
    """The loose words of a short text, without what is in brackets: `dueDate (UTC)` has two."""
    if len(cell) > 2 * _LONGEST_NAME:
        return ()
    text = _HUMP.sub(" ", unicodedata.normalize("NFC", _BRACKETED.sub(" ", cell).strip() or cell))
    return tuple(map(_loosened, _WORD.findall(text)))


def phrases_in(words: Sequence[str], known: Container[str]) -> tuple[list[str], list[str]]:
    """The known names among these words, each as long as it can be, and the words left over."""
    found, rest, start = [], [], 0
    while start < len(words):
        ends = range(min(len(words), start + _LONGEST_PHRASE), start, -1)
        if end := next((end for end in ends if "".join(words[start:end]) in known), None):
            found.append("".join(words[start:end]))
        else:
            rest.append(words[start])
        start = end or start + 1
    return found, rest


def tidy(text: str) -> str:
    """One line, with accents composed, and without unusual spaces."""
    return one_line(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\xa0", " "))


def quoted(text: str, longest: int = 40) -> str:
    """A piece of the file for a message: on one line, shortened, in quotation marks."""
    text = one_line(text[: 4 * longest])
    return f"'{text if len(text) <= longest else text[: longest - 1] + '…'}'"


@cache
def vocabulary() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "exchange" / "words.toml").read_text(encoding="utf-8"))


@cache
def names(section: str, key: str) -> tuple[str, ...]:
    """One list of `words.toml`, made loose."""
    return tuple(loose(word) for word in vocabulary()[section][key])


def means(cell: str, value: str) -> bool:
    """Whether the whole cell is one of the words for `value` in `[values]`, such as "yes"."""
    # Punctuation is ignored in words, but 10 is not 1.0.
    if cell[:1].isdigit() or cell[:1] == "-":
        return cell.replace(",", ".") in vocabulary()["values"][value]
    return loose(cell) in names("values", value)


@lru_cache(maxsize=1024)
def says(cell: str, state: str) -> bool:
    """Whether a cell opens with a state's words, unhedged: `✅ Done`, `3. Completed late`."""
    words = [word for word in words_in(cell) if not word.isdigit()]
    signs = [word for word in words if not word.isalpha()]
    words = [word for word in words if word.isalpha() and word not in names("values", "wholly")]
    if "%" in signs:
        return state == "done" and loose(cell).startswith("100%")
    opening = ("".join(words[:end]) for end in range(1, _LONGEST_PHRASE))
    is_said = means(cell, state) or any(start in names("values", state) for start in opening)
    if state != "done":
        return is_said
    is_ticked = any(sign in names("values", "yes") for sign in signs)
    return (is_said or is_ticked) and not set(words) & set(names("values", "hedges"))


@cache
def _trays() -> dict[str, Box]:
    return {name: box for box in Box for name in names("trays", box)}


@lru_cache(maxsize=1024)
def tray_named(cell: str) -> Box | None:
    """By any of its names, as in `Q2 - Schedule`, or by whether it is urgent and important."""
    if box := _trays().get(heading(cell)):
        return box
    words = words_in(cell)
    urgent, important = _affirms(words, "urgent"), _affirms(words, "important")
    if urgent is not None and important is not None:
        return tray_for(urgent, important)
    found, rest = phrases_in(words, _trays())
    if not found or any(word not in names("trays", "fillers") for word in rest):
        return None
    # People number the quadrants in more than one way, so words count before numbers.
    boxes = {_trays()[name] for name in [n for n in found if n.isalpha()] or found}
    return boxes.pop() if len(boxes) == 1 else None


def tray_for(urgent: bool, important: bool) -> Box:
    if important:
        return Box.NOW if urgent else Box.LATER
    return Box.GIVE if urgent else Box.DROP


def _affirms(words: Sequence[str], quality: str) -> bool | None:
    """None if the quality is not mentioned."""
    for index, word in enumerate(words):
        if word in names("qualities", quality):
            # In "not urgent or important" the one "not" covers both.
            is_second = index > 2 and words[index - 1] in names("qualities", "or")
            return not (
                index and words[index - (3 if is_second else 1)] in names("qualities", "not")
            )
        if word in names("qualities", f"not_{quality}"):
            return False
    return None


def tier_named(cell: str) -> Tier | None:
    """`Hard`, `3`, or both: `3 - hard`."""
    said = [word for word in words_in(cell) if len(word) > 1 and word.isalpha()]
    name = said[0] if len(said) == 1 else heading(cell)
    return next((tier for tier in Tier if name in names("tiers", tier)), None)
