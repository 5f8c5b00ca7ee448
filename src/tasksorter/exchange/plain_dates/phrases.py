"""Turns a language's file in `resources/dates/` into patterns, and finds them in a task."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any

from tasksorter.language import ENGLISH
from tasksorter.paths import RESOURCES

FOLDER = RESOURCES / "dates"
KINDS = ("day", "time", "repeat")

# A phrase is not part of a longer word, a number, an address or a file's name.
_START = r"(?<![\w/#'])(?<!\w[.@-])(?<!\d:)"
_END = r"(?![\w/'%]|[.:@-]\w|(?<=\d) [ap]m\b)"
# Words need a space between them. A number or a sign does not: "5pm", "@5".
_GAP = r"(?:[ ,]+|(?<![^\W\d])|(?![^\W\d]))(?<!\d(?=\d))"
_PIECE = re.compile(r"\{\w+\}|.")
_SAME_AS = {"nth": "day", "late_day": "day", "late_hour": "hour", "mm": "month", "yyyy": "year"}
_SYNTAX = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", " ": _GAP}


@dataclass(frozen=True)
class Found:
    """A phrase in a task. `start` includes any lead, and `sign` is as in the language's file."""

    kind: str
    meaning: str
    sign: str
    start: int
    end: int
    has_lead: bool
    values: Mapping[str, int]
    weekdays: tuple[int, ...]
    seems_pm: bool | None  # by the task's other words. An hour with a leading zero never is.
    is_end: bool  # its lead is one such as "until"


def folded(text: str) -> str:
    """In lower case and without accents, with every character in its old place."""
    if text.isascii():
        return text.lower()
    letters = (unicodedata.normalize("NFD", c.lower())[0] if c.isalpha() else c for c in text)
    return "".join(letters).replace("’", "'").replace("\xa0", " ")


