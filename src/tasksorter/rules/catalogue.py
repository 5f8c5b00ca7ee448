"""All the content that the rules consult."""

from collections.abc import Mapping
from dataclasses import dataclass

from tasksorter.rules.bosses import Boss
from tasksorter.rules.gear import Item, Loadout, Perks, Slot
from tasksorter.rules.goals import Badge, MissionKind
from tasksorter.rules.packs import MAIN_PACK, Level, Pack, Terms


@dataclass(frozen=True)
class Rank:
    name: str
    stars: int


@dataclass(frozen=True)
class Catalogue:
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

    def is_own(self, pack_id: str) -> bool:
        """A player's own pack has every level open, keeps its bests and earns nothing."""
        return pack_id not in self.built_in_packs

    @property
    def main_pack(self) -> Pack:
        return self.packs[MAIN_PACK]

    def perks(self, gear: Loadout) -> Perks:
        worn = (gear.worn_in(slot) for slot in Slot)
        return Perks.of(
            self.items[item_id] for item_id in worn if item_id and item_id in self.items
        )

    def rank(self, stars: int) -> Rank:
        return [rank for rank in self.ranks if rank.stars <= stars][-1]

    def next_rank(self, stars: int) -> Rank | None:
        return next((rank for rank in self.ranks if rank.stars > stars), None)
