"""The first round's lesson, without words: the right tray lights up and the move is shown."""

from tasksorter.engine.geometry import clamp, lerp
from tasksorter.engine.input.events import Device
from tasksorter.engine.motion import arc, ease_in_out
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.cards import Corner
from tasksorter.rules.events import Event
from tasksorter.rules.round import Round
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View

_LOOP_SECONDS = 1.6
_ARROW_ANGLES = dict(zip(Corner, (-76, -104, 76, 104), strict=True))
_CLEAR_OF_NAME = dict(zip(Corner, ((120, -100), (20, 0), (70, -10), (110, -110)), strict=True))


class Tutorial(Node):
    def __init__(self, view: View, round_: Round, table: Table) -> None:
        super().__init__()
        self._view = view
        self._round = round_
        self._table = table
        self._corner: Corner | None = None
        self._since = 0.0
        self._arrow = self.add(Picture("hud/arrow", shadow=1))
        self._hand = self.add(Picture("hud/hand", shadow=1.8, also=("hud/hand-press",)))
        self._follow_card()
        view.motion.each_frame(self._demonstrate)

    def show(self, event: Event) -> None:
        self._follow_card()

    def _follow_card(self) -> None:
        hand = self._round.hand
        corner = None
        if hand and hand.index < self._round.spec.tutorial_cards:
            corner = next(corner for corner, box in hand.trays.items() if box is hand.right_tray)
        if corner != self._corner:
            self._since = 0.0
            for prompt in self._table.rack.prompts.values():
                prompt.scale = 1.0
        self._corner = self._table.controls.suggestion = corner
        self.visible = corner is not None

    def _demonstrate(self, seconds: float) -> None:
        if self._corner is None:
            return
        self._since += seconds
        t = self._since % _LOOP_SECONDS / _LOOP_SECONDS
        layout, prompt = self._table.layout, self._table.rack.prompts[self._corner]
        self._arrow.angle = _ARROW_ANGLES[self._corner]
        bob = arc(t * 2 % 1)
        self._arrow.move_to(*layout.toward(self._corner, 410 - 7 * bob, 108 + 28 * bob))
        if self._view.input.device is Device.MOUSE:
            pressing, along = 0.15 < t < 0.8, ease_in_out(clamp((t - 0.25) / 0.5))
            (x, y), (dx, dy) = layout.tray(self._corner), _CLEAR_OF_NAME[self._corner]
            start, end = (layout.x + 150, layout.y + 110), (x + dx, y + dy)
            self._hand.move_to(lerp(start[0], end[0], along), lerp(start[1], end[1], along))
            self._hand.alpha = 0 if self._table.controls.dragging else clamp(min(t, 1 - t) * 10)
            prompt.scale = 1.0
        else:
            pressing = t * 2 % 1 > 0.6
            self._hand.move_to(prompt.x + 22, prompt.y + (20 if pressing else 40))
            self._hand.alpha = 1.0
            prompt.scale = 1.25 if pressing else 1.5
        self._hand.show("hud/hand-press" if pressing else "hud/hand")
