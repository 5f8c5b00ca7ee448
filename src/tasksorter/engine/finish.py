"""The last pass over a frame, in `finish.frag`."""

from dataclasses import dataclass

import arcade
from arcade.gl import Geometry, Texture2D

from tasksorter.engine.geometry import Point
from tasksorter.engine.programs import Uniforms, load_program
from tasksorter.engine.stage import Stage


@dataclass
class Grading:
    """Whole-screen effects. At these defaults the pass is skipped."""

    wash: float = 0.0  # the red tint of a rush; the backdrop draws it, with no extra pass
    flash: float = 0.0
    freeze: float = 0.0
    zoom: float = 1.0
    focus: Point = (0.0, 0.0)
    shake: Point = (0.0, 0.0)

    @property
    def active(self) -> bool:
        return any((self.flash, self.freeze, self.zoom != 1, *self.shake))


class Finish:
    def __init__(self, ctx: arcade.ArcadeContext, quad: Geometry) -> None:
        self._quad = quad
        self._program = load_program(ctx, "screen.vert", "finish.frag")
        self._copy = load_program(ctx, "screen.vert", "copy.frag")
        self._uniforms = Uniforms(self._program)

    def draw(self, scene: Texture2D, stage: Stage, grading: Grading) -> None:
        scene.use(0)
        if not grading.active:  # only scaling up, which in software is a third the cost
            self._quad.render(self._copy)
            return
        self._uniforms.set(
            stage_size=(stage.visible.width, stage.visible.height),
            focus=stage.to_window(*grading.focus),
            shake=grading.shake,
            zoom=grading.zoom,
            freeze=grading.freeze,
            flash=grading.flash,
        )
        self._quad.render(self._program)
