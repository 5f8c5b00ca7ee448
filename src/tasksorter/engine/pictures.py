"""Nodes that draw: a baked sprite with its shadow, and a flat colour."""

from collections.abc import Sequence
from enum import IntEnum
from struct import Struct

from PIL import Image

from tasksorter.engine import art
from tasksorter.engine.atlas import Atlas, Region
from tasksorter.engine.geometry import WHITE, Colour, Point, Rect, clamp
from tasksorter.engine.nodes import Node, Pose, Watched

# One lamp, at the upper left: every shadow falls the same way, however its owner turns.
SHADOW_OFFSET = (9, 11)
SHADOW_COLOUR = (58, 26, 10)
SHADOW_ALPHA = 0.45

# What `sprites.vert` reads: x, y, effect, angle; width, height; the region's uv; colour, to 255.
QUAD = Struct("14f")
QUAD_LAYOUT = "4f 2f 4f 4f", ["in_pos", "in_size", "in_uv", "in_color"]


class Effect(IntEnum):
    """What `sprites.frag` does with a picture's `amount`."""

    NONE = 0
    FLAT = 1  # fades towards a silhouette in the tint
    PIE = 2  # shows this much, clockwise from the top
    WIPE = 3  # shows this much, from the left
    DASHES = 4  # cuts a loop into dashes, moved this far along


_SILHOUETTE = Effect.FLAT + 0.999  # a quad holds its effect and amount in one number


class Drawn(Node):
    """Shows one region. `shadow` is its height above the desk, if it casts one."""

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
        self.quads = b""

    def pack(self, pose: Pose) -> bytes:
        """Sets `quads` for this pose. It runs for every moving picture, so it makes few calls."""
        x, y, angle, scale_x, scale_y, alpha, light = pose
        region, quads = self.region, b""
        if region and alpha > 0:
            left, top, width, height = region.box
            across, down = left + width / 2, top + height / 2
            if across or down:
                x, y = pose.point(across, down)
            shape = angle, width * scale_x, height * scale_y, *region.uv
            alpha = 255 if alpha >= 1 else alpha * 255
            if lift := self.shadow:
                at = x + SHADOW_OFFSET[0] * lift, y + SHADOW_OFFSET[1] * lift, _SILHOUETTE
                quads = QUAD.pack(*at, *shape, *SHADOW_COLOUR, alpha * SHADOW_ALPHA)
            if not self.shadow_only:
                red, green, blue = self.tint
                effect = self.effect + clamp(self.amount) * 0.999 if self.effect else 0.0
                colour = red * light, green * light, blue * light, alpha
                quads += QUAD.pack(x, y, effect, *shape, *colour)
        self.quads = quads
        return quads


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

    def load(self, atlas: Atlas) -> None:
        density = round(atlas.art_density * self.total_size, 2)
        for name in self._names:
            self._regions[name] = atlas.drawing(art.Request(name, density, self._stretch_to))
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
