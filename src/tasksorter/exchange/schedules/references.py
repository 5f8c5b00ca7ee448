"""What a schedule's cells say: which rows come first, and how long a step takes."""

import re
from collections.abc import Iterator, Mapping
from math import ceil

from tasksorter.errors import GameError
from tasksorter.exchange.words import loose, quoted, tidy
from tasksorter.language import message, tr

HOURS_A_DAY = 8

# Finish and start in English, German, French, Spanish, Italian and Dutch.
_BEFORE = "fs|ss|ff|ea|aa|ee|fd|dd|fc|cc|fi|ii|bb|eb"
_START_TO_FINISH = "sf|ae|df|cf|if|be"
_KIND = f"{_BEFORE}|{_START_TO_FINISH}"
_LAG = r"\d+(?:\.\d+)?\s*(?:[^\W\d]+\.?|%)?\??"
_GANTT_LAG = r"[=>]-?P-?\d+D"  # GanttProject writes 3-FS=P2D
_REFERENCE = re.compile(
    rf"(?P<key>.+?)[\s:(-]*?"
    rf"(?:(?P<kind>{_KIND})\s*(?:[+-]?\s*{_LAG}|{_GANTT_LAG})?|[+-]\s*{_LAG})\)?",
    re.I,
)
_DECIMAL_COMMA = re.compile(rf"([+-]\s*\d+),(\d+\s*(?!(?:{_KIND})\b)(?:[^\W\d]|%))", re.I)
_NOTHING = frozenset(("", "none", "na", "nil", "start", "0", "00"))
_LONGEST_REFERENCE = 300
_DAYS_IN = (  # by the start of a unit's name; a leading e means elapsed
    (("mo", "mes"), 20.0),
    (("m",), 1 / 60 / HOURS_A_DAY),
    (("h", "st", "or", "u"), 1 / HOURS_A_DAY),
    (("w", "se"), 5.0),
)


def key_of(cell: str) -> str:
    """`30`, `30.0` and `030` are one row, however a spreadsheet formatted the number."""
    key = tidy(cell).casefold().lstrip("#")
    whole = re.fullmatch(r"0*(\d+?)(?:[.,]0+|\.)?", key[:_LONGEST_REFERENCE])
    return whole[1] if whole else " ".join(key.split())


def references(cell: str, rows: Mapping[str, int], where: str) -> Iterator[int | None]:
    """The rows that a cell names. None is a start-to-finish link, which sets no order."""
    text = tidy(cell.replace("\n", ";"))
    if key_of(text) in rows:
        yield rows[key_of(text)]
        return
    for item in re.split(r"[,;]", _DECIMAL_COMMA.sub(r"\1.\2", text)):
        item = item.strip()[:_LONGEST_REFERENCE]
        reference = _REFERENCE.fullmatch(item)
        words = [key_of(word) for word in item.split() if word not in ("and", "&")]
        if key_of(item) in rows:
            yield rows[key_of(item)]
        elif reference and (key := key_of(reference["key"])) in rows:
            is_backwards = re.fullmatch(_START_TO_FINISH, reference["kind"] or "", re.I)
            yield None if is_backwards else rows[key]
        elif words and all(word in rows for word in words):
            yield from (rows[word] for word in words)
        elif loose(item) not in _NOTHING or len(item) > 5 or item.endswith(("..", "…")):
            named = quoted(reference["key"] if reference else item)
            refusal = message("{where} is linked to {name}, which is no row of the schedule")
            raise GameError(tr(refusal, where=where, name=named))


def days_in(duration: str) -> int:
    """Working days, rounded up."""
    match = re.search(r"(\d{1,6}(?:[.,]\d+)?)\s*e?([^\W\d]*)", duration[:40].casefold())
    if not match:
        return 1
    each = next((days for starts, days in _DAYS_IN if match[2].startswith(starts)), 1.0)
    return ceil(float(match[1].replace(",", ".")) * each)
