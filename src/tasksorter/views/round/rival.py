"""A boss fight's stage, with a person in the boss's corner."""

from tasksorter.app.online.duel_run import DuelRun, Result
from tasksorter.app.online.rival_fight import RivalMissed
from tasksorter.rules.events import Ended, Event
from tasksorter.rules.gear import Loadout
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.views.round.fight_stage import FightStage
from tasksorter.views.round.layout import FightLayout

_ABSENT_ALPHA = 0.4


class RivalStage(FightStage):
    """The stage of an online duel. Nobody wears gear, and the rival has no speech bubbles."""

    boss_poses = (*FightStage.boss_poses, "cheer")

    def __init__(
        self, view: View, run: DuelRun, name: str, layout: FightLayout, table: Table
    ) -> None:
        fight = run.game
        super().__init__(view, fight, Loadout(), layout, table, name)
        self._run = run
        self._wind_up_tape.visible = False

    def show(self, event: Event) -> None:
        if isinstance(event, RivalMissed):
            self._hurt_boss(event.damage)
            self._view.feedback.play("release")
        else:
            super().show(event)

    def fade_rival(self, absent: bool) -> None:
        self._boss.alpha = _ABSENT_ALPHA if absent else 1.0

    def _finish(self, ended: Ended) -> None:
        """Shows the final health, which the server decides."""
        duel, result = self._fight, self._run.result
        self._health.set(duel.health)
        self._boss_health.set(duel.boss_health)
        if result not in (Result.VOID, Result.CUT_OFF):
            super()._finish(ended)
            standing = {Result.WON: "hurt", Result.LOST: "cheer"}.get(result or Result.DRAWN, "")
            self._boss.figure.rest(standing if duel.boss_health else "out")
