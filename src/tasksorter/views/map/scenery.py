"""The red string between a map's discs, and doodles wherever the trail leaves room."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, dist

from tasksorter.engine import art
from tasksorter.engine.geometry import Point, Rect, lerp
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.views.map.party import BESIDE_DISC

_STRING_LENGTH = 400
_CLEAR_OF_DISC = 262
_CLEAR_OF_OTHERS = 150
_CLEAR_OF_DOODLE = 380


def scenery(path: Sequence[Point], area: Rect) -> Node:
    node = Node()
    doodles = [name for name in art.names_in("map") if name.startswith("map/doodle-")]
    for number, (name, at) in enumerate(zip(doodles, _clearings(path, area), strict=False)):
        node.add(Picture(name, *at, angle=5 - 9 * (number % 2), shadow=0.6))
    for start, end in pairwise(path):
        angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
        string = Picture("props/red-string", *_between(start, end, 0.5), angle=angle, shadow=0.6)
        node.add(string).stretch_x = dist(start, end) / _STRING_LENGTH
    return node


def _between(start: Point, end: Point, share: float) -> Point:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share)


def _clearings(path: Sequence[Point], area: Rect) -> list[Point]:
    """Free spots from the top down, since the first doodle is a cloud."""
    taken = [
        *(_between(start, end, 0.5) for start, end in pairwise(path)),
        *((x + BESIDE_DISC[0] - 30, y + BESIDE_DISC[1] - 80) for x, y in path),
    ]
    found: list[Point] = []
    for spot in (cell.centre for cell in area.grid(16, 10)):
        rooms = (path, _CLEAR_OF_DISC), (taken, _CLEAR_OF_OTHERS), (found, _CLEAR_OF_DOODLE)
        if all(dist(spot, point) > room for points, room in rooms for point in points):
            found.append(spot)
    return found
