"""The background, painted once for each size of window and then only copied."""

import arcade
from arcade.gl import Framebuffer, Geometry, Texture2D

from tasksorter.engine import art
from tasksorter.engine.programs import Uniforms, load_program, render_target, upload
from tasksorter.engine.stage import Stage

_DENSITIES = (0.5, 1.0, 2.0)  # these large drawings are quick to halve, and slow to scale otherwise


class Backdrop:
    """Drawn from two sprites: `<name>-tile`, which repeats, and the nine-slice `<name>-frame`."""

    def __init__(self, ctx: arcade.ArcadeContext, quad: Geometry) -> None:
        self.name = ""
        self._ctx = ctx
        self._quad = quad
        self._program = load_program(ctx, "screen.vert", "backdrop.frag")
        self._program["frame"] = 1
        self._copy = load_program(ctx, "screen.vert", "copy.frag")
        self._wash = load_program(ctx, "screen.vert", "wash.frag")
        self._wash_uniforms = Uniforms(self._wash)
        self._textures: list[Texture2D] = []  # the surface and the frame
        self._loaded: tuple[str, float] | None = None
        self._painted: tuple[str, Stage, tuple[int, int]] | None = None
        self._picture: Framebuffer | None = None

    def draw(self, size: tuple[int, int], stage: Stage, density: float, wash: float) -> None:
        if self._picture is None or self._painted != (self.name, stage, size):
            self._picture = self._paint(size, stage, density)
        self._picture.color_attachments[0].use(0)
        if wash:
            self._wash_uniforms.set(wash=wash)
        self._quad.render(self._wash if wash else self._copy)

    def _paint(self, size: tuple[int, int], stage: Stage, density: float) -> Framebuffer:
        density = next(step for step in _DENSITIES if step >= density)
        if self._loaded != (self.name, density):
            self._load(density)
        ctx = self._ctx
        picture = render_target(ctx, size, ctx.NEAREST)
        self._program["stage_size"] = stage.visible.width, stage.visible.height
        for unit, texture in enumerate(self._textures):
            texture.use(unit)
        with picture.activate():
            ctx.disable(ctx.BLEND)
            self._quad.render(self._program)
        self._painted = self.name, stage, size
        return picture

    def _load(self, density: float) -> None:
        self._picture, self._textures = None, []
        self._ctx.gc()  # frees the old textures before the new ones are decoded
        frame = art.load(f"{self.name}-frame", density)
        surface = art.load(f"{self.name}-tile", density)
        self._textures.append(upload(self._ctx, surface.image, repeat=True))
        self._textures.append(upload(self._ctx, frame.image))
        self._program["surface_size"] = surface.box.width, surface.box.height
        self._program["frame_size"] = frame.box.width, frame.box.height
        self._program["frame_margin"] = max(art.drawing(f"{self.name}-frame").margins or [0])
        self._loaded = self.name, density
