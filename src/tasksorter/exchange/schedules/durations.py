"""A length of time as a schedule writes it, in working days."""

import re
import unicodedata

from tasksorter.rules.relay.jobs import Days

MINUTES_A_DAY = 8 * 60
ELAPSED_MINUTES_A_DAY = 24 * 60
# Patterns for the words that may stand before a unit, as in `5 working days` or `2 calendar weeks`
WORKING = r"(?:work(?:ing)?|werk|business|man|person|crew|labou?r|week(?=[ -]?day))[ -]?"
ELAPSED = r"(?:elapsed|calendar)[ -]?"
# Spanish puts them after it: `5 días hábiles`
WORKING_AFTER = r"\s+(?:h[aá]bil(?:es)?|labora(?:ble|l)e?s?|de trabajo)"
ELAPSED_AFTER = r"\s+(?:transcurrid[oa]s?|natural(?:es)?|corridos?|(?:de )?calendario)"

_AMOUNT = re.compile(
    r"(?:(?P<above>\d{1,3})[/⁄](?P<below>[1-9]\d?)|(?P<number>\d{0,6}[.,]\d+|\d{1,6}))"
    r"\s*(?P<unit>[^\W\d]*)"
)
_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d?)[, '](\d{3})(?=(?:\.\d+)?\s*[hm])")  # 1,200 hrs
_ASIDE = re.compile(
    r"(?<=.)\(.*|^[\d.,]+\s*(?:-|–|to|a|or|o)\s*(?=\d)"
)  # of a range, the longer counts
_NO_UNIT = re.compile(rf"(?<![^\W\d])(?:{WORKING}|[wm](?=d\b)|est(?:imated?)?\b\W*)")
_CLOCK = re.compile(r"(\d):([0-5]\d)(?::\d\d)?")
_ISO = re.compile(
    r"P(?=.*\d)(?:(\d{1,6})D)?T?(?:(\d{1,7}(?:\.\d+)?)H)?(?:(\d{1,7}(?:\.\d+)?)M)?"
    r"(?:(\d{1,7}(?:\.\d+)?)S)?"
)
_NO_LENGTH = re.compile(r"\d+([-/.])\w+\1\d|^#")  # a date, or a spreadsheet's #DIV/0!
_NUMBER = re.compile(r"[-+]?[0-9]{1,12}(?:[.,][0-9]{1,20})?")
# Microsoft Project in Spanish marks elapsed time with a t: `3 díast`
_SPANISH_ELAPSED = re.compile(r"(?<![^\W\d])(d|d[ií]as?|h|hrs?|horas?|sem(?:ana)?s?|mes(?:es)?)t\b")
_UNITS = (  # how a unit's names start, its days, and its days when elapsed
    (re.compile("mo|mth|mes|maa|mss?$"), 20, 30),
    (re.compile("m"), 1 / MINUTES_A_DAY, 1 / ELAPSED_MINUTES_A_DAY),
    (re.compile("h|st|or|u"), 1 / 8, 1 / 24),
    (re.compile("w|sem|set|s$"), 5, 7),
    (re.compile("fortn|quinc"), 10, 14),
    (re.compile("y|añ|ano|ans?$|jahr"), 260, 365),
    (re.compile("d|t$|tag|j|g|$"), 1, 1),
)
_UNIT_IN_HEADING = re.compile(
    r"\be?(?:d[ií]as?|days?|hours?|hrs?|horas?|weeks?|wks?|semanas?|months?|mes(?:es)?"
    r"|min(?:ute|uto)?s?|years?|años)\b"
)


def days_in(text: str, usual_unit: str = "") -> Days | None:
    """Reads `2 days?`, `1w 2d`, `12 ehrs` or `PT4H`. None means that it holds no length."""
    if (days := iso_days(text, MINUTES_A_DAY)) is not None:
        return days
    total, amounts = 0.0, _amounts(text, usual_unit)
    for number, unit, elapsed in amounts:
        fitting = (each for starts, *each in _UNITS if starts.match(unit))
        total += number * next(fitting, [1, 1])[elapsed]
    return rounded_days(total) if amounts else None


def is_elapsed(text: str, usual_unit: str = "") -> bool:
    return any(number and elapsed for number, _, elapsed in _amounts(text, usual_unit))


def has_odd_unit(text: str) -> bool:
    units = [] if _ISO.fullmatch(text) else [unit for _, unit, _ in _amounts(text, "")]
    return any(not any(starts.match(unit) for starts, _, _ in _UNITS) for unit in units)


def unit_in(heading: str) -> str:
    """The unit of `Duration (h)`, `Weeks` or `Duración en semanas`."""
    words = _bare(heading[:100].casefold().replace("_", " "))
    found = _UNIT_IN_HEADING.search(words)
    return found[0] if found else "".join(re.findall(r"[(\[]\s*([^\W\d]+)\.?[)\]]", words)[:1])


def number_in(text: str) -> float | None:
    """A number that a program wrote."""
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text.strip()) else None


def iso_days(text: str, minutes_a_day: float) -> Days | None:
    if not (match := _ISO.fullmatch(text)):
        return None
    days, hours, minutes, seconds = (float(part or 0) for part in match.groups())
    return rounded_days(days + (60 * hours + minutes + seconds / 60) / minutes_a_day)


def rounded_days(days: float) -> Days:
    """Whole days as an int, and part days without the noise of their arithmetic."""
    days = round(days, 12)
    return int(days) if days == int(days) else days


def _amounts(text: str, usual_unit: str) -> list[tuple[float, str, bool]]:
    """Each number, with its unit and whether that is elapsed time."""
    if not text or _NO_LENGTH.search(text[:40]):
        return []
    text = unicodedata.normalize("NFKC", re.sub("([¼½¾])", r" \1", text[:40])).casefold()
    text = _THOUSANDS.sub(r"\1\2", _ASIDE.sub("", text))
    text, usual_unit = _bare(_CLOCK.sub(r"\1h \2m", text)), _bare(usual_unit.casefold())
    found, amounts = list(_AMOUNT.finditer(text)), []
    for amount in found:
        unit = amount["unit"] or found[-1]["unit"] or usual_unit
        elapsed = unit.startswith("e") or bool(re.match(r"e\d", text))
        amounts.append((_number(amount), unit.removeprefix("e"), elapsed))
    return amounts


def _bare(text: str) -> str:
    """With each unit as one word: `working days` as `days`, and `elapsed hours` as `ehours`."""
    text = re.sub(rf"([^\W\d]+){ELAPSED_AFTER}", r"e\1", _SPANISH_ELAPSED.sub(r"e\1", text))
    return re.sub(ELAPSED, "e", _NO_UNIT.sub("", text))


def _number(amount: re.Match[str]) -> float:
    if amount["number"]:
        return float(amount["number"].replace(",", "."))
    return int(amount["above"]) / int(amount["below"])
