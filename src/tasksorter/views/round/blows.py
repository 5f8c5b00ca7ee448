"""The marks of a fight: the slash, the damage done, the knockout."""

from itertools import cycle

from tasksorter.engine.geometry import Point
from tasksorter.engine.labels import Figure
from tasksorter.engine.motion import ease_out, overshoot
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.ui import bursts, palette
from tasksorter.ui.view import View


class Blows(Node):
    def __init__(self, view: View, centre: Point) -> None:
        super().__init__()
        self._view = view
        self._slash = self.add(Picture("bosses/slash", size=1.5))
        self._knockout = self.add(Picture("bosses/knockout", *centre, size=1.2, angle=-6, shadow=2))
        self._marks = cycle([self._make_mark() for _ in range(3)])
        for node in self.children:
            node.alpha = 0

    def slash(self, at: Point) -> None:
        def step(t: float) -> None:
            self._slash.move_to(at[0] - 70 + 90 * ease_out(t), at[1])
            self._slash.angle, self._slash.alpha = -35 + 70 * ease_out(t), min(1.0, (1 - t) * 3)

        self._view.motion.run(0.24, step, key=self._slash)

    def mark(self, at: Point, damage: int) -> None:
        node, figure = next(self._marks)
        figure.write(f"-{damage}")

        def step(t: float) -> None:
            node.move_to(at[0], at[1] - 50 * ease_out(t))
            node.scale, node.alpha = overshoot(min(1.0, t * 5)), min(1.0, (1 - t) * 4)

        self._view.motion.run(0.7, step, key=node)

    def knockout(self) -> None:
        self._knockout.alpha = 1
        self._view.motion.appear(self._knockout, seconds=0.12)
        self._view.burst(bursts.STARS, self._knockout.x, self._knockout.y)

    def _make_mark(self) -> tuple[Node, Figure]:
        node = self.add(Node(angle=-8, size=1.25))
        node.add(Picture("bosses/pow"))
        return node, node.add(Figure("", self._view.look.loud(46, palette.RED), longest=3))
