"""Loads the GLSL in `shaders/`, and the textures that it samples."""

import arcade
from arcade.gl import Framebuffer, Program, Texture2D
from PIL import Image

from tasksorter.paths import SHADERS


def load_program(
    ctx: arcade.ArcadeContext,
    vertex: str,
    fragment: str,
    geometry: str = "",
    *,
    defines: dict[str, str] | None = None,
) -> Program:
    def source(name: str) -> str:
        return (SHADERS / name).read_text(encoding="utf-8")

    return ctx.program(
        vertex_shader=source(vertex),
        fragment_shader=source(fragment),
        geometry_shader=source(geometry) if geometry else None,
        defines=defines,
    )


def upload(ctx: arcade.ArcadeContext, image: Image.Image, *, repeat: bool = False) -> Texture2D:
    wrap = ctx.REPEAT if repeat else ctx.CLAMP_TO_EDGE
    return ctx.texture(image.size, components=4, data=image.tobytes(), wrap_x=wrap, wrap_y=wrap)


def render_target(ctx: arcade.ArcadeContext, size: tuple[int, int], sampling: int) -> Framebuffer:
    edge = ctx.CLAMP_TO_EDGE
    texture = ctx.texture(size, filter=(sampling, sampling), wrap_x=edge, wrap_y=edge)
    return ctx.framebuffer(color_attachments=[texture])


class Uniforms:
    """Sends a program only the values that have changed."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._sent: dict[str, object] = {}

    def set(self, **values: object) -> None:
        for name, value in values.items():
            if self._sent.get(name) != value:
                self._program[name] = self._sent[name] = value
