"""A small copy of a missed card, to lie on the tray where it belonged."""

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper
from tasksorter.ui.table.layout import TRAY_SIZE

_CARD = Rect.around(0, 0, 290, 128)


class MissedCard(Node):
    def __init__(self, look: Look, at: Point) -> None:
        super().__init__(*at, angle=-3, size=1 / TRAY_SIZE)
        self.add(paper("index", _CARD, shadow=0.7))
        room = _CARD.trimmed(left=22, top=12, right=18, bottom=10)
        self.words = self.add(LiveLabel(room, look.hand(27), align=Align.LEFT))
        self.words.may_clip = True
        self.add(Picture("icons/tick", _CARD.right - 6, _CARD.top + 8, size=0.7, shadow=0.3))
        self.visible = False
