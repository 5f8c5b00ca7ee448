"""The registry of rules versions, and the current version's content."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from tasksorter.content.files import read_toml
from tasksorter.content.packs import built_in_packs
from tasksorter.content.relay_pools import RelayPools
from tasksorter.content.snapshots import read_snapshot
from tasksorter.paths import RESOURCES
from tasksorter.rules.bosses import Boss
from tasksorter.rules.catalogue import Catalogue, Rank
from tasksorter.rules.gear import Item
from tasksorter.rules.goals import Badge, MissionKind
from tasksorter.rules.packs import Level, Terms
from tasksorter.rules.tuning import VERSION_1, Tuning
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
    tuning: Tuning = VERSION_1


def read_live(version: int) -> Catalogue:
    """The content in `resources/` as it is edited today."""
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
        relay=RelayPools(),
        **dict(modes, tuning=replace(modes.tuning, rules_version=version)),
    )


# The highest version is the one played, and a lower one that is not listed is a snapshot.
# For a new version, run `build/snapshot.py` and then raise the number here.
RULESETS: dict[int, Callable[[int], Catalogue]] = {1: read_live}


def current_version() -> int:
    return max(RULESETS)


def load_catalogue(version: int | None = None) -> Catalogue:
    """The built-in ruleset of that version, or of the current one. Each is read once."""
    version = version or current_version()
    return _read_once(RULESETS.get(version, read_snapshot), version)


def catalogue_at(version: int, players: Catalogue) -> Catalogue:
    """That version's ruleset, with the own packs from the player's catalogue laid over it."""
    if version == players.version:
        return players
    built_in = load_catalogue(version)
    own = {pack_id: pack for pack_id, pack in players.packs.items() if players.is_own(pack_id)}
    return replace(built_in, packs={**built_in.packs, **own})


@cache
def _read_once(read: Callable[[int], Catalogue], version: int) -> Catalogue:
    return read(version)
