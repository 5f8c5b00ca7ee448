"""Covers one view and uncovers the next, in `wipe.frag`."""

from dataclasses import dataclass
from enum import IntEnum

import arcade
from arcade.gl import Geometry, Program

from tasksorter.engine.geometry import Rect
from tasksorter.engine.programs import load_program
from tasksorter.engine.stage import WIDE, Stage
from tasksorter.systems.shader_compiler import release_shader_compiler


class Wipe(IntEnum):
    """The shader's `STYLE`."""

    PAGE = 0  # a torn page is drawn across
    FOLDER_OPENS = 1  # a folder grows from the spot, and its cover falls open
    FOLDER_SHUTS = 2  # the same, backwards
    RINGS = 3  # rings in the trays' colours close on the spot, and open from it
    JAWS = 4  # two jagged halves clash
    FADE = 5


@dataclass(frozen=True)
class Passage:
    """One change of view: its wipe, and the area where that starts or ends."""

    wipe: Wipe = Wipe.PAGE
    spot: Rect = WIDE


class Wipes:
    """Each has its own program, since a software renderer pays for every branch of a shader."""

    def __init__(self, ctx: arcade.ArcadeContext, quad: Geometry) -> None:
        self._ctx, self._quad = ctx, quad
        self._programs: dict[Wipe, Program] = {}

    def draw(self, passage: Passage, progress: float, stage: Stage) -> None:
        """From 0 to 1 it covers the frame, and from 1 to 2 uncovers it. Blending must be on."""
        wipe, spot, visible = passage.wipe, passage.spot, stage.visible
        if wipe not in self._programs:
            style = {"STYLE": str(wipe.value)}
            self._programs[wipe] = load_program(
                self._ctx, "screen.vert", "wipe.frag", defines=style
            )
            release_shader_compiler(self._ctx)
        program = self._programs[wipe]
        program["wipe"] = progress
        # A style that has no use for one of these is compiled without it.
        program.set_uniform_safe("stage_size", (visible.width, visible.height))
        program.set_uniform_safe("spot", (spot.x - visible.left, spot.y - visible.top))
        program.set_uniform_safe("spot_half_size", (spot.width / 2, spot.height / 2))
        self._quad.render(program)
