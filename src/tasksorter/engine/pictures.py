"""Nodes that draw: a baked sprite with its shadow, and a flat colour."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial

import arcade
from PIL import Image

from tasksorter.engine import art
from tasksorter.engine.atlas import Atlas, Stamp
from tasksorter.engine.geometry import WHITE, Colour, Point, Rect
from tasksorter.engine.nodes import Node, Pose, Watched

# One lamp, at the upper left: every shadow falls the same way, however its owner turns.
SHADOW_OFFSET = (9, 11)
SHADOW_COLOUR = (58, 26, 10)
SHADOW_ALPHA = 0.45


class Effect(IntEnum):
    """What `sprites.frag` does with a picture's `amount`."""

    NONE = 0
    FLAT = 1  # fades towards a silhouette in the tint
    PIE = 2  # shows this much, clockwise from the top
    WIPE = 3  # shows this much, from the left
    DASHES = 4  # cuts a loop into dashes, this far through their march


class Drawn(Node):
    """Shows one stamp. `shadow` is its height above the desk, and None if it never casts one."""

    stamp = Watched[Stamp | None]()
    tint = Watched[Colour]()
    effect = Watched[Effect]()
    amount = Watched[float]()
    shadow = Watched[float | None]()

    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        *,
        angle: float = 0,
        size: float = 1,
        shadow: float | None = None,
        tint: Colour = WHITE,
    ) -> None:
        super().__init__(x, y, angle=angle, size=size)
        self.stamp = None
        self.tint, self.shadow = tint, shadow
        self.effect, self.amount = Effect.NONE, 0.0
        self.shadow_only = False
        self._sprites: list[arcade.Sprite] = []

    def sprites(self) -> Sequence[arcade.Sprite]:
        return self._sprites

    def place(self, pose: Pose) -> None:
        stamp = self.stamp
        if stamp is None:
            return
        if not self._sprites:
            count = (self.shadow is not None) + (not self.shadow_only)
            self._sprites = [arcade.Sprite(stamp.texture) for _ in range(count)]
        x, y = pose.point(stamp.box.x, stamp.box.y)
        alpha = min(pose.alpha, 1.0) * 255
        if self.shadow is not None:
            at = x + SHADOW_OFFSET[0] * self.shadow, y + SHADOW_OFFSET[1] * self.shadow
            colour = (*SHADOW_COLOUR, max(0, int(alpha * SHADOW_ALPHA)) if self.shadow else 0)
            _set(self._sprites[0], stamp, pose, at, colour, Effect.FLAT + 0.999)
        if not self.shadow_only:
            red, green, blue = self.tint
            light = pose.light
            colour = int(red * light), int(green * light), int(blue * light), max(0, int(alpha))
            effect = self.effect + max(0.0, min(self.amount, 1.0)) * 0.999
            _set(self._sprites[-1], stamp, pose, (x, y), colour, effect)


def _set(
    sprite: arcade.Sprite,
    stamp: Stamp,
    pose: Pose,
    at: Point,
    colour: tuple[int, int, int, int],
    effect: float,
) -> None:
    if sprite.color != colour:
        sprite.color = colour
    if not colour[3]:
        return
    if sprite.texture is not stamp.texture:
        sprite.texture = stamp.texture
    sprite.position = at
    sprite.angle = pose.angle
    sprite.size = stamp.box.width * pose.scale_x, stamp.box.height * pose.scale_y
    sprite.depth = effect  # a flat scene has no other use for it


class Picture(Drawn):
    """A baked sprite. Name in `also` any others that it will `show`, so they load with it."""

    def __init__(
        self,
        name: str,
        x: float = 0,
        y: float = 0,
        *,
        angle: float = 0,
        size: float = 1,
        shadow: float | None = None,
        tint: Colour = WHITE,
        stretch_to: Point | None = None,
        also: Sequence[str] = (),
    ) -> None:
        super().__init__(x, y, angle=angle, size=size, shadow=shadow, tint=tint)
        self.name = name
        self._names = (name, *also)
        self._stretch_to = stretch_to
        self._stamps: dict[str, Stamp] = {}

    @property
    def box(self) -> Rect:
        if self._stretch_to:
            return Rect.around(0, 0, *self._stretch_to)
        return art.drawing(self.name).box

    def show(self, name: str) -> None:
        self.name = name
        if self._stamps:
            self.stamp = self._stamps[name]

    def silhouette(self, colour: Colour) -> "Picture":
        self.effect, self.amount, self.tint = Effect.FLAT, 1.0, colour
        return self

    def load(self, atlas: Atlas) -> None:
        density = round(atlas.art_density * self.total_size, 2)
        for name in self._names:
            key = name, density, self._stretch_to
            self._stamps[name] = atlas.shared(key, partial(art.load, *key))
        self.show(self.name)


class Fill(Drawn):
    """A rectangle of flat colour, for dimming what lies under it."""

    def __init__(self, area: Rect, colour: Colour, alpha: float) -> None:
        super().__init__(area.x, area.y, tint=colour)
        self.stretch_x, self.stretch_y, self.alpha = area.width, area.height, alpha

    def load(self, atlas: Atlas) -> None:
        unit = Rect.around(0, 0, 1, 1)
        self.stamp = atlas.shared(
            Fill, lambda: art.Bitmap(Image.new("RGBA", (4, 4), "white"), unit)
        )
