"""One version of the rules' content and numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tasksorter.rules.bosses import Boss
from tasksorter.rules.crunch.content import CrunchContent
from tasksorter.rules.gear import Item, Loadout, Perks, Slot
from tasksorter.rules.goals import Badge, MissionKind
from tasksorter.rules.packs import MAIN_PACK, Level, Pack, Terms
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.spec import RelayLevel
from tasksorter.rules.sites.site import Site
from tasksorter.rules.tuning import VERSION_1, Tuning


@dataclass(frozen=True)
class Rank:
    name: str
    stars: int


@dataclass(frozen=True)
class Catalogue:
    """A ruleset: everything that one version of the rules is played and judged by.

    `content.catalogue` finds it by version. A player's copy also holds their own packs. A change
    that could alter an outcome needs a new version, so that old replays keep their results.
    """

    packs: Mapping[str, Pack]
    items: Mapping[str, Item]
    missions: Mapping[str, MissionKind]
    badges: Mapping[str, Badge]
    bosses: tuple[Boss, ...]
    ranks: tuple[Rank, ...]
    daily_terms: Terms
    daily_opens_with_level: int
    boss_terms: Terms
    rush: Level
    rush_opens_after_level: int
    built_in_packs: frozenset[str]
    tuning: Tuning = VERSION_1
    relay_levels: tuple[RelayLevel, ...] = ()
    relay_jobs: Mapping[int, tuple[Job, ...]] = field(default_factory=dict)  # by level number
    crunch: CrunchContent | None = None
    sites: Mapping[int, Site] = field(default_factory=dict)  # by number

    @property
    def version(self) -> int:
        return self.tuning.rules_version

    def is_own(self, pack_id: str) -> bool:
        """A player's own pack has every level open, keeps its bests and earns nothing."""
        return pack_id not in self.built_in_packs

    @property
    def main_pack(self) -> Pack:
        return self.packs[MAIN_PACK]

    def perks(self, gear: Loadout) -> Perks:
        worn = (gear.worn_in(slot) for slot in Slot)
        return Perks.of((self.items[i] for i in worn if i and i in self.items), self.tuning)

    def rank(self, stars: int) -> Rank:
        return [rank for rank in self.ranks if rank.stars <= stars][-1]

    def next_rank(self, stars: int) -> Rank | None:
        return next((rank for rank in self.ranks if rank.stars > stars), None)
