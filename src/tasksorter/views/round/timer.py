"""The kitchen timer. In a round with no clock it counts the cards that are left."""

from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.motion import wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Effect, Picture
from tasksorter.language import tr
from tasksorter.rules.events import Ended, Event
from tasksorter.rules.round import Round
from tasksorter.ui import feel
from tasksorter.ui.view import View
from tasksorter.ui.wording import clock_text

_DIAL_STEPS = 360


class Timer(Node):
    def __init__(self, view: View, round_: Round) -> None:
        super().__init__()
        self._view = view
        self._round = round_
        self._seconds: int | None = None
        timed = round_.spec.clock_ms is not None
        self._case = case = self.add(Node())
        case.add(Picture("hud/timer", shadow=1))
        self._wedge = case.add(Picture("hud/timer-wedge"))
        self._wedge.effect = Effect.PIE
        self._pointer = case.add(Picture("hud/timer-pointer"))
        case.add(Picture("hud/timer-hub"))
        self._figure = case.add(
            Figure("", view.look.heading(43), 0, 0 if timed else -12, width=108, longest=5)
        )
        if not timed:
            # Translators: under the number of cards that remain.
            case.add(Label(tr("TO GO"), view.look.label(22), 0, 26, width=96, height=24))
        self._tick(0)
        view.motion.each_frame(self._tick)

    def show(self, event: Event) -> None:
        if isinstance(event, Ended) and event.at_ms == self._round.spec.clock_ms:
            self._ring(0.9, 12, swings=7)

    def _tick(self, _: float) -> None:
        spec = self._round.spec
        if spec.clock_ms is None:
            cards = spec.card_limit or 1
            left = cards - len(self._round.judged)
            self._turn_dial(left / cards)
            self._figure.write(str(left))
            return
        left_ms = spec.clock_ms - self._round.now_ms
        seconds = -(-left_ms // 1000)
        self._turn_dial(left_ms / spec.clock_ms)
        if seconds == self._seconds:
            return
        self._figure.write(clock_text(seconds))
        if self._seconds is not None and 0 < seconds <= feel.TICKING_SECONDS:
            self._view.feedback.play("tick")
            self._ring(0.35, 5, swings=2)
        self._seconds = seconds

    def _turn_dial(self, share: float) -> None:
        if (amount := round(share * _DIAL_STEPS) / _DIAL_STEPS) != self._wedge.amount:
            self._wedge.amount, self._pointer.angle = amount, 360 * amount

    def _ring(self, seconds: float, degrees: float, swings: int) -> None:
        def step(t: float) -> None:
            self._case.angle = degrees * wobble(t, swings)

        self._view.motion.run(seconds, step, key=self)
