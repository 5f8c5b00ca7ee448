"""Particles that the GPU moves. Python writes a burst once, when it starts."""

from array import array
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

import arcade
from arcade.gl import BufferDescription
from PIL import Image

from tasksorter.engine import art
from tasksorter.engine.geometry import WHITE, Colour, Point, Rect
from tasksorter.engine.programs import Uniforms, load_program, upload

_PER_PUFF = 32  # a puff is a batch of particles that share one record in the buffer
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


class _Span(NamedTuple):
    """The puffs in the buffer that one burst holds."""

    start: int
    end: int
    death: float


class Particles:
    def __init__(self, ctx: arcade.ArcadeContext, folder: str) -> None:
        self.now = 0.0
        self._cells = art.names_in(folder)
        self._sheet = upload(ctx, _sheet(self._cells))
        self._program = load_program(ctx, "particles.vert", "particles.frag")
        self._uniforms = Uniforms(self._program)
        self._uniforms.set(cells=len(self._cells))
        self._buffer = ctx.buffer(reserve=_PUFFS * _FLOATS_PER_PUFF * 4, usage="dynamic")
        names = ["in_area", "in_time", "in_throw", "in_look", "in_colour"]
        layout = BufferDescription(self._buffer, "4f 4f 4f 4f 4f", names, instanced=True)
        self._geometry = ctx.geometry([layout], mode=ctx.TRIANGLES)
        self._spans: list[_Span] = []
        self._seed = 0

    def clear(self) -> None:
        self.now = 0.0
        self._spans.clear()

    def emit(self, burst: Burst, x: float, y: float) -> None:
        """A burst that finds no room is left out."""
        records = self._records(burst, x, y)
        puffs = len(records) // _FLOATS_PER_PUFF
        self._spans = [span for span in self._spans if span.death >= self.now]
        ends = [0, *(span.end for span in self._spans)]
        starts = [*(span.start for span in self._spans), _PUFFS]
        for index, (free, taken) in enumerate(zip(ends, starts, strict=True)):
            if taken - free >= puffs:
                death = inf if burst.loops else self.now + burst.life
                self._spans.insert(index, _Span(free, free + puffs, death))
                self._buffer.write(records, free * _FLOATS_PER_PUFF * records.itemsize)
                return

    def _records(self, burst: Burst, x: float, y: float) -> "array[float]":
        self._seed = (self._seed + 1) % 97
        cell, records = self._cells.index(burst.sprite), array("f")
        for number, (red, green, blue) in enumerate(burst.colours):
            whole, rest = divmod((burst.count + number) // len(burst.colours), _PER_PUFF)
            for puffs, count in ((whole, _PER_PUFF), (min(1, rest), rest)):
                record = (
                    *(x, y, *burst.spread),
                    *(self.now, burst.life, burst.loops, self._seed),
                    *(burst.speed, burst.direction, burst.arc, burst.gravity),
                    *(burst.size, cell, count, burst.spin),
                    *(red / 255, green / 255, blue / 255, burst.alpha),
                )
                records += array("f", record) * puffs
        return records

    def draw(self, visible: Rect) -> None:
        while self._spans and self._spans[-1].death < self.now:
            self._spans.pop()
        if not self._spans:
            return
        self._uniforms.set(stage=visible, now=self.now)
        self._sheet.use(0)
        self._geometry.render(self._program, vertices=6 * _PER_PUFF, instances=self._spans[-1].end)


def _sheet(names: list[str]) -> Image.Image:
    sheet = Image.new("RGBA", (_CELL_PIXELS * len(names), _CELL_PIXELS))
    for cell, name in enumerate(names):
        image = art.load(name, _CELL_PIXELS / _CELL_UNITS).image
        left = cell * _CELL_PIXELS + (_CELL_PIXELS - image.width) // 2
        sheet.paste(image, (left, (_CELL_PIXELS - image.height) // 2))
    return sheet
