"""Where the things around the table go, in a wide window and a tall one."""

from dataclasses import dataclass

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.stage import Stage
from tasksorter.ui.props.spot import Spot


@dataclass(frozen=True)
class RoundLayout:
    score: Spot
    combo: Spot
    timer: Spot
    quota: Spot
    companions: Spot
    banner: Spot
    missions: tuple[Spot, ...]
    reason: Rect
    trap: Rect
    tip: Rect
    cue: Point
    props: tuple[Spot, ...]  # of the place, largest first


@dataclass(frozen=True)
class TeamLayout:
    """The seats go left, up, down, right on the D-pad. The hero makes room for them."""

    seats: tuple[Point, ...]
    letter: Point
    task: Rect  # from the letter
    companions: Spot


@dataclass(frozen=True)
class FightLayout:
    timer: Spot
    companions: Spot
    health: Rect
    boss: Spot
    boss_health: Rect
    wind_up: Spot
    bubble: Rect
    trick: Spot
    fallen_lift: float  # keeps a beaten boss in sight above the trays
    banner: Spot
    throw_bow: Point  # takes a shot at the hero round the card


_WIDE_ROUND = RoundLayout(
    score=Spot(226, 226, angle=-3),
    combo=Spot(194, 404, angle=4),
    timer=Spot(1712, 216, angle=4),
    quota=Spot(1712, 418),
    companions=Spot(226, 936),
    banner=Spot(226, 556, 0.72, -4),
    missions=(Spot(1716, 572, angle=-2), Spot(1722, 748, angle=2), Spot(1712, 924, angle=-1.5)),
    reason=Rect(1500, 440, 376, 480),
    trap=Rect(44, 150, 376, 400),
    tip=Rect.around(1420, 434, 330, 150),
    cue=(1420, 436),
    props=(
        Spot(1464, 826, 0.68, 3),
        Spot(1492, 262, 0.58, -4),
        Spot(452, 830, 0.52, -4),
        Spot(452, 258, 0.52, 5),
    ),
)
_TALL_ROUND = RoundLayout(
    score=Spot(220, 270, angle=-3),
    combo=Spot(556, 282, 0.9, 4),
    timer=Spot(890, 226, angle=4),
    quota=Spot(630, 104),
    companions=Spot(200, 1706, 0.6),
    banner=Spot(540, 440, angle=-4),
    missions=(Spot(530, 1606, angle=-2), Spot(862, 1519, angle=2), Spot(858, 1683, angle=-1.5)),
    reason=Rect(370, 1490, 670, 262),
    trap=Rect(60, 176, 680, 220),
    tip=Rect.around(640, 408, 720, 84),
    cue=(850, 416),
    props=(
        Spot(958, 1060, 0.62, 3),
        Spot(120, 1060, 0.58, -4),
        Spot(966, 820, 0.52, -4),
        Spot(100, 820, 0.52, 4),
    ),
)
_WIDE_TEAM = TeamLayout(
    seats=((134, 712), (318, 712), (134, 962), (318, 962)),
    letter=(440, 606),
    task=Rect(-30, -26, 250, 150),
    companions=Spot(1690, 936),
)
_TALL_TEAM = TeamLayout(
    seats=((140, 1690), (320, 1690), (500, 1690), (680, 1690)),
    letter=(150, 1476),
    task=Rect(0, -38, 620, 84),
    companions=Spot(910, 1706, 0.6),
)
_WIDE_FIGHT = FightLayout(
    timer=Spot(226, 396, 0.85, -4),
    companions=Spot(226, 900),
    health=Rect(56, 930, 350, 100),
    boss=Spot(1622, 940, 1.75),
    boss_health=Rect(1514, 930, 350, 100),
    wind_up=Spot(1734, 894),
    bubble=Rect(1500, 56, 370, 170),
    trick=Spot(240, 200, angle=-3),
    fallen_lift=0,
    banner=_WIDE_ROUND.banner,
    throw_bow=(0, -300),
)
_TALL_FIGHT = FightLayout(
    timer=Spot(900, 1630, 0.85, 4),
    companions=Spot(200, 1706, 0.6),
    health=Rect(370, 1600, 380, 100),
    boss=Spot(740, 660, 1.58),
    boss_health=Rect(60, 156, 380, 100),
    wind_up=Spot(190, 290),
    bubble=Rect(50, 322, 410, 140),
    trick=Spot(560, 1530, angle=-2),
    fallen_lift=110,
    banner=Spot(200, 1496, 0.72, -4),
    throw_bow=(-420, -160),
)


def round_layout(stage: Stage) -> RoundLayout:
    return stage.pick(_WIDE_ROUND, _TALL_ROUND)


def team_layout(stage: Stage) -> TeamLayout:
    return stage.pick(_WIDE_TEAM, _TALL_TEAM)


def fight_layout(stage: Stage) -> FightLayout:
    return stage.pick(_WIDE_FIGHT, _TALL_FIGHT)
