"""Chooses among the phrases found in a task, and takes them out of its words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, time

from tasksorter.content.occurrences import first_day
from tasksorter.exchange.plain_dates.meanings import DAYS, rule_for, time_of
from tasksorter.exchange.plain_dates.phrases import Found, folded, phrases_for
from tasksorter.language import language_in_use
from tasksorter.rules.my_list import LONGEST_TASK, Entry
from tasksorter.rules.repeats import monthly_on, parts_of, rule_of

_CUT = "\0"
_JOINTS = " ,;:-–—"


def read_plain(entry: Entry, today: date) -> Entry:
    """The entry with the day, time and repeat in its words. One that has a date is left alone.

    A time or a repeat with no day starts on the day that the entry is planned for, or else today.
    """
    if entry.due or len(entry.text) > LONGEST_TASK:
        return entry
    chosen = _chosen(folded(entry.text), today)
    if not chosen:
        return entry
    day, clock, repeat = (chosen.get(kind) for kind in ("day", "time", "repeat"))
    due = (DAYS[day.meaning](day, today) if day else None) or entry.planned or today
    rule = rule_for(repeat) if repeat else None
    if rule:
        parts = parts_of(rule)
        if day and day.is_end:
            parts["UNTIL"], due = f"{due:%Y%m%d}", entry.planned or today
        if parts["FREQ"] == "MONTHLY" and "BYMONTHDAY" not in parts and due.day > 28:
            parts |= monthly_on(due.day)
        rule = rule_of(parts)
        due = first_day(rule, due)
    at = time_of(clock) if clock else None
    text = _without(entry.text, [found for found in chosen.values() if found.sign != "="])
    return replace(entry, text=text or entry.text, due=due, time=at, repeat=rule)


def read_repeat(words: str) -> str | None:
    """The rule in a field that holds nothing else, such as "every Tuesday at 9"."""
    text = folded(words[:LONGEST_TASK].strip())
    chosen = _chosen(text, date(2000, 1, 1))
    is_all = "repeat" in chosen and not _without(text, list(chosen.values()))
    return rule_for(chosen["repeat"]) if is_all else None


def read_repeat_time(words: str) -> time | None:
    return read_plain(Entry(words), date(2000, 1, 1)).time


def _chosen(text: str, today: date) -> dict[str, Found]:
    """At most one phrase of each kind: one with a lead, or else the last."""

    def day_of(found: Found) -> date | None:
        return DAYS[found.meaning](found, today) if found.kind == "day" else today

    every = [found for one in phrases_for(language_in_use()) for found in one.find(text)]
    dated = [(found, day) for found in every if (day := day_of(found))]
    dated.sort(key=lambda one: (one[0].start - one[0].end, one[0].kind, one[1] < today, one[1]))
    apart: list[Found] = []
    for found, _ in dated:
        if not any(_overlap(found, other) for other in apart) and _counts(found, every, text):
            apart.append(found)
    chosen = {found.kind: found for found in sorted(apart, key=lambda f: (f.has_lead, f.start))}
    # A time alone means today, which would be wrong in "sat dentist 3pm".
    may_be_days = (found for found in every if found.kind == "day")
    if chosen.keys() == {"time"} and not all(_overlap(f, chosen["time"]) for f in may_be_days):
        return {}
    return chosen


def _overlap(one: Found, other: Found) -> bool:
    return one.start < other.end and other.start < one.end


def _counts(found: Found, every: Sequence[Found], text: str) -> bool:
    """Whether a phrase is where its sign, `?` or `+`, lets it count. See `en.toml`."""
    if found.sign not in ("?", "+"):
        return True
    gaps = (
        text[min(found.end, other.end) : max(found.start, other.start)]
        for other in every
        if other.kind != found.kind and not _overlap(found, other)
    )
    if any(not gap.strip(_JOINTS) for gap in gaps):
        return True
    rest = text[found.end :]
    is_heading = found.start == 0 and re.match(r":| -", rest)
    is_last = not re.match(r" ?\w", rest) and (found.start > 0 or not rest)
    return found.sign == "?" and bool(is_last or is_heading or found.has_lead)


def _without(text: str, phrases: Sequence[Found]) -> str:
    for found in sorted(phrases, key=lambda found: -found.start):
        text = text[: found.start] + _CUT + text[found.end :]
    text = re.sub(f"[{re.escape(_JOINTS)}]*{_CUT}[{_CUT}{re.escape(_JOINTS)}]*", _CUT, text)
    text = re.sub(rf" ?(?:\({_CUT}\)|\[{_CUT}\]) ?", _CUT, text).strip(_CUT)
    text = re.sub(f"{_CUT}(?=[.!?)])|(?<=[(¡¿]){_CUT}", "", text).replace(_CUT, " ").strip()
    return text if any(map(str.isalnum, text)) else ""
