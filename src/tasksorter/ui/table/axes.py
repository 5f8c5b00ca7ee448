"""The names on the cross. Matters and Urgent, its two axes, are always there.

The two reasons for a tray light up while it is picked out. The other names show only then.
"""

from typing import NamedTuple

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import message, tr
from tasksorter.rules.cards import Box
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper


class _End(NamedTuple):
    name: str
    trays: set[Box]  # those that it is true of
    at: Point
    picture: str
    picture_at: Point  # from the name
    stays: bool = False


_SIDE = 432
_WIDEST = 204
_UNLIT = 0.85  # of a lit name's size
_ENDS = (
    _End(message("MATTERS"), {Box.NOW, Box.LATER}, (6, -456), "hud/axis-matters", (0, 62), True),
    _End(message("URGENT"), {Box.NOW, Box.GIVE}, (-_SIDE, -2), "hud/axis-urgent", (-62, -52), True),
    _End(message("CAN WAIT"), {Box.LATER, Box.DROP}, (_SIDE, -2), "hud/axis-waits", (62, -50)),
    _End(message("NOT YOURS"), {Box.GIVE}, (-250, 236), "hud/axis-theirs", (134, -8)),
    _End(message("POINTLESS"), {Box.DROP}, (250, 462), "hud/axis-pointless", (-134, -8)),
)


class Axes(Node):
    def __init__(self, look: Look, motion: Motion, at: Point, room: float) -> None:
        """`room` is the distance to the window's side."""
        super().__init__(*at)
        self._motion, self._room = motion, room
        self._tags = [(end, self.add(_Tag(look, end))) for end in _ENDS]

    @property
    def lit(self) -> set[str]:
        return {end.name for end, tag in self._tags if tag.slip.tint == palette.YELLOW}

    def make_way(self, card_x: float) -> None:
        """A dragged card pushes the name at that side along, or out of sight."""
        for end, tag in self._tags:
            x = end.at[0]
            if abs(x) == _SIDE:
                tag.x = x + (round(card_x) if x * card_x > 0 else 0)
                tag.visible = abs(tag.x) + _WIDEST / 2 <= self._room

    def explain(self, tray: Box | None) -> None:
        """Lights the two names that make a card belong in this tray."""
        for end, tag in self._tags:
            lit = tray in end.trays
            tag.slip.tint = palette.YELLOW if lit else palette.FADED
            self._motion.to(tag, 0.08, alpha=float(lit or end.stays), scale=1 if lit else _UNLIT)


class _Tag(Node):
    def __init__(self, look: Look, end: _End) -> None:
        super().__init__(*end.at)
        self.alpha, self.scale = float(end.stays), _UNLIT
        name = Label.within(Rect.around(0, 0, _WIDEST - 26, 56), tr(end.name), look.label(32))
        area = Rect.around(0, 0, name.block.width + 26, max(58, name.block.height + 18))
        self.slip = self.add(paper("chip", area, tint=palette.FADED, shadow=0.4))
        self.add(name)
        self.add(Picture(end.picture, *end.picture_at, shadow=0.4))
