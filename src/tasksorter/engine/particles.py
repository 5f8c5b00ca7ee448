"""Particles that the GPU moves. Python writes one record for every 32, once, when they are born."""

from array import array
from dataclasses import dataclass
from math import ceil

import arcade
from arcade.gl import BufferDescription
from PIL import Image

from tasksorter.engine import art
from tasksorter.engine.geometry import WHITE, Colour, Point, Rect
from tasksorter.engine.programs import load_program, upload

_PER_PUFF = 32
_PUFFS = 1024
_FLOATS_PER_PUFF = 20
_CELL_PIXELS = 72
_CELL_UNITS = 60


@dataclass(frozen=True)
class Burst:
    """Angles are degrees clockwise from the right. Each particle varies from these by chance."""

    sprite: str
    count: int
    size: float = 30
    life: float = 0.7
    speed: float = 600
    direction: float = -90
    arc: float = 360
    gravity: float = 600
    spin: float = 14
    spread: Point = (0, 0)
    colours: tuple[Colour, ...] = (WHITE,)
    alpha: float = 1.0
    loops: bool = False


class Particles:
    def __init__(self, ctx: arcade.ArcadeContext, folder: str) -> None:
        self.now = 0.0
        self._ctx = ctx
        self._cells = art.names_in(folder)
        self._sheet = upload(ctx, _sheet(self._cells))
        self._program = load_program(ctx, "particles.vert", "particles.frag")
        self._program["cells"] = len(self._cells)
        self._buffer = ctx.buffer(reserve=_PUFFS * _FLOATS_PER_PUFF * 4, usage="dynamic")
        names = ["in_area", "in_time", "in_throw", "in_look", "in_colour"]
        layout = BufferDescription(self._buffer, "4f 4f 4f 4f 4f", names, instanced=True)
        self._geometry = ctx.geometry([layout], mode=ctx.TRIANGLES)
        self._deaths: list[float] = []
        self._seed = 0

    def clear(self) -> None:
        self.now = 0.0
        self._deaths.clear()

    def emit(self, burst: Burst, x: float, y: float) -> None:
        puffs = max(len(burst.colours), ceil(burst.count / _PER_PUFF))
        free = [slot for slot, death in enumerate(self._deaths) if death < self.now]
        free += range(len(self._deaths), min(_PUFFS, len(self._deaths) + puffs))
        for puff, slot in zip(range(puffs), free, strict=False):
            self._seed = (self._seed + 1) % 997
            count = (burst.count + puff) // puffs
            red, green, blue = burst.colours[puff % len(burst.colours)]
            record = (
                *(x, y, *burst.spread),
                *(self.now, burst.life, burst.loops, self._seed),
                *(burst.speed, burst.direction, burst.arc, burst.gravity),
                *(burst.size, self._cells.index(burst.sprite), count, burst.spin),
                *(red / 255, green / 255, blue / 255, burst.alpha),
            )
            self._buffer.write(array("f", record), slot * _FLOATS_PER_PUFF * 4)
            self._deaths[slot : slot + 1] = [float("inf") if burst.loops else self.now + burst.life]

    def draw(self, visible: Rect) -> int:
        """Returns the number of draw calls made."""
        while self._deaths and self._deaths[-1] < self.now:
            self._deaths.pop()
        if not self._deaths:
            return 0
        ctx = self._ctx
        self._program["stage"] = visible
        self._program["now"] = self.now
        self._sheet.use(0)
        ctx.enable(ctx.BLEND)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        self._geometry.render(self._program, vertices=6 * _PER_PUFF, instances=len(self._deaths))
        ctx.disable(ctx.BLEND)
        return 1


def _sheet(names: list[str]) -> Image.Image:
    sheet = Image.new("RGBA", (_CELL_PIXELS * len(names), _CELL_PIXELS))
    for cell, name in enumerate(names):
        image = art.load(name, _CELL_PIXELS / _CELL_UNITS).image
        left = cell * _CELL_PIXELS + (_CELL_PIXELS - image.width) // 2
        sheet.paste(image, (left, (_CELL_PIXELS - image.height) // 2))
    return sheet
