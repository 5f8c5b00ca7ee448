"""A marker line: a filled ribbon that swells with the hand's pressure and tapers at open ends."""

import math

from inker.geometry import Contour, Point, noise

PRESSURE_MEAN = 1.04
PRESSURE_SWING = 0.36
TIP_WIDTH = 0.6
BELLY_WIDTH = 1.1


def ribbon(contour: Contour, width: float) -> Contour:
    """The outline of a line drawn along the contour: up one side and back down the other."""
    points = contour.points
    last = len(points) - 1
    left: list[Point] = []
    right: list[Point] = []
    for index, (x, y) in enumerate(points):
        reach = width / 2 * _pressure(x, y)
        if not contour.closed:
            reach *= _taper(index / max(1, last))
        across_x, across_y = _normal(points[max(index - 1, 0)], points[min(index + 1, last)])
        left.append((x + across_x * reach, y + across_y * reach))
        right.append((x - across_x * reach, y - across_y * reach))
    return Contour(left + right[::-1], closed=True)


def _pressure(x: float, y: float) -> float:
    return PRESSURE_MEAN + PRESSURE_SWING * noise(x * 0.8, y * 0.8, 9)


def _taper(progress: float) -> float:
    return TIP_WIDTH + (BELLY_WIDTH - TIP_WIDTH) * math.pow(math.sin(math.pi * progress), 0.6)


def _normal(before: Point, after: Point) -> Point:
    length = math.dist(before, after) or 1
    return (before[1] - after[1]) / length, (after[0] - before[0]) / length
