"""A fighter's name and health, on a strip of tape."""

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.motion import wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette
from tasksorter.ui.props.gauge import Gauge
from tasksorter.ui.view import View


class HealthBar(Node):
    """What a blow took stays yellow for a moment, and then drains."""

    def __init__(
        self, view: View, area: Rect, name: str, health: int, full: int, colour: Colour
    ) -> None:
        super().__init__(area.x, area.y)
        self._motion = view.motion
        self._full = full
        look, edge = view.look, area.width / 2 - 22
        self._strip = strip = self.add(Node())
        strip.add(Picture("paper/tape", stretch_to=(area.width + 16, area.height + 8), shadow=0.6))
        line = Rect(-edge, -42, area.width - 110, 30)
        strip.add(Label.line(line, name.upper(), look.label(24))).may_clip = True
        self._figure = strip.add(
            Figure(str(health), look.heading(30), edge, -27, width=62, align=Align.RIGHT, longest=4)
        )
        gauge = strip.add(Gauge(0, 18, area.width - 30, palette.YELLOW))
        self._lost, self._left = gauge.crayon, gauge.add_crayon(colour)
        self._lost.amount = self._left.amount = health / full

    def set(self, health: int) -> None:
        self._figure.write(str(health))
        self._left.amount = health / self._full
        self._motion.to(self._lost, 0.4, delay=0.3, amount=self._left.amount)
        self._motion.run(0.3, lambda t: setattr(self._strip, "angle", 3 * wobble(t)), key=self)
