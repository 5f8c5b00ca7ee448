"""The warning that an untouched card is about to blow away."""

from tasksorter.engine.geometry import lerp
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.events import Hand
from tasksorter.ui.table.card import CARD, card_size
from tasksorter.ui.table.dealer import Dealer
from tasksorter.ui.view import View


class Draught(Node):
    """A gust blows at the card, which flutters harder and harder, with a rustle each second."""

    def __init__(self, view: View, dealer: Dealer, flutter_ms: int) -> None:
        super().__init__(CARD.left * card_size(view.look) - 104, 90)
        self._view, self._dealer, self._flutter_ms = view, dealer, flutter_ms
        self._seconds_left = 0
        self._gust = self.add(Picture("hud/gust", shadow=0.8))
        self.visible = False

    def follow(self, hand: Hand | None, now_ms: int) -> None:
        left_ms = hand.blows_ms - now_ms if hand and hand.blows_ms else None
        if left_ms is None or left_ms > self._flutter_ms:
            if self.visible:
                self._dealer.flutter(0, 0)
            self.visible, self._seconds_left = False, 0
            return
        self.visible = True
        if not self._view.look.calm:
            self._gust.x = -30 * (left_ms % 1000) / 1000
        self._dealer.flutter(lerp(1, 0.4, left_ms / self._flutter_ms), now_ms / 1000)
        if (seconds_left := -(-left_ms // 1000)) != self._seconds_left:
            self._seconds_left = seconds_left
            self._view.feedback.play("flutter")
