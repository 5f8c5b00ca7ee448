"""The face-off and countdown before a duel."""

from math import ceil

from tasksorter.app.online.duel_run import DuelRun
from tasksorter.engine.labels import Figure
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import SHADOW_COLOUR, Fill, Picture
from tasksorter.rules.gear import Loadout
from tasksorter.ui import feel, palette
from tasksorter.ui.versus import VersusCards
from tasksorter.ui.view import View
from tasksorter.ui.watch import Watch

_SHORTEST_FACE_OFF_MS = 800


class Countdown(Node):
    """Drawn over the finished table, so that nothing has to load when play starts."""

    def __init__(self, view: View, run: DuelRun, name: str) -> None:
        super().__init__()
        self._view, self._run = view, run
        self.add(Fill(view.stage.visible.grown(60), SHADOW_COLOUR, 0.8))
        self.add(VersusCards(view, name, Loadout(), run.game.boss))
        self._dial = self.add(Node(*view.stage.pick((960, 900), (880, 960))))
        self._dial.add(Picture("hud/burst", tint=palette.YELLOW, size=0.6, shadow=1))
        self._seconds = Watch(lambda: ceil(-run.clock.now_ms() / 1000))
        self._figure = self._dial.add(Figure(str(self._seconds.value), view.look.loud(96)))
        self._fading = False
        view.motion.each_frame(self._count)

    @staticmethod
    def is_due(run: DuelRun) -> bool:
        return run.clock.now_ms() < -feel.LEAD_IN_MS - _SHORTEST_FACE_OFF_MS

    def _count(self, _: float) -> None:
        motion = self._view.motion
        if self._fading:
            return
        if self._run.result or self._run.clock.now_ms() >= -feel.LEAD_IN_MS:
            self._fading = True
            motion.to(self, 0.2, alpha=0.0, then=self.remove)
        elif self._seconds.changed():
            self._figure.write(str(self._seconds.value))
            self._view.feedback.play("countdown")
            motion.pop(self._dial)
