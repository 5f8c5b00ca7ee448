"""What a column's heading says that the column is for, by the words in `words.toml`."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from tasksorter.exchange.words import heading, loose, names, phrases_in, vocabulary, words_in

# These name the row's own thing, so in "Task owner" they give way to the other word.
SUBJECTS = ("task", "everyday_task", "card", "step")
_ENDINGS = ("done", "done_on", "gone")
_MOST_WORDS = 9
_LONGEST_HEADING = 100


class Match(IntEnum):
    """How surely a heading has a purpose."""

    GENERAL = 50  # "Exam date": only a general word
    VAGUE = 60  # "Name": the whole heading, but it could be several things
    PART = 70  # "Why it goes there": a telling word among unknown ones
    COMPOSED = 85  # "Deadline date": nothing but known words
    EXACT = 100


class Meaning(NamedTuple):
    match: Match
    rank: int  # the name's place in its list


@cache
def _purposes() -> dict[str, dict[str, int]]:
    """For each name, its purposes and its rank in each."""
    found: dict[str, dict[str, int]] = {}
    for purpose in vocabulary()["columns"]:
        for rank, name in enumerate(names("columns", purpose)):
            found.setdefault(name, {}).setdefault(purpose, rank)
    return found


@cache
def known_headings() -> frozenset[str]:
    """The headings that mark a row as the header."""
    return frozenset(name for name, uses in _purposes().items() if uses.keys() != {"everyday_task"})


def meanings(cell: str) -> Mapping[str, Meaning]:
    """The purposes that a heading may have. A purpose is a key of `[columns]` in `words.toml`."""
    return _meanings(cell[:_LONGEST_HEADING])


@lru_cache(maxsize=4096)
def _meanings(cell: str) -> Mapping[str, Meaning]:
    known, name = _purposes(), heading(cell)
    if name in known:
        match = Match.VAGUE if name in names("headings", "vague") else Match.EXACT
        return {purpose: Meaning(match, rank) for purpose, rank in known[name].items()}
    words = words_in(cell)
    if len(words) > _MOST_WORDS:
        return {}
    found, rest = phrases_in(words, known)
    telling = [name for name in found if not _is_general(name)]
    is_composed = all(word in names("headings", "fillers") for word in rest)
    match = Match.COMPOSED if is_composed else Match.PART if telling else Match.GENERAL
    if len(found) == 1 and is_composed and found[0] in names("headings", "vague"):
        match = Match.VAGUE
    result: dict[str, Meaning] = {}
    for name in telling or found:
        for purpose, rank in known[name].items():
            if purpose not in result or rank < result[purpose].rank:
                result[purpose] = Meaning(match, rank)
    # "Planned start date" and "Start due" are not deadlines, whatever else they say.
    if "other_date" in result:
        result.pop("due", None)
    if set(words) & set(names("headings", "undoing")):
        result = {purpose: one for purpose, one in result.items() if purpose not in _ENDINGS}
    return result


def is_composed(cell: str) -> bool:
    """Whether a heading is made only of known words, without being a known heading itself."""
    return any(one.match is Match.COMPOSED for one in meanings(cell).values())


def same_heading(one: str, two: str) -> bool:
    return bool(loose(two)) and loose(two) in (loose(one), heading(one))


def _is_general(name: str) -> bool:
    return name in names("headings", "general") or any(p in SUBJECTS for p in _purposes()[name])
