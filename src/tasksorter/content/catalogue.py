"""Assembles the built-in content."""

from functools import cache

from tasksorter.content.files import read_toml
from tasksorter.content.packs import built_in_packs
from tasksorter.paths import RESOURCES
from tasksorter.rules.bosses import Boss
from tasksorter.rules.catalogue import Catalogue, Rank
from tasksorter.rules.gear import Item
from tasksorter.rules.goals import Badge, MissionKind
from tasksorter.rules.packs import Level, Terms
from tasksorter.validation import StrictSchema

_PROGRESS = RESOURCES / "progress"


class _Gear(StrictSchema):
    items: tuple[Item, ...]


class _Missions(StrictSchema):
    missions: tuple[MissionKind, ...]


class _Badges(StrictSchema):
    badges: tuple[Badge, ...]


class _Bosses(StrictSchema):
    bosses: tuple[Boss, ...]


class _Ranks(StrictSchema):
    ranks: tuple[Rank, ...]


class _Modes(StrictSchema):
    daily_opens_with_level: int
    daily_terms: Terms
    boss_terms: Terms
    rush: Level
    rush_opens_after_level: int


@cache
def load_catalogue() -> Catalogue:
    modes = read_toml(_PROGRESS / "modes.toml", _Modes)
    packs = built_in_packs()
    return Catalogue(
        packs=packs,
        built_in_packs=frozenset(packs),
        items={item.id: item for item in read_toml(_PROGRESS / "gear.toml", _Gear).items},
        missions={m.id: m for m in read_toml(_PROGRESS / "missions.toml", _Missions).missions},
        badges={b.id: b for b in read_toml(_PROGRESS / "badges.toml", _Badges).badges},
        bosses=read_toml(_PROGRESS / "bosses.toml", _Bosses).bosses,
        ranks=read_toml(_PROGRESS / "ranks.toml", _Ranks).ranks,
        daily_terms=modes.daily_terms,
        daily_opens_with_level=modes.daily_opens_with_level,
        boss_terms=modes.boss_terms,
        rush=modes.rush,
        rush_opens_after_level=modes.rush_opens_after_level,
    )
