"""What a boss throws across the table. It flies over the trays and under the card."""

from collections.abc import Callable
from itertools import cycle
from math import atan2, degrees

from tasksorter.engine.geometry import Point, lerp
from tasksorter.engine.motion import arc
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.bosses import Boss
from tasksorter.ui import feel
from tasksorter.ui.props.boss_figure import PAPER_PLANE, shot_sprite
from tasksorter.ui.view import View

_SHOTS = 6  # one for each tray, and two at the hero


class Volley(Node):
    def __init__(self, view: View, boss: Boss) -> None:
        super().__init__()
        self._motion = view.motion
        self._spin = 0 if view.look.calm else -620
        shots = [self.add(Picture(shot_sprite(boss), size=1.4)) for _ in range(_SHOTS)]
        for shot in shots:
            shot.visible = False
        self._shots = cycle(shots)

    def throw(
        self,
        start: Point,
        end: Point,
        then: Callable[[], object],
        *,
        bow: Point = (0, -140),
        seconds: float = feel.BOSS_THROW,
    ) -> None:
        """`bow` is how far the middle of the flight lies from the straight line."""
        shot = next(self._shots)
        heading = degrees(atan2(start[1] - end[1], start[0] - end[0]))

        def fly(t: float) -> None:
            height = arc(t)
            x, y = lerp(start[0], end[0], t), lerp(start[1], end[1], t)
            shot.move_to(x + bow[0] * height, y + bow[1] * height)
            shot.angle = heading if shot.name == PAPER_PLANE else self._spin * t
            shot.scale, shot.shadow = 0.85 + 0.35 * height, 1 + 5 * height
            shot.visible = t < 1

        self._motion.run(seconds, fly, then=then)
