"""A button, drawn as a folder, that leads to another screen."""

from math import sin
from typing import NamedTuple

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import number, tr, tr_n
from tasksorter.ui import palette
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command, Widget


class Destination(NamedTuple):
    """What a door says and does. `key` also picks its drawing, `home/peek-KEY`."""

    key: str
    name: str
    on_press: Command
    gold: bool = False  # gold, a badge and a figure each mean that something is waiting
    badge: str | None = None
    figure: int = 0


class Door(Widget):
    def __init__(self, view: View, destination: Destination, spot: Spot) -> None:
        key, name, on_press, gold, badge, count = destination
        super().__init__(
            key, Rect.around(spot.x, spot.y, 296, 230), on_press, angle=spot.angle, size=spot.size
        )
        self._view, self.said = view, tr("something is waiting") if badge or gold else ""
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
        if count:
            self.said = tr_n("{count} task for today", "{count} tasks for today", count)
            sticker = self.face.add(Node(124, -40, angle=8))
            sticker.add(Picture("props/disc", size=0.9, tint=palette.YELLOW, shadow=0.5))
            sticker.add(Figure(number(count), view.look.heading(40), width=62))
        view.motion.each_frame(self._animate)

    def _animate(self, _: float) -> None:
        now = self._view.motion.now
        self._peek.y = -8 - 6 * sin(now * 7) if self._view.focus.current is self else 0
        if self._badge:
            self._badge.scale = 1 + 0.08 * sin(now * 5)
