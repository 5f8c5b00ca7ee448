"""The sender of the last card, who pops up glad or dismayed where it went."""

from math import sin, tau

from tasksorter.engine.geometry import clamp
from tasksorter.engine.motion import arc, ease_out
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.events import Judged
from tasksorter.ui import feel
from tasksorter.ui.table.layout import TableLayout
from tasksorter.ui.table.stationery import PLAIN_FASTENER, Stationery
from tasksorter.ui.view import View

_BY_TRAY = (462, 270)  # on its outer side, away from the next card
_BY_CARD = (-410, 90)  # for a card that burnt or blew away
_POP, _FADE = 0.15, 0.2  # shares of the time


class Reaction(Node):
    def __init__(self, view: View, layout: TableLayout, stationery: Stationery) -> None:
        super().__init__(size=layout.zoom * 1.15)
        self._motion, self._layout, self._stationery = view.motion, layout, stationery
        self._lively = not view.look.calm
        looks = [f"{face}-{mood}" for face in stationery.faces for mood in ("glad", "dismayed")]
        self.face = self.add(Picture(PLAIN_FASTENER, shadow=0.8, also=looks))
        self.visible = False

    def show(self, judged: Judged) -> None:
        sender, layout, face = self._stationery.face(judged.hand.card), self._layout, self.face
        if sender is None:
            return
        face.show(f"{sender}-{'glad' if judged.right else 'dismayed'}")
        if judged.corner:
            self.move_to(*layout.toward(judged.corner, *_BY_TRAY))
        else:
            self.move_to(layout.x + _BY_CARD[0] * layout.zoom, layout.y + _BY_CARD[1] * layout.zoom)

        def react(t: float) -> None:
            self.visible = t < 1
            self.alpha = clamp(min(t / _POP, (1 - t) / _FADE))
            if self._lively:
                face.scale = ease_out(clamp(t / _POP))
                face.y = -34 * arc(clamp(t * 2)) if judged.right else 14 * t
                face.angle = 0 if judged.right else 12 * sin(2 * tau * t) * (1 - t)

        self._motion.run(feel.REACTION, react, key=self)
