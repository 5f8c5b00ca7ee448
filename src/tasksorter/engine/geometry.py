"""Points, rectangles and colours, in stage units: x to the right and y down."""

from typing import NamedTuple

Point = tuple[float, float]
Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def trimmed(
        self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
    ) -> "Rect":
        return Rect(
            self.left + left, self.top + top, self.width - left - right, self.height - top - bottom
        )

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Rect"]:
        """Equal cells, row by row."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Rect(self.left + column * (width + gap), self.top + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def clamp(value: float, lowest: float = 0.0, highest: float = 1.0) -> float:
    return max(lowest, min(highest, value))


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(lerp(a, b, share)) for a, b in zip(start, end, strict=True))
    return red, green, blue
