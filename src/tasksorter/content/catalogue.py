"""Finds a ruleset by version: the current one in `resources/`, and older ones in snapshots."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

from tasksorter.content.change_orders import WrittenJob
from tasksorter.content.files import blaming, decode, read_bytes, read_toml
from tasksorter.content.packs import built_in_packs
from tasksorter.content.syntax import parse_json
from tasksorter.paths import RESOURCES
from tasksorter.rules.bosses import Boss
from tasksorter.rules.catalogue import Catalogue, Rank
from tasksorter.rules.crunch.content import (
    CrunchContent,
    DayPlan,
    Goal,
    Memo,
    Perk,
    Stat,
    Task,
    Teammate,
    Tool,
)
from tasksorter.rules.gear import Item
from tasksorter.rules.goals import Badge, MissionKind
from tasksorter.rules.packs import Level, Terms
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.spec import RelayLevel
from tasksorter.rules.sites.site import Site
from tasksorter.rules.tuning import VERSION_1, Tuning
from tasksorter.validation import StrictSchema, validated

K = TypeVar("K")
V = TypeVar("V")

SNAPSHOTS = RESOURCES / "rulesets"
_SITES = RESOURCES / "sites"


class _Content(StrictSchema):
    """A content file, which holds one of these lists."""

    items: tuple[Item, ...] = ()
    missions: tuple[MissionKind, ...] = ()
    badges: tuple[Badge, ...] = ()
    bosses: tuple[Boss, ...] = ()
    ranks: tuple[Rank, ...] = ()
    levels: tuple[RelayLevel, ...] = ()
    jobs: tuple[WrittenJob, ...] = ()
    goals: tuple[Goal, ...] = ()
    safety: tuple[Task, ...] = ()
    tools: tuple[Tool, ...] = ()
    memos: tuple[Memo, ...] = ()


class _CrunchRun(StrictSchema):
    days: tuple[DayPlan, ...]
    bonuses: tuple[int, ...]
    bosses: tuple[tuple[str, ...], ...]
    crew: tuple[Teammate, ...]
    pressures: tuple[Perk, ...]
    pets: tuple[Perk, ...]
    stats: dict[Stat, int]


class _Modes(StrictSchema):
    daily_terms: Terms
    daily_opens_with_level: int
    boss_terms: Terms
    rush: Level
    rush_opens_after_level: int
    tuning: Tuning = VERSION_1


class _SiteFile(StrictSchema):
    site: Site


class Snapshot(StrictSchema):
    catalogue: Catalogue


@dataclass(frozen=True)
class _ReadLater(Mapping[K, V]):
    """Content that is read when it is first wanted, to keep it out of the game's start."""

    names: tuple[K, ...]
    read: Callable[[K], V]

    def __getitem__(self, name: K) -> V:
        if name not in self.names:
            raise KeyError(name)
        return self.read(name)

    def __iter__(self) -> Iterator[K]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)


@cache
def _read_goals(setting: str) -> tuple[Goal, ...]:
    return _read(f"crunch/goals/{setting}").goals


def _read_crunch() -> CrunchContent:
    return CrunchContent(
        goals=_ReadLater(("school", "home", "work"), _read_goals),
        safety=_read("crunch/safety").safety,
        tools=_read("crunch/tools").tools,
        memos=_read("crunch/memos").memos,
        **dict(read_toml(RESOURCES / "crunch/run.toml", _CrunchRun)),
    )


@cache
def read_jobs(number: int) -> tuple[Job, ...]:
    return _read(f"relay/jobs/level-{number:02}").jobs


@cache
def _read_site(number: int) -> Site:
    return replace(read_toml(_SITES / f"{number:02}.toml", _SiteFile).site, number=number)


def _read(name: str) -> _Content:
    return read_toml(RESOURCES / f"{name}.toml", _Content)


@cache
def read_live(version: int) -> Catalogue:
    """The content in `resources/` as it is edited today."""
    modes = read_toml(RESOURCES / "progress/modes.toml", _Modes)
    packs, relay_levels = built_in_packs(), _read("relay/levels").levels
    catalogue = Catalogue(
        packs=packs,
        built_in_packs=frozenset(packs),
        items={item.id: item for item in _read("progress/gear").items},
        missions={kind.id: kind for kind in _read("progress/missions").missions},
        badges={badge.id: badge for badge in _read("progress/badges").badges},
        bosses=_read("progress/bosses").bosses,
        ranks=_read("progress/ranks").ranks,
        relay_levels=relay_levels,
        relay_jobs=_ReadLater(tuple(level.number for level in relay_levels), read_jobs),
        crunch=_read_crunch(),
        sites=_ReadLater(tuple(sorted(int(p.stem) for p in _SITES.glob("*.toml"))), _read_site),
        **dict(modes),
    )
    return replace(catalogue, tuning=replace(modes.tuning, rules_version=version))


@cache
def read_snapshot(version: int) -> Catalogue:
    with blaming(path := SNAPSHOTS / f"{version}.json"):
        return validated(Snapshot, parse_json(decode(read_bytes(path), "utf-8"))).catalogue


# The highest version is the one played, and a lower one that is not listed is a snapshot.
# For a new version, run `build/snapshot.py` and then raise the number here.
RULESETS: dict[int, Callable[[int], Catalogue]] = {2: read_live}


def load_catalogue(version: int | None = None) -> Catalogue:
    """The built-in ruleset of that version, or of the current one."""
    version = version or max(RULESETS)
    return RULESETS.get(version, read_snapshot)(version)


def every_catalogue() -> tuple[Catalogue, ...]:
    """The built-in ruleset of each version, oldest first."""
    return tuple(map(load_catalogue, range(1, max(RULESETS) + 1)))
