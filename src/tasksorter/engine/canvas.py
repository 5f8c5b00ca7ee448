"""Draws a frame: backdrop, scene, particles, overlay, and any wipe or finishing pass."""

import arcade
from arcade.gl import Framebuffer
from arcade.gl.geometry import quad_2d_fs
from PIL import Image

from tasksorter.engine.atlas import atlas_for
from tasksorter.engine.backdrop import Backdrop
from tasksorter.engine.finish import Finish, Grading
from tasksorter.engine.layer import Layer
from tasksorter.engine.paper import PaperRenderer
from tasksorter.engine.particles import Particles
from tasksorter.engine.programs import Uniforms, load_program, render_target
from tasksorter.engine.stage import Stage
from tasksorter.engine.wipes import Passage, Wipes
from tasksorter.systems.shader_compiler import release_shader_compiler


class Canvas:
    """Everything that is drawn in the window. There is one for the life of the window.

    Screens add nodes to its two layers, `scene` and `overlay`. `clear` replaces both, so do not
    keep either from one view to the next.
    """

    def __init__(self, window: arcade.Window, particle_folder: str) -> None:
        self._window = window
        self._ctx = ctx = window.ctx
        self._program = load_program(ctx, "sprites.vert", "sprites.frag", "sprites.geom")
        self._uniforms = Uniforms(self._program)
        self._paper_renderer = PaperRenderer(ctx)
        self._offscreen: Framebuffer | None = None
        quad = quad_2d_fs()
        self._finish = Finish(ctx, quad)
        self.backdrop = Backdrop(ctx, quad)
        self.particles = Particles(ctx, particle_folder)
        self._wipes = Wipes(ctx, quad)
        release_shader_compiler(ctx)
        self.wipe, self.passage = 0.0, Passage()  # `wipe` is its progress, from 0 to 2
        self.loading = False  # the layers are left alone, since their images are not all there
        self.resolution = 1.0  # the share of the window's width and height that is really drawn
        self.pixels: tuple[int, int] = window.get_framebuffer_size()
        self.stage = Stage.fitted(*self.pixels)
        self.atlas = atlas_for(ctx, self.stage.pixels_per_unit)
        self._reset()

    def resize(self) -> bool:
        """Fits the stage to the window. Returns whether the size has changed."""
        pixels = self._window.get_framebuffer_size()
        if pixels == self.pixels:
            return False
        self.pixels, self.stage = pixels, Stage.fitted(*pixels)
        return True

    def clear(self) -> None:
        """Drop every node, particle and effect."""
        for node in (*self.scene.root.walk(), *self.overlay.root.walk()):
            node.layer = None  # or an old label might paint a region that a new one now has
        self.atlas = atlas_for(self._ctx, self.stage.pixels_per_unit)
        self.atlas.begin_visit()
        self._reset()

    def _reset(self) -> None:
        self.scene = Layer(self.atlas, self._program, self._paper_renderer)
        self.overlay = Layer(self.atlas, self._program, self._paper_renderer)
        self.grading = Grading()
        self.particles.clear()

    def settle(self) -> None:
        """Uploads every image that is waiting, and applies the nodes' changes."""
        self.atlas.upload()
        self.scene.settle()
        self.overlay.settle()

    def draw(self) -> None:
        if not self.loading:
            self.settle()
        ctx, screen = self._ctx, self._ctx.screen
        width, height = (max(1, round(side * self.resolution)) for side in self.pixels)
        finishing = self.grading.active or self.resolution < 1
        target = self._offscreen_target((width, height)) if finishing else screen
        if screen.viewport != (viewport := (0, 0, *self._window.get_size())):
            screen.viewport = viewport
        target.use()
        self.backdrop.draw((width, height), self.stage, self.atlas.art_density, self.grading.wash)
        ctx.enable(ctx.BLEND)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA  # every texture is premultiplied
        if not self.loading:
            self._draw_layers()
        if self.wipe > 0:
            self._wipes.draw(self.passage, self.wipe, self.stage)
        ctx.disable(ctx.BLEND)
        if finishing:
            screen.use()
            self._finish.draw(target.color_attachments[0], self.stage, self.grading)

    def _draw_layers(self) -> None:
        self._uniforms.set(stage=self.stage.visible)
        self._paper_renderer.begin(self.stage.visible)
        self.scene.draw()
        self.particles.draw(self.stage.visible)
        self.overlay.draw()

    def screenshot(self) -> Image.Image:
        self.draw()
        data = self._ctx.screen.read(viewport=(0, 0, *self.pixels), components=4)
        image = Image.frombytes("RGBA", self.pixels, data).convert("RGB")
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def _offscreen_target(self, size: tuple[int, int]) -> Framebuffer:
        if self._offscreen is None or self._offscreen.size != size:
            self._offscreen = render_target(self._ctx, size, self._ctx.LINEAR)
        return self._offscreen
