"""Everything about a pack's fairness that a program can check."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from unicodedata import normalize

from tasksorter.content.packs import BUILT_IN_PACKS
from tasksorter.language import message, tr
from tasksorter.rules.cards import TRAP_TRAYS, Box, Card
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.rules.packs import Level, Pack

LONGEST_TEXT = 60
LONGEST_WHY = 160
SMALLEST_POOL = 60
MOST_GIVEN_PERCENT = 40

_NAMES_A_TRAY = re.compile(r"\b(do now|do later|give away|drop it)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Finding:
    """An `advisory` finding is about size, balance or wording. A user's pack plays despite it."""

    text: str
    advisory: bool = False


def check_pack(pack: Pack) -> list[Finding]:
    findings = [Finding(problem) for problem in _card_problems(pack)]
    for number, level in enumerate(pack.levels, 1):
        name, pool = tr("level {number}", number=number), pack.pool(level)
        if not pool:
            findings.append(Finding(tr("{level} has no cards", level=name)))
            continue
        findings += map(Finding, _team_problems(pack, level, name))
        findings += (Finding(advice, advisory=True) for advice in _advice(pool, level, name))
    return findings


def advice_on(pack: Pack) -> list[str]:
    """The advisory findings. Levels that all share one pool of cards are advised on once."""
    pools = {pack.pool(level) for level in pack.levels}
    if len(pack.levels) > 1 and len(pools) == 1 and (pool := pools.pop()):
        return list(_advice(pool, pack.levels[0], tr("the pack")))
    return [finding.text for finding in check_pack(pack) if finding.advisory]


def mentions_someone(text: str) -> bool:
    people = _people()
    return any(word in people or word.removesuffix("s") in people for word in _words(text))


def mentions_a_tray(text: str) -> bool:
    return bool(_NAMES_A_TRAY.search(text))


def few_in_families(pool: Sequence[Card]) -> int | None:
    """How many cards are in families that span trays, if that is under half."""
    trays_of = Counter(family for family, _ in {(card.family, card.box) for card in pool})
    in_families = sum(card.family is not None and trays_of[card.family] > 1 for card in pool)
    return in_families if 2 * in_families < len(pool) else None


def people_given_away(pool: Sequence[Card]) -> tuple[int, int] | None:
    """How many, of how many cards that mention someone, are Give Away, if that is too many."""
    peopled = [card for card in pool if mentions_someone(card.text)]
    given = sum(card.box is Box.GIVE for card in peopled)
    return (given, len(peopled)) if given * 100 > MOST_GIVEN_PERCENT * len(peopled) else None


def telltale_words(pool: Sequence[Card]) -> Iterator[tuple[Box, str, int, int]]:
    """Words that mark one tray's cards, with how many of how many they are on."""
    everywhere = Counter(phrase for card in pool for phrase in _phrases(card.text))
    for box in Box:
        cards = [card for card in pool if card.box is box]
        uses = Counter(phrase for card in cards for phrase in _phrases(card.text))
        for words, n in sorted(uses.items()):
            if n > 2 and 2 * n > max(len(cards), everywhere[words]):
                yield box, words, n, len(cards)


def _card_problems(pack: Pack) -> Iterator[str]:
    dealt = {card.id for level in pack.levels for card in pack.pool(level)}
    for card in pack.cards:
        for field, value, most in (
            ("id", card.id, LONGEST_TEXT),
            ("text", normalize("NFC", card.text), LONGEST_TEXT),
            ("why", normalize("NFC", card.why), LONGEST_WHY),
        ):
            if not value.strip():
                yield tr("card {id!r} has no {field}", id=card.id, field=field)
            elif len(value) > most:
                text = message("card {id!r}: {field} has {length} characters, over {most}")
                yield tr(text, id=card.id, field=field, length=str(len(value)), most=most)
        if card.id not in dealt:
            text = message("card {id!r} is in no level (place {place!r}, tier {tier})")
            yield tr(text, id=card.id, place=card.place, tier=card.tier)
    ids = Counter(card.id for card in pack.cards)
    texts = Counter(" ".join(normalize("NFC", c.text).casefold().split()) for c in pack.cards)
    text = message("{cards} cards share the {field} {value!r}")
    for field, uses in (("id", ids), ("text", texts)):
        yield from (tr(text, cards=str(n), field=field, value=v) for v, n in uses.items() if n > 1)


def _team_problems(pack: Pack, level: Level, name: str) -> Iterator[str]:
    if not level.teammates:
        return
    skills = [teammate.skill for teammate in pack.teammates]
    if len(skills) < 2 or len(set(skills)) < len(skills):
        yield tr("{level} needs at least two teammates, each with a skill of their own", level=name)
        return
    for card in pack.pool(level):
        if card.box is Box.GIVE and card.skill not in skills:
            text = message("{level} card {id!r} needs a skill: one of {skills}")
            yield tr(text, level=name, id=card.id, skills=", ".join(skills))


def _advice(pool: Sequence[Card], level: Level, name: str) -> Iterator[str]:
    size = str(len(pool))
    if len(pool) < SMALLEST_POOL:
        text = message("{level} will repeat its cards often: it has {size}, and {min} are advised")
        yield tr(text, level=name, size=size, min=SMALLEST_POOL)
    counts = {box: sum(card.box is box for card in pool) for box in level.terms.trays}
    if len(set(counts.values())) > 1:
        split = ", ".join(f"{tr(TRAY_NAMES[box])} {count}" for box, count in counts.items())
        text = message("{level} is not split equally between its trays ({split})")
        yield tr(text, level=name, split=split)
    if (in_families := few_in_families(pool)) is not None:
        text = message(
            "{level} has few cards whose family is in another tray too: {some} of {size}"
        )
        yield tr(text, level=name, some=str(in_families), size=size)
    yield from _wording_clues(pool, name)


def _wording_clues(pool: Sequence[Card], name: str) -> Iterator[str]:
    """Wording that lets a player find the right tray without judging the task."""
    for card in pool:
        if mentions_a_tray(card.why):
            yield tr("{level} card {id!r} names a tray in its why", level=name, id=card.id)
        if card.trap and TRAP_TRAYS[card.trap] is not card.box:
            yield tr("{level} card {id!r} has a trap of another tray", level=name, id=card.id)
    if counts := people_given_away(pool):
        text = message(
            "{level} sends {some} of the {size} cards that mention someone to Give Away, over {n}%"
        )
        yield tr(text, level=name, some=str(counts[0]), size=str(counts[1]), n=MOST_GIVEN_PERCENT)
    text = message("{level} marks {some} of its {size} {box} cards with {words!r}")
    for box, words, some, size in telltale_words(pool):
        yield tr(text, level=name, some=str(some), size=str(size), box=TRAY_NAMES[box], words=words)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"['’]s\b", "", text.casefold()))


def _phrases(text: str) -> set[str]:
    words = _words(text)
    return {*words, *(" ".join(pair) for pair in pairwise(words))}


@cache
def _people() -> frozenset[str]:
    lines = (BUILT_IN_PACKS / "people.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(line.strip() for line in lines if line and not line.startswith("#"))
