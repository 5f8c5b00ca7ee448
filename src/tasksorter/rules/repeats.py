"""The repeat rules that a task can have: RRULEs (RFC 5545) that come at most once a day."""

import re
from collections.abc import Mapping
from datetime import date

WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")

_LONGEST = 300
_MOST_POSITIONS = 5  # each one is more work for every day that is looked at
_DAY = "|".join(WEEKDAYS)
_DAY_OF_YEAR = r"-?(36[0-6]|3[0-5]\d|[12]\d\d|[1-9]\d?)"
_WEEK = r"-?(5[0-3]|[1-4]\d|[1-9])"
# In the order that they are written. A part that starts with BY holds a list.
_PARTS = {
    "FREQ": "DAILY|WEEKLY|MONTHLY|YEARLY",
    "INTERVAL": r"[1-9]\d{0,2}",
    "BYMONTH": r"1[0-2]|[1-9]",
    "BYWEEKNO": _WEEK,
    "BYYEARDAY": _DAY_OF_YEAR,
    "BYMONTHDAY": r"-?(3[01]|[12]\d|[1-9])",
    "BYDAY": rf"({_WEEK})?({_DAY})",
    "BYSETPOS": _DAY_OF_YEAR,
    "WKST": _DAY,
    "COUNT": r"[1-9]\d{0,8}",
    "UNTIL": r"\d{8}",
}
_LEFT_OUT = ("BYHOUR", "BYMINUTE", "BYSECOND")  # a task has its own time
_DEFAULTS = (("INTERVAL", "1"), ("WKST", "MO"))


def repeat_rule(written: str) -> str | None:
    """An RRULE in the one form that tasks keep, or None if it is not one that a task can have."""
    if len(written) > _LONGEST or not written.isascii():
        return None
    parts = {
        name: value[:8] if name == "UNTIL" else re.sub(r"\+|\b0+(?=\d)", "", value)
        for name, value in parts_of(written.upper().strip().removeprefix("RRULE:")).items()
        if name not in _LEFT_OUT and not name.startswith("X-") and (name, value) not in _DEFAULTS
    }
    is_sound = "FREQ" in parts and all(_is_sound(name, value) for name, value in parts.items())
    if not is_sound or parts.get("BYSETPOS", "").count(",") >= _MOST_POSITIONS:
        return None
    return None if "BYSETPOS" in parts and parts["FREQ"] == "DAILY" else rule_of(parts)


def parts_of(rule: str) -> dict[str, str]:
    pairs = (part.partition("=") for part in rule.split(";") if part)
    return {name: value for name, _, value in pairs}


def rule_of(parts: Mapping[str, str]) -> str:
    return ";".join(f"{name}={parts[name]}" for name in _PARTS if name in parts)


def monthly_on(day: int) -> dict[str, str]:
    """The parts for this day of each month, or the last day of a month that is too short."""
    if day <= 28:
        return {"BYMONTHDAY": str(day)}
    if day == 31:
        return {"BYMONTHDAY": "-1"}
    return {"BYMONTHDAY": ",".join(map(str, range(28, day + 1))), "BYSETPOS": "-1"}


def moved_by(rule: str, days: int) -> str:
    """The rule for the days that many after its own. Only its weekdays can be moved with it."""
    if not days:
        return rule
    parts = parts_of(rule)
    moved = {name: value for name, value in parts.items() if not name.startswith("BY")}
    weekdays = parts.get("BYDAY", "").split(",")
    if parts["FREQ"] in ("DAILY", "WEEKLY") and set(weekdays) <= set(WEEKDAYS):
        numbers = sorted((WEEKDAYS.index(day) + days) % 7 for day in weekdays)
        moved["BYDAY"] = ",".join(WEEKDAYS[number] for number in numbers)
    return rule_of(moved)


def _is_sound(name: str, value: str) -> bool:
    values = value.split(",") if name.startswith("BY") else [value]
    if name not in _PARTS or not all(re.fullmatch(_PARTS[name], one) for one in values):
        return False
    try:
        return name != "UNTIL" or bool(date.fromisoformat(value))
    except ValueError:
        return False
