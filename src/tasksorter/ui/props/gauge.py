"""A bar coloured in with crayon."""

from tasksorter.engine.geometry import Colour
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Effect, Picture


class Gauge(Node):
    def __init__(
        self, x: float, y: float, width: float, colour: Colour, *, height: float = 56
    ) -> None:
        super().__init__(x, y)
        self._inside = round(width - 22), round(height - 22)
        self.add(Picture("paper/bar", stretch_to=(round(width), round(height))))
        self.crayon = self.add_crayon(colour)

    def add_crayon(self, colour: Colour) -> Picture:
        crayon = self.add(Picture("paper/bar-fill", stretch_to=self._inside, tint=colour))
        crayon.effect = Effect.WIPE
        return crayon

    @property
    def share(self) -> float:
        return self.crayon.amount

    @share.setter
    def share(self, share: float) -> None:
        self.crayon.amount = share
