"""Where the things around the table go, in a wide window and a tall one."""

from dataclasses import dataclass

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.stage import Stage
from tasksorter.ui.props.spot import Spot


@dataclass(frozen=True)
class RoundLayout:
    """`reason` and `trap` are for Practice and Training, `tip` the quota, and `cue` a twist."""

    score: Spot
    combo: Spot
    timer: Spot
    quota: Spot
    companions: Spot
    banner: Spot
    mission: Spot
    reason: Rect
    trap: Rect
    tip: Rect
    cue: Point
    props: tuple[Spot, Spot]


@dataclass(frozen=True)
class TeamLayout:
    """The seats go left, up, down, right on the D-pad. The hero, combo and props make room."""

    seats: tuple[Point, ...]
    letter: Point
    task: Rect  # from the letter
    seal: Point  # likewise
    combo: Spot
    companions: Spot
    props: tuple[Spot, Spot]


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
    mission=Spot(1734, 600, angle=-2),
    reason=Rect(1500, 440, 376, 480),
    trap=Rect(44, 150, 376, 400),
    tip=Rect.around(1420, 434, 330, 150),
    cue=(1420, 436),
    props=(Spot(1730, 890, 1.05, 3), Spot(1492, 790, 0.68, -4)),
)
_TALL_ROUND = RoundLayout(
    score=Spot(220, 270, angle=-3),
    combo=Spot(556, 282, 0.9, 4),
    timer=Spot(890, 226, angle=4),
    quota=Spot(630, 104),
    companions=Spot(200, 1706, 0.6),
    banner=Spot(540, 440, angle=-4),
    mission=Spot(566, 1630, angle=-2),
    reason=Rect(370, 1490, 670, 262),
    trap=Rect(60, 176, 680, 220),
    tip=Rect.around(640, 408, 720, 84),
    cue=(850, 416),
    props=(Spot(900, 1630, 0.85, 3), Spot(966, 1100, 0.56, -4)),
)
_WIDE_TEAM = TeamLayout(
    seats=((136, 706), (328, 706), (136, 970), (328, 970)),
    letter=(240, 410),
    task=Rect.around(0, 0, 340, 170),
    seal=(-140, -56),
    combo=Spot(1686, 570, 0.9, 4),
    companions=Spot(1712, 970, 0.7),
    props=(Spot(240, 410, 0.68, -3), Spot(1480, 790, 0.6, 4)),
)
_TALL_TEAM = TeamLayout(
    seats=((140, 1690), (320, 1690), (500, 1690), (680, 1690)),
    letter=(150, 1476),
    task=Rect(0, -38, 620, 84),
    seal=(0, 0),
    combo=_TALL_ROUND.combo,
    companions=Spot(910, 1706, 0.6),
    props=(Spot(112, 1084, 0.54, 3), _TALL_ROUND.props[1]),
)
_WIDE_FIGHT = FightLayout(
    timer=Spot(226, 396, 0.85, -4),
    companions=Spot(226, 880, 0.95),
    health=Rect(56, 930, 350, 100),
    boss=Spot(1664, 912, 1.4),
    boss_health=Rect(1514, 930, 350, 100),
    wind_up=Spot(1689, 96),
    bubble=Rect(1500, 160, 370, 170),
    trick=Spot(240, 200, angle=-3),
    fallen_lift=0,
    banner=_WIDE_ROUND.banner,
    throw_bow=(0, -300),
)
_TALL_FIGHT = FightLayout(
    timer=Spot(900, 1630, 0.85, 4),
    companions=Spot(200, 1706, 0.6),
    health=Rect(370, 1600, 380, 100),
    boss=Spot(780, 608, 1.44),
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
