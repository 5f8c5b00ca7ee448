"""One thing that a streak brings out."""

from tasksorter.engine.motion import ease_in, overshoot
from tasksorter.engine.nodes import Node
from tasksorter.ui import feel
from tasksorter.ui.view import View

_FALL = 520


class Ornament(Node):
    """It springs out, and tumbles off at a break. On a calm screen it fades in and out."""

    def __init__(
        self, view: View, x: float, y: float, *, angle: float = 0, size: float = 1, tip: float = 70
    ) -> None:
        """`tip` is how many degrees it turns as it falls."""
        super().__init__(x, y, angle=angle, size=size)
        self._motion, self._calm = view.motion, view.look.calm
        self._home, self._tip = (x, y, angle), tip
        self.visible = False

    def rise(self, delay: float = 0) -> None:
        self.x, self.y, self.angle = self._home
        self.visible = True
        self._come(0)
        self._motion.run(feel.STREAK_RISE, self._come, key=self, delay=delay)

    def fall(self) -> None:
        self._motion.run(feel.STREAK_FALL, self._go, key=self)

    def _come(self, t: float) -> None:
        self.alpha, self.scale = (t, 1.0) if self._calm else (1.0, max(0.0, overshoot(t)))

    def _go(self, t: float) -> None:
        x, y, angle = self._home
        self.visible, self.alpha = t < 1, min(1.0, (1 - t) * (1 if self._calm else 4))
        if not self._calm:
            self.move_to(x + self._tip * t, y - 130 * t + (_FALL + 130) * ease_in(t))
            self.angle = angle + self._tip * t
