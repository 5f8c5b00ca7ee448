"""The ways in which other programs say that a task repeats, as RRULEs."""

import re
from collections.abc import Mapping
from datetime import time
from functools import lru_cache

from tasksorter.exchange.plain_dates import read_repeat, read_repeat_time
from tasksorter.exchange.words import loose, names
from tasksorter.language import language_in_use
from tasksorter.rules.repeats import repeat_rule

_LONGEST = 200
_UNITS = {"d": "DAILY", "w": "WEEKLY", "m": "MONTHLY", "y": "YEARLY"}
_SHORT = re.compile(r"(?:\+|P)?(\d{1,3}) ?([dwmy])(?:ays?|e?e?ks?|o|onths?|e?a?rs?)?", re.I)
# Todoist and Obsidian can count from the tick. Here a repeat always counts from the due date.
_FROM_DONE = re.compile(r"(?<=very)!| when done$")
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
_WEEKDAYS = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"


def every(count: int, unit: str) -> str | None:
    """`unit` is d, w, m or y."""
    return repeat_rule(f"FREQ={_UNITS[unit.lower()]};INTERVAL={count}")


def repeat_in(text: str) -> str | None:
    """From an RRULE, a period such as `+2w` or `fortnightly`, or words such as `every Tuesday`."""
    text = text.strip()
    return _rule_in(text, language_in_use()) if 0 < len(text) < _LONGEST else None


def time_in_repeat(text: str) -> time | None:
    """The time in words such as `every Tuesday at 9`."""
    return read_repeat_time(_FROM_DONE.sub("", text)) if repeat_in(text) else None


@lru_cache(maxsize=256)
def _rule_in(text: str, language: str) -> str | None:
    """The words that are understood depend on the language."""
    if short := _SHORT.fullmatch(text):
        return every(int(short[1]), short[2])
    for period in ("1d", "1w", "2w", "1m", "3m", "1y"):
        if loose(text) in names("periods", period):
            return repeat_in(period)
    if loose(text) in names("periods", "weekdays"):
        return repeat_rule(_WEEKDAYS)
    return repeat_rule(text) or read_repeat(_FROM_DONE.sub("", text))


def microsoft_repeat(pattern: Mapping[str, object]) -> str | None:
    """From the `recurrence.pattern` of a task in Microsoft To Do."""
    kind = re.sub("absolute|relative", "", str(pattern.get("type")).lower())
    rule, days = f"FREQ={kind};INTERVAL={pattern.get('interval') or 1}", pattern.get("daysOfWeek")
    is_relative = "relative" in str(pattern.get("type"))
    if isinstance(days, list) and days and (is_relative or kind == "weekly"):
        nth = _ORDINALS.get(str(pattern.get("index")), 1) if is_relative else ""
        rule += ";BYDAY=" + ",".join(f"{nth}{str(day)[:2]}" for day in days[:7])
    if is_relative and kind == "yearly":
        rule += f";BYMONTH={pattern.get('month')}"
    return repeat_rule(rule)
