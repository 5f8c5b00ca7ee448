"""Where the desk's parts go. They keep their places all day, round a changing middle."""

from dataclasses import dataclass

from tasksorter.engine.geometry import Rect
from tasksorter.engine.stage import Stage
from tasksorter.ui.props.spot import Spot


@dataclass(frozen=True)
class DeskLayout:
    """`tally` is points times mult, and `purse` is hearts and money. `middle` holds each phase."""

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
    goals=Rect(50, 166, 384, 322),
    today=Rect(62, 506, 360, 124),
    crew=Rect(50, 648, 384, 388),
    score=Rect(1492, 50, 384, 142),
    tally=Rect(1492, 206, 384, 124),
    purse=Rect(1492, 342, 384, 62),
    hours=Rect(1492, 414, 384, 96),
    calendar=Rect(1492, 538, 384, 234),
    tools=Rect(1492, 786, 384, 250),
    tool_columns=3,
    middle=Rect(456, 52, 1010, 980),
    table=Rect.around(960, 524, 1010, 1010),
    friday_table=Rect.around(960, 600, 880, 880),
    boss=Spot(960, 452, 1.08),
    boss_health=Rect(1160, 70, 300, 60),
    reason=Rect.around(960, 1038, 1000, 68),
)
_TALL = DeskLayout(
    goals=Rect(44, 156, 370, 330),
    today=Rect(424, 156, 232, 204),
    crew=Rect(666, 156, 370, 330),
    score=Rect(44, 1400, 370, 126),
    tally=Rect(44, 1534, 370, 108),
    purse=Rect(640, 68, 396, 62),
    hours=Rect(426, 1406, 228, 232),
    calendar=Rect(666, 1414, 370, 224),
    tools=Rect(170, 1648, 740, 118),
    tool_columns=6,
    middle=Rect(44, 500, 992, 886),
    table=Rect.around(540, 972, 930, 930),
    friday_table=Rect.around(540, 1004, 840, 840),
    boss=Spot(540, 830, 0.85),
    boss_health=Rect(424, 374, 232, 56),
    reason=Rect.around(540, 522, 1000, 60),
)


def desk_layout(stage: Stage) -> DeskLayout:
    return stage.pick(_WIDE, _TALL)
