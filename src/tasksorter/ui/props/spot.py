"""Where something goes in a layout."""

from typing import NamedTuple

from tasksorter.engine.nodes import N, Node


class Spot(NamedTuple):
    x: float
    y: float
    size: float = 1.0
    angle: float = 0.0

    def node(self) -> Node:
        return self.put(Node())

    def put(self, node: N) -> N:
        """Call this before the node is added, since its size decides its textures."""
        node.x, node.y, node.size, node.angle = self
        return node
