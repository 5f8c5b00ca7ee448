"""The friezes and props that tell one place from another."""

from math import ceil

from tasksorter.content.places import Place
from tasksorter.engine import art
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.stage import Stage
from tasksorter.views.round.layout import round_layout

_FRIEZE_SIZE = 0.8
_PROP_ALPHA = 0.7  # they sit back, behind all that has something to say
_SEAM = 1  # neighbours overlap by this much, so that no gap shows


class Scenery(Node):
    def __init__(self, place: Place, stage: Stage) -> None:
        super().__init__()
        box, visible = art.drawing(place.frieze).box, stage.visible
        step, inset = box.width * _FRIEZE_SIZE - _SEAM, box.height * _FRIEZE_SIZE / 2
        for y in (visible.top + inset, visible.bottom - inset):
            for index in range(ceil(visible.width / step)):
                x = visible.left + (index + 0.5) * step
                self.add(Picture(place.frieze, x, y, size=_FRIEZE_SIZE))
        placed = zip(place.props, round_layout(stage).props, strict=False)
        self.props = [self.add(spot.put(Picture(name))) for name, spot in placed]
        for prop in self.props:
            prop.alpha = _PROP_ALPHA
