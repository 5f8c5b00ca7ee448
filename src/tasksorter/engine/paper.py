"""A sheet that bends, crumples, burns, cracks and gleams, with all that lies on it."""

from array import array

import arcade
from arcade.gl import Buffer, BufferDescription, Geometry

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import QUAD, QUAD_LAYOUT, SHADOW_OFFSET, Picture
from tasksorter.engine.programs import Uniforms, load_program

Crack = tuple[float, float, float]  # a tap's x and y, and how far its cracks have run

NO_CRACK: Crack = (0, 0, 0)

_COLUMNS, _ROWS = 20, 12
_FLAT, _GRID = (0, 6), (6, 6 * _COLUMNS * _ROWS)  # first index and count: two triangles, or many
_LAMP_TRAVEL = 2.2  # how far the reflection slides as the sheet moves one unit
_LAMP_SWING = 26  # and as it turns one degree


class Paper(Node):
    """A branch that is distorted as one piece of paper, such as a card with its words.

    While it `is_plain` it is drawn like any other branch. Otherwise `PaperRenderer` draws it
    through `paper.vert` and `paper.frag`, which read the attributes listed in `smooth`. They tell
    its quads apart by their order: the shadow that `sheet` must cast, the sheet, and then any ice.
    """

    def __init__(self, sheet: Picture, area: Rect, size: float) -> None:
        super().__init__(size=size)
        self.sheet = self.add(sheet)
        self.half_size = area.width / 2, area.height / 2
        self.now = 0.0  # seconds, for the embers
        self.smooth()

    def smooth(self) -> None:
        """Removes every effect."""
        self.bend: Point = (0, 0)  # the way it curves, up to 1 long
        self.crumple = 0.0
        self.spark = 0.0  # how far the fire has crossed the top edge, from the right
        self.spared = Rect(0, 0, 0, 0)  # what that fire may not burn
        self.ash = 0.0  # how much of the whole sheet has burnt away, words included
        self.cracks = NO_CRACK, NO_CRACK
        self.thaw = 0.0  # the ice parts along the second of the cracks
        self.gleam: float | None = None  # on foil, how far the lamp's reflection has drifted

    @property
    def is_plain(self) -> bool:
        marked = self.crumple or self.spark or self.cracks[0][2] or self.cracks[1][2]
        return not marked and self.bend == (0, 0) and self.gleam is None


class PaperRenderer:
    """Draws a `Paper` in one call. The `Canvas` owns it."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._program = load_program(ctx, "paper.vert", "paper.frag")
        self._uniforms = Uniforms(self._program)
        across = _COLUMNS + 1
        points = [
            (2 * column / _COLUMNS - 1, 2 * row / _ROWS - 1)
            for row in range(_ROWS + 1)
            for column in range(across)
        ]
        cells = (row * across + column for row in range(_ROWS) for column in range(_COLUMNS))
        order = [0, _COLUMNS, _ROWS * across, _COLUMNS, len(points) - 1, _ROWS * across]
        order += [cell + n for cell in cells for n in (0, 1, across, 1, across + 1, across)]
        self._grid = ctx.buffer(data=array("f", (value for point in points for value in point)))
        self._order = ctx.buffer(data=array("I", order))
        self._slots: list[tuple[Buffer, Geometry]] = []

    def begin(self, stage: Rect) -> None:
        """Call it each frame. Drivers finish compiling at the first draw, so that is made early."""
        self._uniforms.set(stage=stage)
        if not self._slots:
            self.load(0, bytes(QUAD.size))
            self._slots[0][1].render(self._program, vertices=_FLAT[1])

    def load(self, slot: int, quads: bytes) -> None:
        """Each paper in a frame has a buffer of its own, in a slot numbered from 0."""
        if slot == len(self._slots):
            self._slots.append(self._make_slot())
        buffer, _ = self._slots[slot]
        if buffer.size != len(quads):
            buffer.orphan(size=len(quads))
        buffer.write(quads)

    def draw(self, slot: int, paper: Paper) -> None:
        pose, spared, lift = paper.last_pose, paper.spared, paper.sheet.shadow or 0
        assert pose
        lamp = _LAMP_SWING * pose.angle - _LAMP_TRAVEL * (paper.x + paper.y)
        self._uniforms.set(
            pose=pose[:3],
            scale=(pose.scale_x, pose.scale_y),
            half_size=paper.half_size,
            shadow_offset=(SHADOW_OFFSET[0] * lift, SHADOW_OFFSET[1] * lift),
            bend=paper.bend,
            crumple=paper.crumple,
            now=paper.now,
            fire=(paper.spark, paper.ash),
            spared=(spared.left, spared.top, spared.right, spared.bottom),
            cracks=(*paper.cracks[0], *paper.cracks[1]),
            thaw=paper.thaw,
            foil=(0, 0) if paper.gleam is None else (1, lamp + paper.gleam),
        )
        buffer, geometry = self._slots[slot]
        first, count = _GRID if paper.crumple or paper.bend != (0, 0) else _FLAT
        geometry.render(
            self._program, first=first, vertices=count, instances=buffer.size // QUAD.size
        )

    def _make_slot(self) -> tuple[Buffer, Geometry]:
        buffer = self._ctx.buffer(reserve=QUAD.size, usage="stream")
        layouts = [
            BufferDescription(self._grid, "2f", ["in_grid"]),
            BufferDescription(buffer, *QUAD_LAYOUT, instanced=True),
        ]
        return buffer, self._ctx.geometry(layouts, self._order, self._ctx.TRIANGLES)
