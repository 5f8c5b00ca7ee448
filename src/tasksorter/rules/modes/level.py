"""One level of a pack."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes.base import Entered, Material, Mode, enter_graded
from tasksorter.rules.outcome import Outcome
from tasksorter.rules.packs import MAIN_PACK, LevelRef, Pack
from tasksorter.rules.profile import TUTORIAL, LevelRecord, Profile
from tasksorter.rules.spec import RoundSpec


@dataclass(frozen=True)
class LevelMode(Mode):
    id = "level"

    level: int
    seed: int
    pack: str = MAIN_PACK
    gear: Loadout = Loadout()
    tutorial: bool = False

    def material(self, catalogue: Catalogue) -> Material:
        pack = catalogue.packs[self.pack]
        level = pack.levels[self.level - 1]
        skills = tuple(teammate.skill for teammate in pack.team(level))
        return Material(level.terms, pack.pool(level), skills=skills)

    def spec(self, material: Material, catalogue: Catalogue) -> RoundSpec:
        return replace(super().spec(material, catalogue), tutorial=self.tutorial)

    @property
    def pack_level(self) -> LevelRef:
        return LevelRef(self.pack, self.level)

    def is_open(self, profile: Profile, catalogue: Catalogue) -> bool:
        if catalogue.is_own(self.pack):
            return True
        pack = catalogue.packs[self.pack]
        return pack_open(pack, profile) and profile.level_open(self.level, self.pack)

    def earns(self, catalogue: Catalogue) -> bool:
        return not catalogue.is_own(self.pack)

    @property
    def board(self) -> str:
        return f"{self.id}/{self.pack}/{self.level}"

    @classmethod
    def on_board(cls, detail: str) -> Self:
        pack, level = detail.split("/")
        return cls(int(level), 0, pack)

    def why_unlisted(self, today: date, open_days: int) -> str | None:
        misplaced = self.tutorial and (self.pack, self.level) != (MAIN_PACK, 1)
        return "only the first level has a tutorial" if misplaced else None

    def best(self, profile: Profile) -> LevelRecord | None:
        return profile.record(self.level, self.pack)

    def enter(self, profile: Profile, outcome: Outcome, pace: int) -> Entered:
        if self.tutorial and TUTORIAL not in profile.seen:
            profile = replace(profile, seen=(*profile.seen, TUTORIAL))

        def keep(best: LevelRecord) -> Profile:
            trail = {**profile.levels.get(self.pack, {}), self.level: best}
            return replace(profile, levels={**profile.levels, self.pack: trail})

        return enter_graded(profile, self.best(profile), outcome, pace, keep)


def pack_open(pack: Pack, profile: Profile) -> bool:
    after = pack.opens_after
    return after is None or profile.record(after.level, after.pack) is not None
