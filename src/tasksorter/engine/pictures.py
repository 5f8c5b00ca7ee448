"""Nodes that draw: a baked sprite with its shadow, and a flat colour."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial

import arcade
from PIL import Image

from tasksorter.engine import art
from tasksorter.engine.atlas import Atlas, Region
from tasksorter.engine.captions import captions_of, lettered
from tasksorter.engine.geometry import WHITE, Colour, Point, Rect, clamp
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
    DASHES = 4  # cuts a loop into dashes, moved this far along


_SILHOUETTE = Effect.FLAT + 0.999


class _Quad(arcade.Sprite):
    """Compares before it sets, since Arcade's setters are the slowest part of a frame."""

    _last: tuple[object, ...] = (None,) * 6

    def put(
        self,
        texture: arcade.Texture,
        at: Point,
        size: Point,
        angle: float,
        colour: tuple[int, int, int, int],
        effect: float,
    ) -> None:
        old_texture, old_at, old_size, old_angle, old_colour, old_effect = self._last
        self._last = texture, at, size, angle, colour, effect
        if colour != old_colour:
            self.color = colour
        if texture is not old_texture:
            self.texture = texture
        if at != old_at:
            self.position = at
        if size != old_size or texture is not old_texture:
            self.size = size
        if angle != old_angle:
            self.angle = angle
        if effect != old_effect:
            self.depth = effect  # a flat scene has no other use for it


class Drawn(Node):
    """Shows one region. `shadow` is its height above the desk, and None if it never casts one."""

    region = Watched[Region | None]()
    tint = Watched[Colour]()
    effect = Watched[Effect]()
    amount = Watched[float]()
    shadow = Watched[float | None]()

    def __init__(self, x: float = 0, y: float = 0, *, angle: float = 0, size: float = 1) -> None:
        super().__init__(x, y, angle=angle, size=size)
        self.region = None
        self.tint, self.shadow = WHITE, None
        self.effect, self.amount = Effect.NONE, 0.0
        self.shadow_only = False
        self._sprites: list[_Quad] = []

    def sprites(self) -> Sequence[arcade.Sprite]:
        return self._sprites

    def apply_pose(self, pose: Pose) -> None:
        region = self.region
        if region is None:
            return
        if not self._sprites:
            count = (self.shadow is not None) + (not self.shadow_only)
            self._sprites = [_Quad(region.texture) for _ in range(count)]
        left, top, width, height = region.box
        x, y = pose.point(left + width / 2, top + height / 2)
        _, _, angle, scale_x, scale_y, alpha, light = pose
        size = width * scale_x, height * scale_y
        alpha = 255 if alpha >= 1 else alpha * 255 if alpha > 0 else 0
        if (lift := self.shadow) is not None:
            at = x + SHADOW_OFFSET[0] * lift, y + SHADOW_OFFSET[1] * lift
            colour = (*SHADOW_COLOUR, int(alpha * SHADOW_ALPHA) if lift else 0)
            self._sprites[0].put(region.texture, at, size, angle, colour, _SILHOUETTE)
        if not self.shadow_only:
            red, green, blue = self.tint
            colour = int(red * light), int(green * light), int(blue * light), int(alpha)
            effect = self.effect + clamp(self.amount) * 0.999 if self.effect else 0.0
            self._sprites[-1].put(region.texture, (x, y), size, angle, colour, effect)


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
        super().__init__(x, y, angle=angle, size=size)
        self.tint, self.shadow = tint, shadow
        self.name = name
        self._names = (name, *also)
        self._stretch_to = stretch_to
        self._regions: dict[str, Region] = {}

    @property
    def box(self) -> Rect:
        if self._stretch_to:
            return Rect.around(0, 0, *self._stretch_to)
        return art.drawing(self.name).box

    def show(self, name: str) -> None:
        self.name = name
        if self._regions:
            self.region = self._regions[name]

    def silhouette(self, colour: Colour) -> "Picture":
        self.effect, self.amount, self.tint = Effect.FLAT, 1.0, colour
        return self

    def requests(self, atlas: Atlas) -> list[art.Request]:
        return [self._request(name, atlas) for name in self._names if not captions_of(name)]

    def _request(self, name: str, atlas: Atlas) -> art.Request:
        return art.Request(name, round(atlas.art_density * self.total_size, 2), self._stretch_to)

    def load(self, atlas: Atlas) -> None:
        for name in self._names:
            request, captions = self._request(name, atlas), captions_of(name)
            self._regions[name] = (
                atlas.shared((request, captions), partial(lettered, request, captions))
                if captions
                else atlas.drawing(request)
            )
        self.show(self.name)


class Fill(Drawn):
    """A rectangle of flat colour, for dimming what lies under it."""

    def __init__(self, area: Rect, colour: Colour, alpha: float) -> None:
        super().__init__(area.x, area.y)
        self.tint = colour
        self.stretch_x, self.stretch_y, self.alpha = area.width, area.height, alpha

    def load(self, atlas: Atlas) -> None:
        unit = Rect.around(0, 0, 1, 1)
        self.region = atlas.shared(
            Fill, lambda: art.Bitmap(Image.new("RGBA", (4, 4), "white"), unit)
        )
