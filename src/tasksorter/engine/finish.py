"""The last pass over a frame, in `finish.frag`."""

from dataclasses import dataclass

import arcade
from arcade.gl import Geometry, Texture2D

from tasksorter.engine.geometry import Point
from tasksorter.engine.programs import load_program
from tasksorter.engine.stage import Stage


@dataclass
class Grading:
    """Whole-screen effects. At these defaults the pass is skipped."""

    wash: float = 0.0
    flash: float = 0.0
    freeze: float = 0.0
    zoom: float = 1.0
    focus: Point = (0.0, 0.0)
    shake: Point = (0.0, 0.0)

    @property
    def active(self) -> bool:
        return any((self.wash, self.flash, self.freeze, self.zoom != 1, *self.shake))


class Finish:
    def __init__(self, ctx: arcade.ArcadeContext, quad: Geometry) -> None:
        self._quad = quad
        self._program = load_program(ctx, "screen.vert", "finish.frag")

    def draw(self, scene: Texture2D, stage: Stage, grading: Grading, wipe: float) -> None:
        program = self._program
        program["stage_size"] = stage.visible.width, stage.visible.height
        program["focus"] = stage.to_window(*grading.focus)
        program["shake"] = grading.shake
        program["zoom"] = grading.zoom
        program["freeze"] = grading.freeze
        program["wash"] = grading.wash
        program["flash"] = grading.flash
        program["wipe"] = wipe
        scene.use(0)
        self._quad.render(program)
