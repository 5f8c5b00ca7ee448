"""Rush: the whole round scores like a level's last seconds, with no gear."""

from dataclasses import dataclass, replace

from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.modes.base import Entered, Material, Mode, enter_graded
from tasksorter.rules.outcome import Outcome
from tasksorter.rules.profile import LevelRecord, Profile
from tasksorter.rules.spec import RoundSpec


@dataclass(frozen=True)
class RushMode(Mode):
    id = "rush"

    seed: int

    def material(self, catalogue: Catalogue) -> Material:
        return Material(catalogue.rush.terms, catalogue.main_pack.cards)

    def spec(self, material: Material, catalogue: Catalogue) -> RoundSpec:
        return replace(
            super().spec(material, catalogue),
            rush_from_ms=0,
            rush_factor=catalogue.tuning.rush_mode_factor,
            coin_divisor=catalogue.tuning.rush_mode_coin_divisor,
        )

    def is_open(self, profile: Profile, catalogue: Catalogue) -> bool:
        return profile.record(catalogue.rush_opens_after_level) is not None

    def best(self, profile: Profile) -> LevelRecord | None:
        return profile.rush

    def enter(self, profile: Profile, outcome: Outcome, pace: int) -> Entered:
        return enter_graded(
            profile, profile.rush, outcome, pace, lambda best: replace(profile, rush=best)
        )
