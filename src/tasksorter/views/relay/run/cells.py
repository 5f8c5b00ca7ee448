"""Where a tile can lie: a numbered slot on the Critical Path, or its home in the bank."""

from collections.abc import Sequence
from itertools import pairwise

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.widgets.widget import Widget

_STRING_LENGTH = 400
_PIN_RISE = 12


class Cell(Widget):
    """Takes the focus and the presses for whichever tile lies on it."""

    def __init__(self, key: str, area: Rect) -> None:
        super().__init__(key, area)
        self.sound, self.swells = None, False


class Home(Cell):
    def __init__(self, step: str, area: Rect) -> None:
        super().__init__(f"Tile {step}", area)
        self.step = step


class Slot(Cell):
    def __init__(self, look: Look, index: int, area: Rect) -> None:
        super().__init__(f"Slot {index + 1}", area)
        self.index = index
        size, number = (area.width, area.height), str(index + 1)
        self._paper = self.add(Picture("relay/slot", stretch_to=size, also=["relay/slot-lit"]))
        style = look.heading(min(96, area.width * 0.46), palette.NOTE_BLUE)
        self._numeral = self.add(Label(number, style))
        self.pin = Node(area.x, area.top - _PIN_RISE, size=0.86)  # it is drawn over the tiles
        self._head = self.pin.add(Picture("relay/number", shadow=0.4, also=["relay/number-lit"]))
        self.pin.add(Label(number, look.heading(30), width=40, height=32))

    def fill(self, filled: bool) -> None:
        self._numeral.visible = not filled
        self._head.show("relay/number-lit" if filled else "relay/number")

    def light_up(self, lit: bool) -> None:
        self._paper.show("relay/slot-lit" if lit else "relay/slot")
        self._paper.scale = 1.08 if lit else 1.0
        self._numeral.tint = palette.DARK_BROWN if lit else palette.WHITE


def red_string(slots: Sequence[Slot]) -> Node:
    """From pin to pin along each row."""
    node = Node()
    for one, other in pairwise(slot.pin for slot in slots):
        if one.y == other.y:
            string = node.add(Picture("props/red-string", (one.x + other.x) / 2, one.y, shadow=0.4))
            string.stretch_x = (other.x - one.x) / _STRING_LENGTH
    return node
