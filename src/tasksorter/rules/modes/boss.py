"""A fight with a boss. It has no score, so it has no leaderboard."""

from dataclasses import dataclass, replace
from datetime import date

from tasksorter.errors import GameError
from tasksorter.rules.boss_fight import BossFight, capped_coins
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.gear import Loadout, Perks
from tasksorter.rules.goals import Figures, Measure
from tasksorter.rules.modes.base import Entered, Material, Mode, Payment
from tasksorter.rules.outcome import Outcome
from tasksorter.rules.profile import Profile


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

    def prize_paid(self, profile: Profile, day: date | None) -> bool:
        return day is not None and profile.boss_record(self.boss).prize_paid_on == day

    def pay(
        self, profile: Profile, outcome: Outcome, day: date | None, catalogue: Catalogue
    ) -> Payment:
        if not outcome.passed or catalogue.tuning.rematch_coins_per_right_card is None:
            return Payment(profile, outcome.coins)
        if self.prize_paid(profile, day):
            coins = capped_coins(outcome.coins, outcome.counts, self.perks(catalogue))
            return Payment(profile, coins, rematch=True)
        record = replace(profile.boss_record(self.boss), prize_paid_on=day)
        profile = replace(profile, bosses={**profile.bosses, self.boss: record})
        return Payment(profile, outcome.coins)

    def figures(self, outcome: Outcome) -> Figures:
        return {Measure.BOSS_WIN: 1, Measure.BOSS_HEALTH: outcome.health} if outcome.passed else {}

    def is_ranked(self, catalogue: Catalogue) -> bool:
        return False

    def enter(self, profile: Profile, outcome: Outcome, pace: int) -> Entered:
        old = profile.boss_record(self.boss)
        if outcome.passed:
            record = replace(
                old,
                wins=old.wins + 1,
                best_health=max(old.best_health, outcome.health),
                losses_running=0,
            )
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
