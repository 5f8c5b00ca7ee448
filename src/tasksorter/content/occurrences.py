"""The days on which a repeat rule falls, from dateutil, in bounded time."""

from calendar import isleap
from collections.abc import Iterator
from contextlib import suppress
from datetime import MAXYEAR, date, datetime
from functools import cache
from itertools import takewhile

from tasksorter.rules.repeats import parts_of, rule_of

YEARS_AHEAD = 12

_CALENDAR_CYCLE = 400


def occurrences(rule: str, start: date, years: int = YEARS_AHEAD) -> Iterator[date]:
    """From `start`, for at least `years` years. COUNT is left to the caller.

    dateutil looks for a day that never comes, such as 30 February, until the year 9999. So the
    rule is run in the last years before then that have the same calendar.
    """
    from dateutil.rrule import rrulestr

    parts = parts_of(rule)
    parts.pop("COUNT", None)
    until = date.fromisoformat(parts.pop("UNTIL", "99991231"))
    shift = _last_alike(start.year, years) - start.year
    first = datetime(start.year + shift, start.month, start.day)
    last_year = first.year + years
    with suppress(ValueError, IndexError, OverflowError):  # a 53rd Monday, or the end of 9999
        for moment in takewhile(
            lambda m: m.year <= last_year, rrulestr(rule_of(parts), dtstart=first)
        ):
            if (day := date(moment.year - shift, moment.month, moment.day)) > until:
                return
            yield day


def first_day(rule: str, earliest: date) -> date:
    """Where a rule starts, so that "every other Thursday" starts on the next one."""
    return next(occurrences(rule_of(parts_of(rule) | {"INTERVAL": "1"}), earliest), earliest)


def following(rule: str, due: date, not_before: date = date.min) -> tuple[date, str] | None:
    """The next occurrence after `due` and the rule from then on, or None if there is none.

    Those before `not_before` are skipped, unless it is too many years away to reach.
    """
    parts = parts_of(rule)
    if not_before.year - due.year >= YEARS_AHEAD:
        not_before = due
    later = (day for day in occurrences(rule, due) if day > due)
    for passed, day in enumerate(later, 1):
        left = int(parts["COUNT"]) - passed if "COUNT" in parts else None
        if left == 0:
            break
        if day >= not_before:
            return day, rule_of(parts | {"COUNT": str(left)}) if left else rule
    return None


@cache
def _last_alike(year: int, years: int) -> int:
    def calendar(first: int) -> tuple[int, list[bool]]:
        return date(first, 1, 1).weekday(), [isleap(first + n) for n in range(-1, years + 1)]

    wanted, latest = calendar(year), MAXYEAR - years - 1
    candidates = range(latest, max(year, latest - _CALENDAR_CYCLE - 1), -1)
    return next((one for one in candidates if calendar(one) == wanted), year)
