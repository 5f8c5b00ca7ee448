"""Where a tile can go: a numbered slot, a gap between slots, or its home in the bank."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.rules.relay.jobs import Step
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.jobs import span
from tasksorter.ui.reading import joined
from tasksorter.ui.widgets.widget import Widget
from tasksorter.ui.wording import job_text
from tasksorter.views.relay.run import feel

_PIN_RISE = 12
_PLUS_SIDE = 48
_WIDEST_END_GAP = 24


class Cell(Widget):
    """A control under a tile. Tiles are only pictures, so the cell takes the focus and presses."""

    def __init__(self, key: str, name: str, area: Rect) -> None:
        super().__init__(key, area, name=name)
        self.sound, self.swells = None, False


class HomeCell(Cell):
    def __init__(self, step: Step, area: Rect) -> None:
        super().__init__(f"tile/{step.id}", job_text(step.title), area)
        self.step, self.said = step.id, job_text(step.description)


class Slot(Cell):
    def __init__(self, look: Look, index: int, area: Rect) -> None:
        super().__init__(f"slot/{index + 1}", tr("Slot {number}", number=index + 1), area)
        self.index, self._step, self._at_fault = index, "", False
        size, number = (area.width, area.height), str(index + 1)
        self._paper = self.add(Picture("relay/slot", stretch_to=size, also=["relay/slot-lit"]))
        style = look.heading(min(96, area.width * 0.46), palette.NOTE_BLUE)
        self._numeral = self.add(Label(number, style))
        self.pin = Node(area.x, area.top - _PIN_RISE, size=0.86)  # it is drawn over the tiles
        self._head = self.pin.add(Picture("relay/number", shadow=0.4, also=["relay/number-lit"]))
        self.pin.add(Label(number, look.heading(30), width=40, height=32))

    @property
    def spoken_value(self) -> str:
        return joined([self._step or tr("empty"), tr("too early") if self._at_fault else ""])

    def fill(self, step: Step | None, *, at_fault: bool) -> None:
        self._at_fault = at_fault
        self._step, self._numeral.visible = job_text(step.title) if step else "", not step
        self._head.show("relay/number-lit" if step else "relay/number")

    def light_up(self, lit: bool) -> None:
        self._paper.show("relay/slot-lit" if lit else "relay/slot")
        self._paper.scale = 1.08 if lit else 1.0
        self._numeral.tint = palette.DARK_BROWN if lit else palette.WHITE


class Gap(Cell):
    """A plus that inserts a tile before slot `index`. `seam` is the space between the slots."""

    def __init__(self, key: str, name: str, index: int, seam: Rect) -> None:
        super().__init__(key, name, Rect.around(seam.x, seam.top - 20, _PLUS_SIDE, _PLUS_SIDE))
        self.index, self.seam = index, seam
        self.takes_seam = False  # whether a click on the seam counts as one on the plus
        bar = 30, seam.height * 0.6  # short of the captions
        self._bar = self.add(
            Picture("paper/chip", 0, bar[1] / 2 + 16, stretch_to=bar, tint=palette.YELLOW)
        )
        self._plus = self.add(Node(0, 20 - _PIN_RISE))
        self._plus.add(Picture("relay/number-lit", shadow=0.4))
        self._plus.add(Picture("icons/plus", size=0.55))
        self.visible = False
        self.light_up(False)

    def contains(self, x: float, y: float) -> bool:
        on_seam = self.takes_seam and self.seam.grown(feel.GAP_CLICK).contains(x, y)
        return on_seam or super().contains(x, y)

    def light_up(self, lit: bool) -> None:
        self._bar.visible = lit
        self._plus.scale = 1.15 if lit else 0.7


def gaps_among(slots: Sequence[Slot]) -> list[Gap]:
    """One before each slot, and one more at the end of each row."""
    gaps = []
    for _, cells in groupby(slots, lambda slot: slot.y):
        row = list(cells)
        first = row[0].bounds
        end = min(_WIDEST_END_GAP, row[1].bounds.left - first.right) if len(row) > 1 else 0
        left = first.left - end
        for slot in row:
            name = tr("Before slot {number}", number=slot.index + 1)
            seam = first._replace(left=left, width=slot.bounds.left - left)
            gaps.append(Gap(f"before/{slot.key}", name, slot.index, seam))
            left = slot.bounds.right
        name = tr("After slot {number}", number=slot.index + 1)
        seam = first._replace(left=left, width=end)
        gaps.append(Gap(f"after/{slot.key}", name, slot.index + 1, seam))
    return gaps


def red_string(slots: Sequence[Slot]) -> Node:
    """The string that joins the pins of each row."""
    node = Node()
    for one, other in pairwise(slot.pin for slot in slots):
        if one.y == other.y:
            span(
                node.add(Picture("props/red-string", shadow=0.4)),
                (one.x, one.y),
                (other.x, other.y),
            )
    return node
