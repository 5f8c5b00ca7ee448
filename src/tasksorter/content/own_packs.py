"""Reads, checks and writes a player's own pack."""

from dataclasses import asdict, replace
from typing import Any

from pydantic import Field

from tasksorter.content.limits import too_many
from tasksorter.content.own import Id, id_for, ids_for, parse_limited, sprite_or, to_toml
from tasksorter.content.pack_check import check_pack
from tasksorter.language import as_users
from tasksorter.phrases import Phrase
from tasksorter.rules.cards import Box, Card, HandOver, Tier, Trap
from tasksorter.rules.packs import Level, LevelRef, Pack, Teammate, Terms
from tasksorter.validation import StrictSchema, validated

MOST_CARDS = 5000

_TIMED_SECONDS = 60
_MOST_UNTIMED_CARDS = 60
_PASS_PERCENT = 50
_PACK_HELP = "# A Task Sorter pack. A card's box is now, later, give or drop.\n"


class _CardFile(StrictSchema):
    id: str = ""
    text: str
    box: Box
    why: str = ""
    tier: Tier = Tier.EASY
    place: str = ""
    family: str | None = None
    skill: str | None = None
    trap: Trap | None = None


class _PackFile(StrictSchema):
    id: Id | None = None
    title: str | None = Field(default=None, min_length=1)
    place: str = ""
    levels: tuple[Level, ...] = Field(default=(), max_length=100)
    teammates: tuple[Teammate, ...] = Field(default=(), max_length=len(HandOver))
    opens_after: LevelRef | None = None  # a copy of a built-in pack has it, but is always open
    cards: tuple[_CardFile, ...] = ()


def usual_levels(cards: int, place: str = "") -> tuple[Level, ...]:
    untimed = Terms(cards=min(max(cards, 1), _MOST_UNTIMED_CARDS), pass_percent=_PASS_PERCENT)
    timed = Terms(seconds=_TIMED_SECONDS, pass_percent=_PASS_PERCENT)
    return (
        Level(Phrase("No Clock"), place, untimed, picture="map/disc-school", marker=(20, 70)),
        Level(Phrase("One Minute"), place, timed, picture="map/disc-phone", marker=(80, 30)),
    )


def pack_from_toml(text: str, name: str, most_cards: int = MOST_CARDS) -> Pack:
    """`name` stands in for a missing id or title."""
    file = validated(_PackFile, parse_limited(text, {"box": (most_cards, "cards")}))
    cards = tuple(
        replace(Card(**dict(card)), id=card.id or made_id, place=card.place or file.place)
        for card, made_id in zip(file.cards, ids_for(c.text for c in file.cards), strict=True)
    )
    levels = tuple(
        replace(level, picture=sprite_or("", level.picture, Level.picture)) for level in file.levels
    )
    levels = levels or usual_levels(len(cards), file.place)
    return as_users(
        Pack(file.id or id_for(name), file.title or name, levels, cards, file.teammates)
    )


def pack_problems(pack: Pack) -> list[str]:
    if len(pack.cards) > MOST_CARDS:
        raise too_many("cards", MOST_CARDS)
    return [finding.text for finding in check_pack(pack) if not finding.advisory]


def pack_to_toml(pack: Pack) -> str:
    data: dict[str, Any] = {"id": pack.id, "title": pack.title}
    if pack.levels != usual_levels(len(pack.cards)):
        data["levels"] = [asdict(level) for level in pack.levels]
    if pack.teammates:
        data["teammates"] = [asdict(teammate) for teammate in pack.teammates]
    cards = [{k: v for k, v in asdict(card).items() if v} for card in pack.cards]
    return _PACK_HELP + to_toml(data | {"cards": cards})
