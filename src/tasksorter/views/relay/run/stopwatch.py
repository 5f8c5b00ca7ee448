"""The stopwatch. Its hand goes round once in the par time."""

from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.motion import ease_out, overshoot, wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Effect, Picture
from tasksorter.language import tr
from tasksorter.rules.relay.game import Relay
from tasksorter.ui import palette
from tasksorter.ui.view import View
from tasksorter.ui.wording import clock_text


class Stopwatch(Node):
    def __init__(self, view: View, game: Relay) -> None:
        super().__init__()
        self._motion, self._game = view.motion, game
        self._par = max(1, game.spec.par_seconds)
        look = view.look
        self._case = case = self.add(Node())
        case.add(Picture("relay/stopwatch", shadow=1))
        self._wedge = case.add(Picture("relay/stopwatch-wedge"))
        self._wedge.effect = Effect.PIE
        self._hand = case.add(Picture("relay/stopwatch-hand"))
        # A window in the dial, so that the hand never crosses the figures.
        case.add(Picture("paper/chip", 0, 56, stretch_to=(168, 70)))
        self._figure = case.add(Figure("", look.heading(50), 0, 56, width=140, longest=7))
        case.add(Picture("paper/tape", -20, -62, stretch_to=(176, 48), angle=-5, shadow=0.2))
        par = tr("PAR {time}", time=clock_text(self._par))
        case.add(Label(par, look.label(28), -20, -62, width=160, height=28, angle=-5))
        text = f"+{clock_text(game.tuning.penalty_ms // 1000)}"
        self._penalty = self.add(Label(text, look.loud(68, palette.RED), angle=-6))
        self._penalty.alpha = 0
        self._tick(0)
        view.motion.each_frame(self._tick)

    def penalise(self) -> None:
        def step(t: float) -> None:
            self._case.angle = 9 * wobble(t, 6)
            self._penalty.y = 140 - 16 * ease_out(t)
            self._penalty.scale = overshoot(min(1.0, t * 5))
            self._penalty.alpha = min(1.0, (1 - t) * 5)

        self._motion.run(1.1, step, key=self)

    def _tick(self, _: float) -> None:
        seconds = self._game.stopwatch_ms // 1000
        self._wedge.amount = min(1.0, seconds / self._par)
        self._wedge.tint = palette.WHITE if seconds < self._par else palette.PINK
        self._hand.angle = 360 * seconds / self._par
        self._figure.write(clock_text(seconds))
