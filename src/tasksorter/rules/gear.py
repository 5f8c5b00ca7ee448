"""Pets, shields and weapons, and the modifiers that they put on a round."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from tasksorter.rules.arithmetic import half_up, percent_of
from tasksorter.rules.cards import Special
from tasksorter.rules.events import Hand, Verdict
from tasksorter.rules.modifiers import Modifier, RoundState
from tasksorter.rules.packs import Terms
from tasksorter.rules.tuning import VERSION_1, Tuning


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
    cracks: int = VERSION_1.ice_cracks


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
    """The numbers of the gear worn. The defaults are no gear at all."""

    clock_percent: int = 100
    pet_coin_percent: int = 0
    covers: int = 0
    points_percent: int = 100
    cracks: int = VERSION_1.ice_cracks
    full_set: bool = False
    full_set_percent: int = VERSION_1.full_set_percent

    @classmethod
    def of(cls, items: Iterable[Item], tuning: Tuning = VERSION_1) -> "Perks":
        worn = {item.slot: item for item in items}
        perks = cls(
            cracks=tuning.ice_cracks,
            full_set=len(worn) == len(Slot),
            full_set_percent=tuning.full_set_percent,
        )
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
        return self.pet_coin_percent + (self.full_set_percent if self.full_set else 0)

    def with_coin_bonus(self, coins: int) -> int:
        return percent_of(coins, 100 + self.coin_bonus_percent)

    def clock_seconds(self, seconds: int) -> int:
        return half_up(seconds * 100, self.clock_percent)

    def modifiers(self, tuning: Tuning) -> tuple[Modifier, ...]:
        luck = tuning.golden_chance_per_pet_percent * self.pet_coin_percent
        return Pet(self, luck), Shield(), Weapon(self)


@dataclass(frozen=True)
class Pet(Modifier):
    """Shortens the clock, and adds `luck` to the chance of golden cards where there are any."""

    perks: Perks
    luck: int

    def terms(self, terms: Terms) -> Terms:
        seconds = terms.seconds and self.perks.clock_seconds(terms.seconds)
        return replace(terms, seconds=seconds, golden=terms.golden and terms.golden + self.luck)


class Shield(Modifier):
    """Spends one of the round's covers on each miss, but not on a card left to blow away."""

    def miss(self, verdict: Verdict, hand: Hand, state: RoundState) -> Verdict:
        if verdict is Verdict.BLOWN or not state.covers_left:
            return verdict
        state.covers_left -= 1
        return Verdict.COVERED


@dataclass(frozen=True)
class Weapon(Modifier):
    """Sets how many taps break ice, and raises the points."""

    perks: Perks

    def deal(self, hand: Hand, state: RoundState) -> Hand:
        frozen = hand.special is Special.FROZEN
        return replace(hand, cracks_left=self.perks.cracks) if frozen else hand

    def points(self, points: int, hand: Hand, state: RoundState) -> int:
        return percent_of(points, self.perks.points_percent)
