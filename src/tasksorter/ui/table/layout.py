"""The square that the card and trays stay in, in a wide window or a tall one."""

from dataclasses import dataclass

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.input.events import Action
from tasksorter.engine.stage import Stage
from tasksorter.rules.cards import HOME_CORNERS, Box, Corner
from tasksorter.ui import palette

SIDE = 1080
TRAY_SIZE = 0.94
TRAY_COLOURS = dict(
    zip(Box, (palette.RED, palette.BLUE, palette.ORANGE, palette.GREEN), strict=True)
)
HOME_TRAYS = {corner: box for box, corner in HOME_CORNERS.items()}

_SIGNS = dict(zip(Corner, ((-1, -1), (1, -1), (-1, 1), (1, 1)), strict=True))


def corner_of(action: Action) -> Corner:
    return Corner(action.value)


def action_of(corner: Corner) -> Action:
    return Action(corner.value)


def usual_area(stage: Stage) -> Rect:
    return Rect.around(stage.design.x, stage.pick(540, 940), SIDE, SIDE)


@dataclass(frozen=True)
class TableLayout:
    """The largest square in an area. `zoom` is its side as a share of `SIDE`."""

    x: float
    y: float
    zoom: float

    @classmethod
    def within(cls, area: Rect) -> "TableLayout":
        return cls(area.x, area.y, min(area.width, area.height) / SIDE)

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def toward(self, corner: Corner, across: float, down: float) -> Point:
        sign_x, sign_y = _SIGNS[corner]
        return self.x + sign_x * across * self.zoom, self.y + sign_y * down * self.zoom

    def tray(self, corner: Corner) -> Point:
        x, y = self.toward(corner, 250, 334)
        return x, y + 4 * self.zoom

    def prompt(self, corner: Corner) -> Point:
        return self.toward(corner, 482, 420)
