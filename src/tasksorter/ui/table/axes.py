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


_TAG = Rect.around(0, 0, 168, 46)
_ENDS = (
    _End(message("MATTERS"), {Box.NOW, Box.LATER}, (-4, -462), "hud/axis-matters", (0, 54)),
    _End(message("URGENT"), {Box.NOW, Box.GIVE}, (-394, -6), "hud/axis-urgent", (-98, 0)),
    _End(message("CAN WAIT"), {Box.LATER, Box.DROP}, (396, -6), "hud/axis-waits", (98, -4)),
    _End(message("NOT YOURS"), {Box.GIVE}, (2, 352), "hud/axis-theirs", (0, -52)),
    _End(message("POINTLESS"), {Box.DROP}, (44, 470), "hud/axis-pointless", (-6, -48)),
)


class Axes(Node):
    def __init__(self, look: Look, motion: Motion, at: Point) -> None:
        super().__init__(*at)
        self._motion = motion
        self._tags: list[tuple[_End, Node, Picture]] = []
        for end in _ENDS:
            tag = self.add(Node(*end.at))
            slip = tag.add(paper("chip", _TAG, tint=palette.FADED, shadow=0.4))
            tag.add(Label(tr(end.name), look.label(24), width=_TAG.width - 8, height=32))
            tag.add(Picture(end.picture, *end.picture_at, shadow=0.4))
            self._tags.append((end, tag, slip))

    @property
    def lit(self) -> set[str]:
        return {end.name for end, _, slip in self._tags if slip.tint == palette.YELLOW}

    def explain(self, tray: Box | None) -> None:
        """Lights the two names that make a card belong in this tray."""
        for end, tag, slip in self._tags:
            lit = tray in end.trays
            slip.tint = palette.YELLOW if lit else palette.FADED
            self._motion.to(tag, 0.15, scale=feel.LIT_AXIS_SCALE if lit else 1.0)
