"""Where things lie on the board."""

from dataclasses import dataclass

from tasksorter.engine.geometry import Rect
from tasksorter.engine.stage import Stage


@dataclass(frozen=True)
class BoardLayout:
    clipboard: Rect
    sort: Rect
    tools: tuple[Rect, ...]
    pads: Rect


_WIDE = BoardLayout(
    clipboard=Rect(58, 196, 524, 520),
    sort=Rect(104, 734, 430, 122),
    tools=(*Rect(68, 876, 504, 70).grid(2, 1, 12), Rect(68, 958, 190, 70), Rect(270, 958, 302, 70)),
    pads=Rect(612, 62, 1252, 972),
)
_TALL = BoardLayout(
    clipboard=Rect(52, 196, 590, 450),
    sort=Rect(662, 190, 360, 116),
    tools=tuple(Rect(676, 334, 340, 312).grid(1, 4, 12)),
    pads=Rect(48, 684, 988, 1070),
)


def board_layout(stage: Stage) -> BoardLayout:
    return stage.pick(_WIDE, _TALL)
