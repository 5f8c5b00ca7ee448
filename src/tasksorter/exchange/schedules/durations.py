"""A length of time as a schedule writes it, in working days."""

import re
import unicodedata

from tasksorter.rules.relay.jobs import Days

MINUTES_A_DAY = 8 * 60
ELAPSED_MINUTES_A_DAY = 24 * 60
# Patterns for the words that may stand before a unit, as in `5 working days` or `2 calendar weeks`
WORKING = r"(?:work(?:ing)?|werk|business|man|person|crew|labou?r|week(?=[ -]?day))[ -]?"
ELAPSED = r"(?:elapsed|calendar)[ -]?"

_AMOUNT = re.compile(
    r"(?:(?P<above>\d{1,3})[/⁄](?P<below>[1-9]\d?)|(?P<number>\d{0,6}[.,]\d+|\d{1,6}))"
    r"\s*(?P<unit>[^\W\d]*)"
)
_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d?)[, '](\d{3})(?=(?:\.\d+)?\s*[hm])")  # 1,200 hrs
_ASIDE = re.compile(r"(?<=.)\(.*|^[\d.,]+\s*(?:-|–|to)\s*(?=\d)")  # of a range, the longer counts
_NO_UNIT = re.compile(rf"(?<![^\W\d])(?:{WORKING}|[wm](?=d\b)|est(?:imated?)?\b\W*)")
_CLOCK = re.compile(r"(\d):([0-5]\d)(?::\d\d)?")
_ISO = re.compile(
    r"P(?=.*\d)(?:(\d{1,6})D)?T?(?:(\d{1,7}(?:\.\d+)?)H)?(?:(\d{1,7}(?:\.\d+)?)M)?"
    r"(?:(\d{1,7}(?:\.\d+)?)S)?"
)
_UNITS = (  # the starts of a unit's names, its days, and its days when elapsed
    (("mo", "mth", "mes", "maa"), 20, 30),
    (("m",), 1 / MINUTES_A_DAY, 1 / ELAPSED_MINUTES_A_DAY),
    (("h", "st", "or", "u"), 1 / 8, 1 / 24),
    (("w", "sem", "set"), 5, 7),
    (("y",), 260, 365),
)


def days_in(text: str, usual_unit: str = "") -> Days | None:
    """Reads `2 days?`, `1w 2d`, `12 ehrs` or `PT4H`. None means that it holds no length."""
    if (days := iso_days(text, MINUTES_A_DAY)) is not None:
        return days
    text = unicodedata.normalize("NFKC", re.sub("([¼½¾])", r" \1", text[:40])).casefold()
    text = _THOUSANDS.sub(r"\1\2", _ASIDE.sub("", text))
    text, usual_unit = _bare(_CLOCK.sub(r"\1h \2m", text)), _bare(usual_unit.casefold())
    amounts = list(_AMOUNT.finditer(text))
    total = 0.0
    for amount in amounts:
        unit = amount["unit"] or amounts[-1]["unit"] or usual_unit
        is_elapsed = unit.startswith("e") or bool(re.match(r"e\d", text))
        fitting = (each for starts, *each in _UNITS if unit.removeprefix("e").startswith(starts))
        total += _number(amount) * next(fitting, [1, 1])[is_elapsed]
    return plain(total) if amounts else None


def iso_days(text: str, minutes_a_day: float) -> Days | None:
    if not (match := _ISO.fullmatch(text)):
        return None
    days, hours, minutes, seconds = (float(part or 0) for part in match.groups())
    return plain(days + (60 * hours + minutes + seconds / 60) / minutes_a_day)


def plain(days: float) -> Days:
    """Whole days as an int, and part days without the noise of their arithmetic."""
    days = round(days, 12)
    return int(days) if days == int(days) else days


def _bare(text: str) -> str:
    """With each unit as one word: `working days` as `days`, and `elapsed hours` as `ehours`."""
    return re.sub(ELAPSED, "e", _NO_UNIT.sub("", text))


def _number(amount: re.Match[str]) -> float:
    if amount["number"]:
        return float(amount["number"].replace(",", "."))
    return int(amount["above"]) / int(amount["below"])
