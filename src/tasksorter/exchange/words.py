"""Matching words loosely, and tidying the text that other programs leave."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from typing import Any

from tasksorter.paths import RESOURCES
from tasksorter.rules.cards import Box, Tier
from tasksorter.rules.my_list import one_line

_LONGEST_NAME = 60
_IGNORED = re.compile(r"[^\w%#✓✔☑☒☐✅]|_")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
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


def tidy(text: str) -> str:
    """One line, with accents composed, and without unusual spaces."""
    return one_line(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\xa0", " "))


def quoted(text: str, longest: int = 40) -> str:
    text = one_line(text[: 4 * longest])
    return f"'{text if len(text) <= longest else text[: longest - 1] + '…'}'"


@cache
def vocabulary() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "exchange" / "words.toml").read_text(encoding="utf-8"))


@cache
def names(section: str, key: str) -> tuple[str, ...]:
    return tuple(loose(word) for word in vocabulary()[section][key])


def means(cell: str, value: str) -> bool:
    # Punctuation is ignored in words, but 10 is not 1.0.
    if cell[:1].isdigit() or cell[:1] == "-":
        return cell.replace(",", ".") in vocabulary()["values"][value]
    return loose(cell) in names("values", value)


def tray_named(cell: str) -> Box | None:
    return next((box for box in Box if heading(cell) in names("trays", box)), None)


def tier_named(cell: str) -> Tier | None:
    return next((tier for tier in Tier if heading(cell) in names("tiers", tier)), None)
