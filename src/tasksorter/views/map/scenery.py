"""A pack's drawn map, and the red string between its discs."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, dist

from tasksorter.engine import art
from tasksorter.engine.geometry import Point
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture

_STRING_LENGTH = 400
_MAP_SIZE = 1.5  # they are drawn small, to be quicker to load


def scenery(drawing: str, centre: Point, path: Sequence[Point]) -> Node:
    """A pack that has no drawing has only the string."""
    node = Node()
    if art.exists(drawing):
        node.add(Picture(drawing, *centre, size=_MAP_SIZE, shadow=0.7))
    for start, end in pairwise(path):
        angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        string = node.add(Picture("props/red-string", *middle, angle=angle, shadow=0.6))
        string.stretch_x = dist(start, end) / _STRING_LENGTH
    return node
