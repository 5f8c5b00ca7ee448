"""A few words that say what something is, while it is pointed at or has the focus."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, paper


class Tip(Node):
    """Hidden at first. `picture` is the thing that it explains."""

    def __init__(self, look: Look, area: Rect, picture: str, words: str) -> None:
        super().__init__(area.x, area.y)
        box = Rect.around(0, 0, area.width, area.height)
        self.add(paper("bubble", box, shadow=0.9))
        self.add(fitted(picture, Rect.around(box.left + 52, 0, 64, 64)))
        room = box.trimmed(left=96, right=22, top=14, bottom=14)
        self.add(Label.within(room, words, look.hand(32), Align.LEFT))
        self.visible = False
