"""Shapes as runs of points, and the noise that makes them look drawn by hand."""

import math
import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.misc.transform import Identity, Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder

from inker.svg import ArtError, numbers

Point = tuple[float, float]

SHAPE_TAGS = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})

LINE_STEP = 6
CURVE_STEP = 4
WOBBLE = 1.6


@dataclass
class Contour:
    """One unbroken run of the pen. A closed one ends on its first point."""

    points: list[Point]
    closed: bool = False

    def path_data(self) -> str:
        run = " ".join(f"{x:.2f},{y:.2f}" for x, y in self.points)
        return f"M{run}Z" if self.closed else f"M{run}"


def noise(x: float, y: float, channel: float) -> float:
    """A smooth value from -1 to 1. It depends on position alone, so shared edges stay together."""
    across = math.sin(x * 0.047 + y * 0.031 + channel)
    down = math.sin(y * 0.059 - x * 0.036 + channel * 2.3)
    tremor = math.sin(x * 0.13 + y * 0.15 + channel * 3.7)
    return (across + down + tremor / 2) / 2.5


def wobble(contour: Contour) -> Contour:
    moved = [(x + WOBBLE * noise(x, y, 1), y + WOBBLE * noise(x, y, 4)) for x, y in contour.points]
    return Contour(moved, contour.closed)


def bounds(contours: list[Contour]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = zip(*(point for contour in contours for point in contour.points), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def flatten(shape: Element) -> list[Contour]:
    """Trace a shape in short straight steps, in its own coordinates."""
    geometry = {name: value for name, value in shape.items() if name != "transform"}
    builder = PathBuilder()
    pen = _SteppingPen()
    try:
        builder.add_path_from_element(Element(shape.tag, geometry))
        for path_data in builder.paths:
            parse_path(path_data, pen)
    except (ValueError, TypeError, IndexError) as error:
        raise ArtError(f"A <{shape.tag}> has unreadable geometry: {error}.") from error
    return pen.contours


def linear_part(transform: str) -> Transform:
    """How an SVG transform list turns and scales directions; translation is left out."""
    result = Identity
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", transform):
        match name, numbers(arguments):
            case "rotate", [degrees, *_]:
                result = result.rotate(math.radians(degrees))
            case "scale", [_, *_] as factors:
                result = result.scale(factors[0], factors[-1])
            case "skewX", [degrees]:
                result = result.skew(math.radians(degrees), 0)
            case "skewY", [degrees]:
                result = result.skew(0, math.radians(degrees))
            case "matrix", [a, b, c, d, _, _]:
                result = result.transform((a, b, c, d, 0, 0))
    return result


class _SteppingPen(BasePen):
    """Collects contours. The method names are fontTools'."""

    def __init__(self) -> None:
        super().__init__(None)
        self.contours: list[Contour] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.contours.append(Contour([point]))

    def _lineTo(self, end: Point) -> None:  # noqa: N802
        points = self.contours[-1].points
        x, y = points[-1]
        steps = max(1, int(math.dist((x, y), end) / LINE_STEP))
        dx, dy = (end[0] - x) / steps, (end[1] - y) / steps
        points.extend((x + dx * step, y + dy * step) for step in range(1, steps + 1))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        points = self.contours[-1].points
        start = points[-1]
        length = math.dist(start, first) + math.dist(first, second) + math.dist(second, end)
        steps = max(4, int(length / CURVE_STEP))
        points.extend(
            cubicPointAtT(start, first, second, end, step / steps) for step in range(1, steps + 1)
        )

    def _closePath(self) -> None:  # noqa: N802
        contour = self.contours[-1]
        contour.closed = True
        if math.dist(contour.points[0], contour.points[-1]) > 0.01:
            self._lineTo(contour.points[0])
