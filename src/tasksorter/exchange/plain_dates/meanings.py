"""What each phrase in `resources/dates/` means, by the name of the list that it is in."""

from calendar import FRIDAY, SATURDAY
from collections.abc import Callable
from contextlib import suppress
from datetime import date, time, timedelta

from dateutil.relativedelta import relativedelta

from tasksorter.exchange.plain_dates.phrases import Found
from tasksorter.rules.repeats import WEEKDAYS, monthly_on, rule_of

_LAST_PM = (7, 0)  # with no am or pm, "at 7" is in the evening and "at 7:15" in the morning
_RECENT = timedelta(7)  # a date this lately past is late, and not next year's
_YEARS_TO_A_LEAP_DAY = 8


def _on_or_after(day: date, weekday: int) -> date:
    return day + timedelta((weekday - day.weekday()) % 7)


def _next_monday(today: date) -> date:
    return today + timedelta(7 - today.weekday())


def _date(found: Found, today: date) -> date | None:
    day, month, year = (found.values.get(name, 0) for name in ("day", "month", "year"))
    if year:
        months, earliest = [(2000 + year % 100, month)], date.min
    elif month:
        months = [(today.year + n, month) for n in range(-1, _YEARS_TO_A_LEAP_DAY + 1)]
        earliest = today - _RECENT
    else:
        coming = (today + relativedelta(months=n) for n in range(3))
        months, earliest = [(one.year, one.month) for one in coming], today
    for year, month in months:
        with suppress(ValueError):
            if date(year, month, day) >= earliest:
                return date(year, month, day)
    return None


def _date_on_its_weekday(found: Found, today: date) -> date | None:
    day = _date(found, today)
    return day if day and day.weekday() in found.weekdays else None


DAYS: dict[str, Callable[[Found, date], date | None]] = {
    "today": lambda _, today: today,
    "tomorrow": lambda _, today: today + timedelta(1),
    "day_after_tomorrow": lambda _, today: today + timedelta(2),
    "weekday": lambda found, today: min(_on_or_after(today, day) for day in found.weekdays),
    "weekday_and_day": _date_on_its_weekday,
    "coming_weekday": lambda found, today: _on_or_after(today + timedelta(1), found.weekdays[0]),
    "weekday_next_week": lambda found, today: _next_monday(today) + timedelta(found.weekdays[0]),
    "week_after_weekday": lambda found, today: (
        _on_or_after(today, found.weekdays[0]) + timedelta(7)
    ),
    "in_a_fortnight": lambda _, today: today + timedelta(14),
    "in_days": lambda found, today: today + timedelta(found.values["n"]),
    "in_weeks": lambda found, today: today + timedelta(weeks=found.values["n"]),
    "in_months": lambda found, today: today + relativedelta(months=found.values["n"]),
    "next_week": lambda _, today: _next_monday(today),
    "next_month": lambda _, today: today + relativedelta(months=1, day=1),
    "weekend": lambda _, today: today + timedelta(max(0, SATURDAY - today.weekday())),
    "end_of_week": lambda _, today: today + timedelta(max(0, FRIDAY - today.weekday())),
    "end_of_month": lambda _, today: today + relativedelta(day=31),
    "date": _date,
    "unclear": lambda _, today: None,
}
# The minutes if the phrase has none, and whether it is after noon. None leaves that to a guess.
TIMES: dict[str, tuple[int, bool | None]] = {
    "morning": (0, False),
    "afternoon": (0, True),
    "clock": (0, None),
    "quarter_past": (15, None),
    "half_past": (30, None),
    "half_past_morning": (30, False),
    "half_past_afternoon": (30, True),
}
FIXED_TIMES = {"noon": time(12), "midnight": time(23, 59)}  # a deadline stays on its day
# How often, the interval if the phrase has none, and the weekdays if it has none.
REPEATS: dict[str, tuple[str, int, tuple[int, ...]]] = {
    "days": ("DAILY", 1, ()),
    "other_days": ("DAILY", 2, ()),
    "workdays": ("WEEKLY", 1, (0, 1, 2, 3, 4)),
    "weekends": ("WEEKLY", 1, (SATURDAY,)),
    "weeks": ("WEEKLY", 1, ()),
    "other_weeks": ("WEEKLY", 2, ()),
    "months": ("MONTHLY", 1, ()),
    "years": ("YEARLY", 1, ()),
}


def time_of(found: Found) -> time:
    if found.meaning in FIXED_TIMES:
        return FIXED_TIMES[found.meaning]
    minute, after_noon = TIMES[found.meaning]
    hour, minute = found.values["hour"], found.values.get("minute", minute)
    if after_noon is None:
        likely = (hour, minute) <= _LAST_PM if found.seems_pm is None else found.seems_pm
        after_noon = hour == 12 or likely
    if 0 < hour <= 12:
        hour = hour % 12 + 12 * after_noon
    return time(hour, minute)


def rule_for(found: Found) -> str:
    frequency, interval, weekdays = REPEATS[found.meaning]
    parts = {"FREQ": frequency}
    if (interval := found.values.get("n", interval)) > 1:
        parts["INTERVAL"] = str(interval)
    if weekdays := found.weekdays or weekdays:
        parts["BYDAY"] = ",".join(WEEKDAYS[day] for day in weekdays)
    if "day" in found.values:
        parts |= monthly_on(found.values["day"])
    return rule_of(parts)
