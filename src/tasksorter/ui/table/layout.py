"""The square that the card and trays stay in, in a wide window or a tall one."""

from dataclasses import dataclass

from tasksorter.engine.geometry import Point
from tasksorter.engine.input.events import Action
from tasksorter.engine.stage import Stage
from tasksorter.rules.cards import Box, Corner

SIDE = 1080
TRAY_SIZE = 0.94
TRAY_NAMES = {Box.NOW: "Do Now", Box.LATER: "Do Later", Box.GIVE: "Give Away", Box.DROP: "Drop"}
TRAY_MEANINGS = {
    Box.NOW: "Matters, and cannot wait",
    Box.LATER: "Matters, and can wait",
    Box.GIVE: "Cannot wait, but is someone else's job",
    Box.DROP: "Does not matter, and is not pressing",
}

_SIGNS = dict(zip(Corner, ((-1, -1), (1, -1), (-1, 1), (1, 1)), strict=True))


def corner_of(action: Action) -> Corner:
    return Corner(action.value)


def action_of(corner: Corner) -> Action:
    return Action(corner.value)


@dataclass(frozen=True)
class TableLayout:
    x: float
    y: float

    @classmethod
    def on(cls, stage: Stage) -> "TableLayout":
        return cls(stage.design.x, stage.pick(540, 940))

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def toward(self, corner: Corner, across: float, down: float) -> Point:
        sign_x, sign_y = _SIGNS[corner]
        return self.x + sign_x * across, self.y + sign_y * down

    def tray(self, corner: Corner) -> Point:
        x, y = self.toward(corner, 250, 334)
        return x, y + 4

    def prompt(self, corner: Corner) -> Point:
        return self.toward(corner, 482, 420)
