"""Where the desk's parts go. They keep their places all day, round a changing middle."""

from dataclasses import dataclass

from tasksorter.engine.geometry import Rect
from tasksorter.engine.stage import Stage
from tasksorter.ui.props.spot import Spot


@dataclass(frozen=True)
class DeskLayout:
    goals: Rect
    today: Rect
    crew: Rect
    score: Rect
    tally: Rect
    purse: Rect
    hours: Rect
    calendar: Rect
    tools: Rect
    tool_columns: int
    middle: Rect
    table: Rect
    friday_table: Rect
    boss: Spot
    boss_health: Rect
    reason: Rect


_WIDE = DeskLayout(
    goals=Rect(50, 166, 380, 352),
    today=Rect(50, 532, 380, 144),
    crew=Rect(50, 690, 380, 346),
    score=Rect(1492, 52, 384, 150),
    tally=Rect(1492, 208, 384, 96),
    purse=Rect(1492, 314, 384, 62),
    hours=Rect(1492, 386, 384, 100),
    calendar=Rect(1492, 500, 384, 250),
    tools=Rect(1492, 768, 384, 264),
    tool_columns=3,
    middle=Rect(456, 52, 1010, 980),
    table=Rect.around(960, 540, 1040, 1040),
    friday_table=Rect.around(960, 630, 900, 900),
    boss=Spot(960, 480, 1.1),
    boss_health=Rect(1160, 70, 300, 60),
    reason=Rect.around(960, 1038, 1000, 68),
)
_TALL = DeskLayout(
    goals=Rect(44, 156, 370, 330),
    today=Rect(424, 156, 232, 204),
    crew=Rect(666, 156, 370, 330),
    score=Rect(44, 1400, 340, 140),
    tally=Rect(44, 1544, 340, 90),
    purse=Rect(640, 68, 396, 62),
    hours=Rect(394, 1400, 270, 230),
    calendar=Rect(674, 1400, 362, 232),
    tools=Rect(150, 1640, 780, 124),
    tool_columns=6,
    middle=Rect(44, 496, 992, 894),
    table=Rect.around(540, 944, 940, 940),
    friday_table=Rect.around(540, 990, 850, 850),
    boss=Spot(540, 790, 0.85),
    boss_health=Rect(424, 374, 232, 56),
    reason=Rect.around(540, 1366, 1000, 68),
)


def desk_layout(stage: Stage) -> DeskLayout:
    return stage.pick(_WIDE, _TALL)
