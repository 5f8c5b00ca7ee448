"""A step's tile: a picture with a caption, moved by a spring."""

from dataclasses import replace
from math import sin

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import Motion, arc, wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.springs import LeaningSpring
from tasksorter.engine.typesetting import fit
from tasksorter.rules.relay.jobs import Step
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.jobs import step_sprite
from tasksorter.ui.props.papers import fitted
from tasksorter.ui.wording import job_text
from tasksorter.views.relay.props import trade_icon
from tasksorter.views.relay.run import feel

_PICTURE_SHAPE = 170 / 196
_LEAST_CAPTION = 74


class TileFace(Node):
    """What a tile looks like. The picture shrinks to make room for a long caption."""

    def __init__(self, look: Look, step: Step, area: Rect, *, angle: float = 0) -> None:
        super().__init__(area.x, area.y, angle=angle)
        size = area.width, area.height
        self.card = self.add(Picture("relay/tile", stretch_to=size, shadow=feel.RESTING_SHADOW))
        inside = Rect.around(0, 0, *size).trimmed(left=11, top=13, right=11, bottom=11)
        title, style = job_text(step.title), look.hand(29)
        smallest = replace(style, size=style.smallest)
        needed = fit(title, smallest, inside.width, max_lines=5).height + 4
        height = min(inside.width * _PICTURE_SHAPE, inside.height - max(_LEAST_CAPTION, needed))
        self.add(fitted(step_sprite(step), inside.trimmed(bottom=inside.height - height)))
        self.add(trade_icon(step, inside.left + 16, inside.top + 16, size=0.78))
        room = inside.trimmed(top=height + 2)
        caption = Label.within(room.trimmed(left=6, right=6), title, style)
        cramped = caption.block.clipped or caption.block.breaks_a_word
        self.add(Label.within(room, title, style) if cramped else caption)


class Tile(Node):
    def __init__(self, look: Look, motion: Motion, step: Step, area: Rect) -> None:
        super().__init__(area.x, area.y)
        self.step = step
        self._motion, self._calm = motion, look.calm
        self._origin = area.centre
        self._spring = LeaningSpring(feel.TILE_SPRING)
        self._stance, self.side = self.add(Node()), 0
        self._body = self._stance.add(Node(angle=1.3 * sin(sum(map(ord, step.id)))))
        box = Rect.around(0, 0, area.width, area.height)
        rim = box.width + 20, box.height + 20
        self._rim = self._body.add(Picture("paper/chip", stretch_to=rim, tint=palette.RED))
        self._card = self._body.add(TileFace(look, step, box)).card
        self._cross = self._body.add(Node(box.right - 26, box.top + 30))
        self._cross.add(Picture("relay/number", shadow=0.3))
        self._cross.add(Picture("icons/cross", size=0.66))
        self._cone = self._body.add(Picture("relay/cone", box.right - 26, box.top + 34, size=0.42))
        self._lifted = False
        self.flag(at_fault=False, affected=False)
        motion.each_frame(self._follow)

    def send(self, to: Point, *, lifted: bool = False) -> None:
        target = to[0] - self._origin[0], to[1] - self._origin[1]
        if target != self._spring.target:
            self._spring.target = target
            self.raise_to_top()
        if lifted != self._lifted:
            self._lifted = lifted
            self._motion.to(self, 0.14, scale=feel.LIFTED_SCALE if lifted else 1.0)
            shadow = feel.LIFTED_SHADOW if lifted else feel.RESTING_SHADOW
            self._motion.to(self._card, 0.14, shadow=shadow)

    def hover(self, hovered: bool) -> None:
        self._motion.to(self._body, 0.1, scale=feel.HOVER_SCALE if hovered else 1.0)

    def lean(self, side: int) -> None:
        """Leans left (-1) or right (1) to open a gap, or stands straight (0)."""
        if side != self.side:
            self.side = side
            self._motion.to(self._stance, 0.12, x=side * feel.PARTING, angle=side * 2)

    def flag(self, *, at_fault: bool, affected: bool) -> None:
        self.at_fault = self._rim.visible = self._cross.visible = at_fault
        self._cone.visible = affected and not at_fault
        self._card.tint = palette.NOTE_PINK if at_fault else palette.WHITE

    def snap(self) -> None:
        """Squashes the tile for a moment as it lands."""

        def step(t: float) -> None:
            self.stretch_x, self.stretch_y = 1 + 0.05 * arc(t), 1 - 0.06 * arc(t)

        self._motion.run(0.16, step, key=(self, "snap"), delay=0.08)

    def shake(self) -> None:
        self._motion.appear(self._cross)
        if not self._calm:
            body, key = self._body, (self, "shake")
            self._motion.run(feel.SHAKE, lambda t: setattr(body, "x", 14 * wobble(t, 5)), key=key)

    def hop(self, delay: float) -> None:
        self._card.tint = palette.NOTE_GREEN
        self._motion.run(0.24, lambda t: setattr(self._body, "y", -40 * arc(t)), delay=delay)

    def _follow(self, seconds: float) -> None:
        if self._spring.update(seconds):
            x, y = self._spring.position
            self.move_to(self._origin[0] + x, self._origin[1] + y)
            self.angle = self._spring.angle
