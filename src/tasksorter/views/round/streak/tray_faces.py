"""What a streak puts on each tray: eyes, then a party hat, then a crown."""

from math import hypot

from tasksorter.engine.geometry import Point
from tasksorter.engine.motion import arc
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.cards import Box
from tasksorter.ui.table.tray import Tray
from tasksorter.ui.view import View
from tasksorter.views.round.streak.ornament import Ornament

# Clear of each tray's name. A hat is on the tray's outer side, and so clear of the card.
_EYES = {Box.NOW: (0, -8), Box.LATER: (0, 18), Box.GIVE: (104, 60), Box.DROP: (0, -34)}
_HATS = {Box.NOW: (146, -80), Box.LATER: (176, -104), Box.GIVE: (178, -92), Box.DROP: (128, -82)}
_HAT_TILT = 26
_EYES_APART = 62
_GLANCE = 12


class TrayFace:
    def __init__(self, view: View, tray: Tray, box: Box) -> None:
        self._motion, self._tray = view.motion, tray
        x, y = _EYES[box]
        self.eyes = [
            tray.shell.add(Ornament(view, x + side * _EYES_APART / 2, y, tip=side * 70))
            for side in (-1, 1)
        ]
        for eye in self.eyes:
            eye.add(Picture("streak/eye", shadow=0.4))
        self._pupils = [eye.add(Picture("streak/pupil")) for eye in self.eyes]
        self._hat_at = _HATS[box]
        self._perch = tray.shell.add(Node())
        self.hat = self._perch.add(Ornament(view, 0, 0, size=0.85))
        self._headwear = self.hat.add(Picture("streak/hat", shadow=0.6, also=("streak/crown",)))
        tray.raise_marks()

    def crown(self, crowned: bool) -> None:
        self._headwear.show("streak/crown" if crowned else "streak/hat")

    def turn_hat_from(self, middle_x: float) -> None:
        side = 1 if self._tray.x > middle_x else -1
        self._perch.move_to(side * self._hat_at[0], self._hat_at[1])
        self._headwear.angle = side * _HAT_TILT

    def look_at(self, at: Point) -> None:
        across, down = at[0] - self._tray.x, at[1] - self._tray.y
        reach = _GLANCE / (hypot(across, down) or 1)
        for pupil in self._pupils:
            pupil.move_to(round(across * reach), round(down * reach))

    def hop(self, delay: float) -> None:
        def step(t: float) -> None:
            self._tray.shell.y, self._headwear.y = -12 * arc(t), -22 * arc(t)

        self._motion.run(0.28, step, key=self, delay=delay)
