"""A fight with a boss. It has no score, so it has no leaderboard."""

from dataclasses import dataclass, replace

from tasksorter.errors import GameError
from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.gear import Loadout, Perks
from tasksorter.rules.goals import Figures, Measure
from tasksorter.rules.modes.base import Entered, Material, Mode
from tasksorter.rules.outcome import Outcome
from tasksorter.rules.profile import BossRecord, Profile


@dataclass(frozen=True)
class BossMode(Mode):
    id = "boss"

    boss: int
    seed: int
    gear: Loadout = Loadout()

    def material(self, catalogue: Catalogue) -> Material:
        return Material(catalogue.boss_terms, catalogue.main_pack.cards)

    def perks(self, catalogue: Catalogue) -> Perks:
        return replace(super().perks(catalogue), clock_percent=100)  # no pet shortens a fight

    def start(self, material: Material, catalogue: Catalogue) -> BossFight:
        return BossFight(self.spec(material, catalogue), catalogue.bosses[self.boss - 1], self.boss)

    def is_open(self, profile: Profile, catalogue: Catalogue) -> bool:
        return profile.boss_open(self.boss)

    def figures(self, outcome: Outcome) -> Figures:
        return {Measure.BOSS_WIN: 1, Measure.BOSS_HEALTH: outcome.health} if outcome.passed else {}

    def is_ranked(self, catalogue: Catalogue) -> bool:
        return False

    def enter(self, profile: Profile, outcome: Outcome, pace: int) -> Entered:
        old = profile.boss_record(self.boss)
        if outcome.passed:
            record = BossRecord(old.wins + 1, max(old.best_health, outcome.health))
        else:
            record = replace(old, losses_running=old.losses_running + 1)
        profile = replace(profile, bosses={**profile.bosses, self.boss: record})
        return Entered(profile, new_best=old.wins > 0 and record.best_health > old.best_health)

    def check_replay(self, material: Material, catalogue: Catalogue) -> None:
        last = len(catalogue.bosses)
        if not 1 <= self.boss <= last:
            raise GameError(f"there are bosses 1 to {last}, and no boss {self.boss}")
        if material.terms.seconds is None:
            raise GameError("terms: a boss fight needs seconds")
