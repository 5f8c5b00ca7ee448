"""Fits the design's units to a window of any shape."""

from dataclasses import dataclass
from typing import TypeVar

from tasksorter.engine.geometry import Point, Rect

T = TypeVar("T")

WIDE = Rect(0, 0, 1920, 1080)
TALL = Rect(0, 0, 1080, 1800)


@dataclass(frozen=True)
class Stage:
    """Screens are laid out on `design`, which is centred in the larger `visible`."""

    design: Rect
    visible: Rect
    pixels_per_unit: float

    @classmethod
    def fitted(cls, width: int, height: int) -> "Stage":
        def zoom(design: Rect) -> float:
            return min(max(width, 1) / design.width, max(height, 1) / design.height)

        design = max(WIDE, TALL, key=zoom)
        scale = zoom(design)
        return cls(design, Rect.around(design.x, design.y, width / scale, height / scale), scale)

    @property
    def tall(self) -> bool:
        return self.design is TALL

    def pick(self, wide: T, tall: T) -> T:
        return tall if self.tall else wide

    def from_window(self, across: float, up: float) -> Point:
        """From shares of the window's width and height, measured from its lower left."""
        visible = self.visible
        return visible.left + across * visible.width, visible.bottom - up * visible.height

    def to_window(self, x: float, y: float) -> Point:
        visible = self.visible
        return (x - visible.left) / visible.width, (visible.bottom - y) / visible.height
