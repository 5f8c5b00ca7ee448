"""Reads dates in many written forms. Relative, recurring and yearless ones are not read."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from functools import cache, lru_cache
from zoneinfo import ZoneInfo

from tasksorter.errors import GameError
from tasksorter.exchange.words import loose, quoted, vocabulary
from tasksorter.language import date_text, message, tr


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


@dataclass(frozen=True)
class NumericDate:
    """A date such as 03/04/2027, read day first and month first. None means no such day."""

    text: str
    day_first: date | None
    month_first: date | None

    @property
    def is_doubtful(self) -> bool:
        return bool(self.day_first and self.month_first) and self.day_first != self.month_first

    @property
    def proves(self) -> DateOrder | None:
        if bool(self.day_first) == bool(self.month_first):
            return None
        return DateOrder.DAY_FIRST if self.day_first else DateOrder.MONTH_FIRST

    def read(self, order: DateOrder | None) -> date | None:
        if order is DateOrder.MONTH_FIRST:
            return self.month_first or self.day_first
        return self.day_first or self.month_first


class DateOrderError(GameError):
    """Only the person can say whether the day or the month comes first."""

    def __init__(self, text: str, example: NumericDate) -> None:
        super().__init__(text)
        self.example = example


_LONGEST = 80
_NO_DATE_YEAR = "4501"  # Outlook's way of saying None
_SERIAL_EPOCH = date(1899, 12, 30)
_SERIALS = range(20_000, 80_000)  # 1954 to 2118
_CLOCK = re.compile(
    r"(?:[ ,T]+(?:at |um |à |a las? |@ ?|- )?)"
    r"(?:\d{1,2}[:h]\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.? ?m\.?)?|\d{1,2} ?[ap]\.?m\.?)"
    r"(?: ?(?:[a-z]{1,4})?(?:[+-]\d\d?(?::?\d\d)?)?)(?: \([^()]*\))?$",
    re.IGNORECASE,
)
_TIME = re.compile(r"(\d{1,2})(?:[:h.](\d\d)(?::\d\d)?)?(?: ?([ap])\.? ?m\.?)?", re.IGNORECASE)
_STAMP = re.compile(r"\d{4}-?\d\d-?\d\d[T ]\d\d", re.IGNORECASE)
_DIGIT = re.compile(r"\d")
_PART = re.compile(r"\d+|[^\W\d_]+")
_FILLERS = frozenset(("st", "nd", "rd", "th", "er", "of", "the", "de", *"年月日년월일"))


def read_date(text: str, zone: tzinfo | None = None) -> date | NumericDate | None:
    """The day in a cell. A time that has a zone falls on its day in `zone`."""
    if not _DIGIT.search(text):
        return None
    text = text.rpartition("→")[2]  # a span of days, as Notion writes it, is due at its end
    text = " ".join(text[: _LONGEST + 1].split()).lstrip("'")
    if len(text) > _LONGEST:
        return None
    if moment := read_instant(text):
        return _as_meant(moment, zone).date()
    if serial := re.fullmatch(r"([0-9]{5})(?:[.,][0-9]+)?", text):
        return _SERIAL_EPOCH + timedelta(int(serial[1])) if int(serial[1]) in _SERIALS else None
    if compact := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
        return _day(*compact.groups())
    return _from_parts(_CLOCK.sub("", text))


def read_time(text: str, zone: tzinfo | None = None) -> time | None:
    """The time of day, alone or after a date. After a date, midnight means that there is none."""
    text = " ".join(text.rpartition("→")[2][:_LONGEST].split())
    if moment := read_instant(text):
        return time_in(_as_meant(moment, zone).replace(tzinfo=None))
    after_date = _CLOCK.search(text)
    if not (clock := _TIME.search(after_date[0]) if after_date else _TIME.fullmatch(text)):
        return None
    hour, minute, half = int(clock[1]), int(clock[2] or 0), (clock[3] or "").lower()
    if minute > 59 or hour > (12 if half else 23) or not (half or clock[2]):
        return None
    found = time(hour % 12 + 12 * (half == "p") if half else hour, minute)
    return None if after_date and found == time.min else found


def in_zone(moment: datetime, zone: tzinfo | None = None) -> datetime:
    """In this zone or the machine's. A time with no zone of its own is never shifted."""
    if moment.tzinfo:
        with suppress(OverflowError, ValueError, OSError):
            return moment.astimezone(zone)
    return moment


