"""Everything about a pack's fairness that a program can check."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from unicodedata import normalize

from tasksorter.content.packs import BUILT_IN_PACKS
from tasksorter.rules.cards import Box, Card
from tasksorter.rules.packs import Level, Pack

LONGEST_TEXT = 60
LONGEST_WHY = 160
SMALLEST_POOL = 60
MOST_GIVE_AWAY_PERCENT = 40

_TRAY_NAMES = re.compile(r"\b(do now|do later|give away|drop it)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Finding:
    """An `advisory` finding is about size, balance or tells: a user's pack plays despite it."""

    text: str
    advisory: bool = False


def check_pack(pack: Pack) -> list[Finding]:
    findings = [Finding(problem) for problem in _card_problems(pack)]
    for number, level in enumerate(pack.levels, 1):
        pool = pack.pool(level)
        if not pool:
            findings.append(Finding(f"level {number} has no cards"))
            continue
        findings += [Finding(f"level {number} {p}") for p in _team_problems(pack, level)]
        for problem in (*_pool_problems(pool, level), *_tells(pool)):
            findings.append(Finding(f"level {number} {problem}", advisory=True))
    return findings


def mentions_someone(text: str) -> bool:
    people = _people()
    return any(word in people or word.removesuffix("s") in people for word in _words(text))


def _card_problems(pack: Pack) -> Iterator[str]:
    dealt = {card.id for level in pack.levels for card in pack.pool(level)}
    for card in pack.cards:
        for field, value, longest in (
            ("id", card.id, LONGEST_TEXT),
            ("text", normalize("NFC", card.text), LONGEST_TEXT),
            ("why", normalize("NFC", card.why), LONGEST_WHY),
        ):
            if not value.strip():
                yield f"card {card.id!r} has no {field}"
            elif len(value) > longest:
                yield f"card {card.id!r}: {field} has {len(value)} characters, over {longest}"
        if card.id not in dealt:
            yield f"card {card.id!r} is in no level (place {card.place!r}, tier {card.tier})"
    for what, values in (
        ("id", [card.id for card in pack.cards]),
        ("text", [" ".join(normalize("NFC", c.text).casefold().split()) for c in pack.cards]),
    ):
        yield from (
            f"{n} cards share the {what} {v!r}" for v, n in Counter(values).items() if n > 1
        )


def _team_problems(pack: Pack, level: Level) -> Iterator[str]:
    if not level.teammates:
        return
    skills = [teammate.skill for teammate in pack.teammates]
    if len(skills) < 2 or len(set(skills)) < len(skills):
        yield "needs at least two teammates, each with a skill of their own"
        return
    for card in pack.pool(level):
        if card.box is Box.GIVE and card.skill not in skills:
            yield f"card {card.id!r} needs a skill: one of {', '.join(skills)}"


def _pool_problems(pool: Sequence[Card], level: Level) -> Iterator[str]:
    if len(pool) < SMALLEST_POOL:
        yield f"has {len(pool)} cards, under {SMALLEST_POOL}"
    counts = {box: sum(card.box is box for card in pool) for box in level.terms.trays}
    if len(set(counts.values())) > 1:
        split = ", ".join(f"{box} {count}" for box, count in counts.items())
        yield f"is not split equally between its trays ({split})"
    trays_of = Counter(family for family, _ in {(card.family, card.box) for card in pool})
    in_families = sum(card.family is not None and trays_of[card.family] > 1 for card in pool)
    if 2 * in_families < len(pool):
        yield f"has {in_families} of {len(pool)} cards in families that span trays, under half"


def _tells(pool: Sequence[Card]) -> Iterator[str]:
    for card in pool:
        if _TRAY_NAMES.search(card.why):
            yield f"card {card.id!r} names a tray in its why"
    peopled = [card for card in pool if mentions_someone(card.text)]
    given = sum(card.box is Box.GIVE for card in peopled)
    if given * 100 > MOST_GIVE_AWAY_PERCENT * len(peopled):
        yield (
            f"sends {given} of the {len(peopled)} cards that mention someone to Give Away,"
            f" over {MOST_GIVE_AWAY_PERCENT}%"
        )
    everywhere = Counter(phrase for card in pool for phrase in _phrases(card.text))
    for box in Box:
        cards = [card for card in pool if card.box is box]
        uses = Counter(phrase for card in cards for phrase in _phrases(card.text))
        for phrase, count in sorted(uses.items()):
            if count > 2 and 2 * count > max(len(cards), everywhere[phrase]):
                yield f"marks {count} of its {len(cards)} {box} cards with {phrase!r}"


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"['’]s\b", "", text.casefold()))


def _phrases(text: str) -> set[str]:
    words = _words(text)
    return {*words, *(" ".join(pair) for pair in pairwise(words))}


@cache
def _people() -> frozenset[str]:
    lines = (BUILT_IN_PACKS / "people.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(line.strip() for line in lines if line and not line.startswith("#"))
