"""An imported step's trade and picture, from the words of its title and its trade."""

import re
import tomllib
from functools import cache, lru_cache
from typing import NamedTuple

from tasksorter.paths import RESOURCES
from tasksorter.rules.relay.jobs import Step


class Look(NamedTuple):
    trade: str
    picture: str


def look_for(title: str, trade: str) -> Look:
    """The picture follows the title, and the trade the trade. Each stands in for the other."""
    by_title, by_trade = _first("titles", title), _first("trades", trade) or _first("titles", trade)
    plain = Look(Step.trade, Step.picture)
    return Look((by_trade or by_title or plain).trade, (by_title or by_trade or plain).picture)


@cache
def looks(table: str) -> list[tuple[list[re.Pattern[str]], Look]]:
    """The lines of one table of `looks.toml`, each with the patterns that must all be found."""
    text = (RESOURCES / "exchange" / "looks.toml").read_text(encoding="utf-8")
    return [
        (
            [re.compile("|".join(line[key].split())) for key in ("words", "with") if key in line],
            Look(line["trade"], line["picture"]),
        )
        for line in tomllib.loads(text)[table]
    ]


@lru_cache(maxsize=4096)
def _lines_begun(table: str, word: str) -> frozenset[tuple[int, int]]:
    """The line and place of each pattern that this word starts with."""
    return frozenset(
        (line, place)
        for line, (patterns, _) in enumerate(looks(table))
        for place, pattern in enumerate(patterns)
        if pattern.match(word)
    )


def _first(table: str, text: str) -> Look | None:
    words = re.findall(r"[^\W\d_]+", text.casefold())
    found = {begun for word in words for begun in _lines_begun(table, word)}
    for line, _ in sorted(found):
        patterns, look = looks(table)[line]
        if all((line, place) in found for place in range(len(patterns))):
            return look
    return None
