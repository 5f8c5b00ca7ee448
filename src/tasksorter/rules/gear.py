"""Pets, shields and weapons, and the numbers that they come down to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from tasksorter.rules import tuning
from tasksorter.rules.arithmetic import half_up, percent_of


class Slot(StrEnum):
    PET = "pet"
    SHIELD = "shield"
    WEAPON = "weapon"


@dataclass(frozen=True)
class Gate:
    """What must have happened first: this level is open, and this boss is beaten."""

    level: int = 1
    boss: int = 0


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    slot: Slot
    price: int
    gate: Gate = Gate()
    rarity: str | None = None
    clock_percent: int = 100
    coin_percent: int = 0
    covers: int = 0
    points_percent: int = 100
    cracks: int = tuning.ICE_CRACKS


@dataclass(frozen=True)
class Loadout:
    """The ids of the items worn."""

    pet: str | None = None
    shield: str | None = None
    weapon: str | None = None

    def worn_in(self, slot: Slot) -> str | None:
        return {Slot.PET: self.pet, Slot.SHIELD: self.shield, Slot.WEAPON: self.weapon}[slot]

    def wearing(self, slot: Slot, item_id: str | None) -> "Loadout":
        return replace(self, **{slot.value: item_id})


@dataclass(frozen=True)
class Perks:
    """Gear as a round sees it. The defaults are no gear at all."""

    clock_percent: int = 100
    pet_coin_percent: int = 0
    covers: int = 0
    points_percent: int = 100
    cracks: int = tuning.ICE_CRACKS
    full_set: bool = False

    @classmethod
    def of(cls, items: Iterable[Item]) -> "Perks":
        worn = {item.slot: item for item in items}
        perks = cls(full_set=len(worn) == len(Slot))
        if pet := worn.get(Slot.PET):
            perks = replace(
                perks, clock_percent=pet.clock_percent, pet_coin_percent=pet.coin_percent
            )
        if shield := worn.get(Slot.SHIELD):
            perks = replace(perks, covers=shield.covers)
        if weapon := worn.get(Slot.WEAPON):
            perks = replace(perks, points_percent=weapon.points_percent, cracks=weapon.cracks)
        return perks

    @property
    def coin_bonus_percent(self) -> int:
        return self.pet_coin_percent + (tuning.FULL_SET_PERCENT if self.full_set else 0)

    def with_coin_bonus(self, coins: int) -> int:
        return percent_of(coins, 100 + self.coin_bonus_percent)

    def clock_seconds(self, seconds: int) -> int:
        return half_up(seconds * 100, self.clock_percent)