def time_in(moment: datetime) -> time | None:
    """On the machine's clock. Midnight means that there is none."""
    moment = in_zone(moment)
    return time(moment.hour, moment.minute) if moment.hour or moment.minute else None


def read_instant(text: str) -> datetime | None:
    """An ISO 8601 date with a time, compact or not."""
    if _STAMP.match(text):
        with suppress(ValueError):
            return datetime.fromisoformat(re.sub(r" ?UTC$", "Z", text.upper()))
    return None


def order_proved(found: Iterable[object]) -> set[DateOrder]:
    """The orders of day and month that these dates show, as 25/03/2027 shows day first."""
    return {one.proves for one in found if isinstance(one, NumericDate) and one.proves}


def order_in_heading(cell: str) -> DateOrder | None:
    """As in `Due (dd/mm/yyyy)`."""
    match = re.search(r"\b(dd?[-/.]mm?|mm?[-/.]dd?)[-/.]y", cell[:_LONGEST].lower())
    if not match:
        return None
    return DateOrder.DAY_FIRST if match[1][0] == "d" else DateOrder.MONTH_FIRST


def order_question(where: str, example: NumericDate) -> DateOrderError:
    one, two = (date_text(day, "MMMMd") for day in (example.day_first, example.month_first) if day)
    refusal = message("the date {date} could be {one} or {two}, and no other settles it")
    cause = tr(refusal, date=quoted(example.text), one=one, two=two)
    return DateOrderError(tr("{source}: {cause}", source=where, cause=cause), example)


def _as_meant(moment: datetime, zone: tzinfo | None) -> datetime:
    """Moved to `zone`. Without one, only UTC moves, and not at midnight, which is a plain date."""
    in_utc = moment.utcoffset() == timedelta(0) and moment.time() != time.min
    return in_zone(moment, zone) if zone or in_utc else moment


def _from_parts(text: str) -> date | NumericDate | None:
    parts = [part for part in _PART.findall(text) if part.casefold() not in _FILLERS]
    if len(parts) == 4 and _is_weekday(parts[0]):
        del parts[0]
    elif len(parts) == 4 and _is_weekday(parts[-1]):
        del parts[-1]
    if len(parts) != 3 or parts[2] == _NO_DATE_YEAR:
        return None
    first, second, third = parts
    if all(part.isdecimal() for part in parts):
        if len(first) == 4:
            return _day(first, second, third)
        either = NumericDate(text, _day(third, second, first), _day(third, first, second))
        return either if either.day_first or either.month_first else None
    return _with_month_name(parts)


def _with_month_name(parts: Sequence[str]) -> date | None:
    first, second, third = parts
    if month := _months().get(loose(first)):
        return _day(third, month, second)
    if month := _months().get(loose(second)):
        return _day(first, month, third) if len(first) == 4 else _day(third, month, first)
    return None


def _day(year: str, month: str, day: str) -> date | None:
    if len(year) in (2, 4) and len(day) <= 2 and len(month) <= 2:
        with suppress(ValueError):
            return date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    return None


def _is_weekday(word: str) -> bool:
    return len(word) > 1 and any(day.startswith(loose(word)) for day in _weekdays())


@cache
def _weekdays() -> list[str]:
    return [loose(day) for day in vocabulary()["calendar"]["weekdays"].split()]


@cache
def _months() -> dict[str, str]:
    """Each month's number, by every start of its names that no other month shares."""
    meanings: dict[str, set[int]] = {}
    for number, spellings in enumerate(vocabulary()["calendar"]["months"], 1):
        for name in map(loose, spellings.split()):
            for length in range(3, len(name) + 1):
                meanings.setdefault(name[:length], set()).add(number)
    return {start: str(min(months)) for start, months in meanings.items() if len(months) == 1}


@lru_cache(maxsize=64)
def zone_named(name: str) -> tzinfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (KeyError, ValueError, OSError):
        return None
