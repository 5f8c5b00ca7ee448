"""Where everything goes on the board, for any number of steps."""

from dataclasses import dataclass

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.stage import Stage
from tasksorter.ui.props.spot import Spot

_WIDEST_PITCH = 300
_TILE_SHAPE = 0.9  # a tile's greatest width, as a share of its height
_BANK_RIM = 26


@dataclass(frozen=True)
class Layout:
    clipboard: Rect
    change_note: Rect
    chain: Point
    penalties: Point
    stopwatch: Spot
    tarp: Rect
    path: Rect  # holds the slots
    bank: Rect
    most_in_a_row: int
    tile_height: float
    step_card: Rect
    all_steps: Rect
    reset: Rect
    activate: Rect
    failing: Rect  # the building that has gone wrong, in the bank
    briefing: Rect  # this and the rest are on the tarp
    start: Rect
    back: Rect
    hero: Spot
    building: Rect
    steps: Rect  # their pictures, beside the building
    success: Spot

    def slots(self, count: int) -> list[Rect]:
        return self._cells(self.path, count)

    def homes(self, count: int) -> list[Rect]:
        return self._cells(self.bank.grown(-_BANK_RIM), count)

    def steps_run(self, count: int) -> list[Rect]:
        short, long = (2, 3) if count <= 6 else (3, 4)
        across = self.steps.width > self.steps.height
        return self.steps.grid(long, short) if across else self.steps.grid(short, long)

    def _cells(self, area: Rect, count: int) -> list[Rect]:
        """Row by row from the left. The path and the bank share their columns."""
        rows = 1 if count <= self.most_in_a_row else 2
        columns = -(-count // rows)
        pitch = min(_WIDEST_PITCH, (self.bank.width - 2 * _BANK_RIM) / columns)
        width = round(min(pitch - 4, self.tile_height * _TILE_SHAPE))
        bands = area.grid(1, rows)
        return [
            Rect.around(
                area.x + (index % columns - (columns - 1) / 2) * pitch,
                bands[index // columns].y,
                width,
                self.tile_height,
            )
            for index in range(count)
        ]


_WIDE = Layout(
    clipboard=Rect(330, 42, 800, 236),
    change_note=Rect.around(1400, 116, 400, 140),
    chain=(1298, 238),
    penalties=(1514, 238),
    stopwatch=Spot(1750, 180, 0.82, 4),
    tarp=Rect(34, 292, 1852, 760),
    path=Rect(44, 346, 1832, 250),
    bank=Rect(44, 606, 1832, 304),
    most_in_a_row=11,
    tile_height=250,
    step_card=Rect(60, 922, 900, 118),
    all_steps=Rect.around(1090, 982, 220, 88),
    reset=Rect.around(1306, 982, 180, 88),
    activate=Rect.around(1636, 980, 450, 124),
    failing=Rect.around(1630, 756, 410, 280),
    briefing=Rect(540, 372, 1230, 450),
    start=Rect.around(1490, 922, 500, 156),
    back=Rect.around(1060, 926, 250, 96),
    hero=Spot(300, 970, 1.25),
    building=Rect.around(940, 606, 750, 512),
    steps=Rect(1360, 354, 460, 506),
    success=Spot(1180, 938, 0.86, -1),
)
_TALL = Layout(
    clipboard=Rect(76, 222, 716, 226),
    change_note=Rect.around(924, 380, 236, 140),
    chain=(400, 146),
    penalties=(622, 146),
    stopwatch=Spot(916, 184, 0.82, 4),
    tarp=Rect(26, 458, 1028, 1316),
    path=Rect(36, 482, 1008, 536),
    bank=Rect(36, 1008, 1008, 510),
    most_in_a_row=3,
    tile_height=224,
    step_card=Rect(50, 1528, 980, 116),
    all_steps=Rect.around(166, 1708, 220, 88),
    reset=Rect.around(394, 1708, 200, 88),
    activate=Rect.around(770, 1708, 480, 116),
    failing=Rect.around(540, 1378, 380, 258),
    briefing=Rect(100, 550, 880, 770),
    start=Rect.around(730, 1460, 480, 160),
    back=Rect.around(730, 1636, 280, 96),
    hero=Spot(260, 1716, 0.9),
    building=Rect.around(540, 836, 900, 614),
    steps=Rect(430, 1276, 550, 420),
    success=Spot(540, 1196, 0.7, -2),
)


def board_layout(stage: Stage) -> Layout:
    return stage.pick(_WIDE, _TALL)