class Phrases:
    """One language's phrases. A `guest` is a second language, read without its riskier ones."""

    def __init__(self, data: Mapping[str, Any], *, guest: bool = False) -> None:
        words, names = data["words"], data["names"]
        full, short = _numbered(names["weekdays"], 0), _numbered(names["short"], 0)
        self._weekdays = full | short
        self._named = {"month": _numbered(names["months"], 1), "n": _numbered(names["numbers"], 1)}
        lead, ending = _any(_listed(words["leads"])), _any(_listed(names["ordinal_endings"]))
        plural, joint = re.escape(names["plural"]), f"(?:{_any(_listed(words['and']))}|/)"
        one, number = _any(self._weekdays), _any(self._named["n"])
        many = f"{_any(name for name in full if name in _first_names(names))}{plural}"
        self._one_weekday = re.compile(rf"\b({one})(?:{plural})?\b")
        self._slots = {
            "weekday": _any(full),
            "short": "(?!)" if guest else _any(short),
            "weekdays": rf"{one}(?:{plural})?(?:[ ,]*(?:{joint} ?)?\b{one}(?:{plural})?){{0,6}}",
            "plural_weekdays": rf"{many}(?:[ ,]*(?:{joint} ?)?\b{many}){{0,6}}",
            "month": rf"{_any(self._named['month'])}(?:\.(?= \d))?",
            "day": rf"(?:3[01]|[12]\d|0?[1-9]){ending}?",
            "nth": rf"(?:3[01]|[12]\d|[1-9]){ending}",
            "late_day": r"1[3-9]|2\d|3[01]",
            "late_hour": "1[3-9]|2[0-3]",
            "mm": "1[0-2]|0?[1-9]",
            "year": r"(?:20)?\d\d",
            "yyyy": r"20\d\d",
            "n": rf"[1-9]\d?|{number}",
            "hour": rf"2[0-3]|[01]?\d|(?=\w\w\w){number}",
            "minute": r"[0-5]\d",
            "lead": lead,
        }
        self._lead = re.compile(rf"(?<!\w){lead}(?:: ?| )$")
        self._not_after = re.compile(rf"(?<!\w){_any(_listed(words['not_after']))} $")
        self._not_before = re.compile(rf" {_any(_listed(words['not_before']))}\b")
        self._never, self._ends, self._am, self._pm = (
            re.compile(rf"\b{_any(_listed(words[name]))}\b")
            for name in ("never", "ends", "am", "pm")
        )
        tables = [data] if guest else [data, data.get("own_language_only", {})]
        self._patterns = [
            (kind, meaning, *self._compiled(phrase))
            for table in tables
            for kind in KINDS
            for meaning, phrases in table.get(kind, {}).items()
            for phrase in phrases
        ]

    def find(self, text: str) -> Iterator[Found]:
        """Every phrase in folded text, including those that overlap."""
        barred = [match.span() for match in self._never.finditer(text)]
        hint = True if self._pm.search(text) else False if self._am.search(text) else None
        for kind, meaning, sign, pattern in self._patterns:
            for match in pattern.finditer(text):
                start = match.end() - len(match[0].lstrip(" ,"))
                end = match.start() + len(match[0].rstrip(" ,"))
                if any(first <= start and end <= last for first, last in barred):
                    continue
                lead = self._lead.search(text, max(0, start - 30), start)
                after_word = self._not_after.search(text, max(0, start - 30), start)
                is_name = start in map(match.start, pattern.groupindex)
                if (after_word and is_name and not lead) or self._not_before.match(text, end):
                    continue
                filled = [(n.rstrip("0123456789"), v) for n, v in match.groupdict().items() if v]
                slots = dict(filled)
                named = " ".join(v for name, v in filled if "weekday" in name or name == "short")
                weekdays = sorted({self._weekdays[day] for day in self._one_weekday.findall(named)})
                values = dict(self._values(slots))
                pm = False if slots.get("hour", "").startswith("0") else hint
                start = lead.start() if lead else start
                is_end = bool(self._ends.match(text, start))
                yield Found(
                    kind, meaning, sign, start, end, bool(lead), values, tuple(weekdays), pm, is_end
                )

    def _values(self, slots: Mapping[str, str]) -> Iterator[tuple[str, int]]:
        for slot, written in slots.items():
            name = _SAME_AS.get(slot, slot)
            if digits := re.match(r"\d+", written):
                yield name, int(digits[0])
            elif slot in ("month", "n", "hour"):
                yield name, self._named["month" if slot == "month" else "n"][written.rstrip(".")]

    def _compiled(self, phrase: str) -> tuple[str, re.Pattern[str]]:
        sign = phrase[0] if phrase[0] in "?+=" else ""
        numbers = count()

        def part(piece: re.Match[str]) -> str:
            if slot := piece[0][1:-1]:
                return f"(?P<{slot}{next(numbers)}>{self._slots[slot]})"
            return _SYNTAX.get(piece[0]) or re.escape(piece[0])

        pattern = _PIECE.sub(part, folded(phrase.removeprefix(sign)))
        return sign, re.compile(rf"{_START}(?=[\w@])(?:{pattern})(?<![ ,]){_END}")


@cache
def phrases_for(language: str) -> tuple[Phrases, ...]:
    """The language's own phrases, if it has a file, and then the English ones."""
    own = next((c for c in (language, language[:2]) if (FOLDER / f"{c}.toml").exists()), None)
    if own == ENGLISH:
        return (Phrases(_read(ENGLISH)),)
    english = Phrases(_read(ENGLISH), guest=True)
    return (Phrases(_read(own)), english) if own else (english,)


def _read(code: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{code}.toml").read_text(encoding="utf-8"))


def _listed(words: str) -> list[str]:
    return [folded(word.strip()) for word in words.split(",") if word.strip()]


def _first_names(names: Mapping[str, Any]) -> list[str]:
    return [_listed(spellings)[0] for spellings in names["weekdays"]]


def _numbered(lists: Iterable[str], first: int) -> dict[str, int]:
    return {name: n for n, spellings in enumerate(lists, first) for name in _listed(spellings)}


def _any(words: Iterable[str]) -> str:
    longest_first = sorted(words, key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"
