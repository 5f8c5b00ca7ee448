"""The unit in which windows and screens are measured."""

import sys
from typing import Any, Literal


def dpi_scaling() -> Literal["real", "stretch"]:
    """Pixels, except on macOS, where it is points.

    Asked for pixels, pyglet's Cocoa window still measures screens in points, and goes back to its
    first size whenever it moves to a screen of another scale.
    """
    return "stretch" if sys.platform == "darwin" else "real"


def units_per_point(screen: Any) -> float:
    return 1.0 if dpi_scaling() == "stretch" else max(1.0, float(screen.get_scale()))
