"""Crunch Time. Of the player's gear only the pet comes along."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import ClassVar, Self

from tasksorter.errors import GameError
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.crunch.content import CrunchContent
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.crunch.moves import CRUNCH_MOVES
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes.base import Material, Mode
from tasksorter.rules.packs import Terms
from tasksorter.rules.spec import RoundSpec


@dataclass(frozen=True)
class CrunchMode(Mode):
    """The run of a `week`, which is named by its Monday, is the same for everyone."""

    id = "crunch"
    moves: ClassVar = CRUNCH_MOVES
    lists_cards: ClassVar = False

    seed: int
    pressure: int = 1
    gear: Loadout = Loadout()
    unlocked: tuple[str, ...] = ()  # tools bought with coins
    guided: bool = False  # the notes come in one day at a time
    week: date | None = None

    @classmethod
    def of_week(cls, day: date) -> Self:
        monday = day - timedelta(day.weekday())
        return cls(monday.toordinal(), week=monday)

    def material(self, catalogue: Catalogue) -> Material:
        return Material(Terms(cards=1), ())

    def start(self, material: Material, catalogue: Catalogue) -> Crunch:
        content = crunch_of(catalogue)
        pets = [pet for pet in content.pets if pet.id == self.gear.pet]
        desk = Desk(content, [*content.pressures[: self.pressure], *pets])
        stock = [t for t in content.tools if self.week or not t.unlock or t.id in self.unlocked]
        spec = RoundSpec(pool=(), seed=self.seed, tuning=catalogue.tuning)
        return Crunch(spec, desk, stock, catalogue.bosses, guided=self.guided)

    def afresh(self, seed: int, today: date) -> Self:
        return self.of_week(today) if self.week else replace(self, seed=seed, guided=False)

    @property
    def pack_id(self) -> str:
        return self.id

    def check_replay(self, material: Material, catalogue: Catalogue) -> None:
        highest = len(crunch_of(catalogue).pressures)
        if not 1 <= self.pressure <= highest:
            raise GameError(f"pressure: should be from 1 to {highest} (found {self.pressure})")


def crunch_of(catalogue: Catalogue) -> CrunchContent:
    if catalogue.crunch is None:
        raise GameError(f"rules: version {catalogue.version} has no Crunch Time")
    return catalogue.crunch
