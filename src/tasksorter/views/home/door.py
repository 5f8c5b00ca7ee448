"""A button at home, drawn as a folder, that leads to another screen."""

from math import sin

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command, Widget


class Door(Widget):
    """`badge` is an icon that calls for attention. `key` also picks the drawing."""

    def __init__(
        self,
        view: View,
        key: str,
        name: str,
        spot: Spot,
        on_press: Command,
        *,
        gold: bool = False,
        badge: str | None = None,
    ) -> None:
        super().__init__(
            key, Rect.around(spot.x, spot.y, 296, 230), on_press, angle=spot.angle, size=spot.size
        )
        self._view, self.said = view, tr("something is waiting") if badge else ""
        suffix = "-gold" if gold else ""
        self.face.y = 16
        self.face.add(Picture(f"home/folder-back{suffix}", shadow=1))
        self._peek = self.face.add(Picture(f"home/peek-{key}"))
        self.face.add(Picture(f"home/folder-front{suffix}"))
        self.face.add(Label(name, view.look.heading(43), 0, 30, width=250))
        self._badge = (
            self.face.add(Picture(badge, 124, -40, angle=12, size=1.2, shadow=0.5))
            if badge
            else None
        )
        view.motion.each_frame(self._animate)

    def _animate(self, _: float) -> None:
        now = self._view.motion.now
        self._peek.y = -8 - 6 * sin(now * 7) if self._view.focus.current is self else 0
        if self._badge:
            self._badge.scale = 1 + 0.08 * sin(now * 5)
