"""The frieze and the props that tell one place from another."""

from math import ceil

from tasksorter.content.places import Place
from tasksorter.engine import art
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.stage import Stage
from tasksorter.ui.props.spot import Spot

_FRIEZE_SIZE = 0.8
_SEAM = 1  # neighbours overlap by this much, so that no gap shows


class Scenery(Node):
    def __init__(self, place: Place, stage: Stage, spots: tuple[Spot, Spot]) -> None:
        super().__init__()
        box, visible = art.drawing(place.frieze).box, stage.visible
        step, inset = box.width * _FRIEZE_SIZE - _SEAM, box.height * _FRIEZE_SIZE / 2
        for index in range(ceil(visible.width / step)):
            x = visible.left + (index + 0.5) * step
            self.add(Picture(place.frieze, x, visible.top + inset, size=_FRIEZE_SIZE))
        for prop, spot in zip(place.props, spots, strict=True):
            self.add(spot.put(Picture(prop, shadow=0.8)))
