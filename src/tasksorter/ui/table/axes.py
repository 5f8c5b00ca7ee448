"""The names at the ends of the cross: what matters is above, and what is urgent is to the left."""

from typing import NamedTuple

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import message, tr
from tasksorter.rules.cards import Box
from tasksorter.ui import feel, palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper


class _End(NamedTuple):
    name: str
    trays: set[Box]  # those that it is true of
    at: Point
    picture: str
    picture_at: Point  # from the name
    room: tuple[int, int] = (160, 32)  # for the name
    points: int = 0  # to its one tray: -1 is left, and 1 is right


_SIDE = 432
_WIDEST = 200
_ENDS = (
    _End(
        message("MATTERS"),
        {Box.NOW, Box.LATER},
        (-4, -462),
        "hud/axis-matters",
        (0, 54),
        (_WIDEST, 32),
    ),
    _End(message("URGENT"), {Box.NOW, Box.GIVE}, (-_SIDE, -2), "hud/axis-urgent", (-56, -44)),
    _End(message("CAN WAIT"), {Box.LATER, Box.DROP}, (_SIDE, -2), "hud/axis-waits", (62, -42)),
    _End(message("NOT YOURS"), {Box.GIVE}, (28, 326), "hud/axis-theirs", (0, -64), (124, 64), -1),
    _End(message("POINTLESS"), {Box.DROP}, (40, 470), "hud/axis-pointless", (0, -50), (180, 32), 1),
)


class Axes(Node):
    def __init__(self, look: Look, motion: Motion, at: Point, room: float) -> None:
        """`room` is the distance to the window's side."""
        super().__init__(*at)
        self._motion, self._room = motion, room
        self._tags: list[tuple[_End, Node, Picture]] = []
        for end in _ENDS:
            tag = self.add(Node(*end.at))
            (width, height), sign = end.room, 22 * end.points
            name = Label.within(
                Rect.around(-sign / 2, 0, width, height), tr(end.name), look.label(24)
            )
            area = Rect.around(0, 0, name.block.width + 24 + abs(sign), height + 14)
            slip = tag.add(paper("chip", area, tint=palette.FADED, shadow=0.4))
            tag.add(name)
            if end.points:
                arrow = "icons/right" if end.points > 0 else "icons/left"
                tag.add(Picture(arrow, end.points * (area.right - 20), 0, size=0.5))
            picture = tag.add(Picture(end.picture, *end.picture_at, shadow=0.4))
            if end.at[0] == -_SIDE and room > _SIDE + _WIDEST:  # beside it, clear of the combo
                picture.move_to(area.left - 38, -2)
            self._tags.append((end, tag, slip))

    @property
    def lit(self) -> set[str]:
        return {end.name for end, _, slip in self._tags if slip.tint == palette.YELLOW}

    def make_way(self, card_x: float) -> None:
        """A dragged card pushes the name at that side along, or out of sight."""
        for end, tag, _ in self._tags:
            x = end.at[0]
            if abs(x) == _SIDE:
                tag.x = x + (round(card_x) if x * card_x > 0 else 0)
                tag.visible = abs(tag.x) + _WIDEST / 2 <= self._room

    def explain(self, tray: Box | None) -> None:
        """Lights the two names that make a card belong in this tray."""
        for end, tag, slip in self._tags:
            lit = tray in end.trays
            slip.tint = palette.YELLOW if lit else palette.FADED
            self._motion.to(tag, 0.15, scale=feel.LIT_AXIS_SCALE if lit else 1.0)
