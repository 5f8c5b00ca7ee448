"""Loads the GLSL in `shaders/`, and the textures that it samples."""

import arcade
from arcade.gl import Program, Texture2D
from PIL import Image

from tasksorter.paths import SHADERS


def load_program(
    ctx: arcade.ArcadeContext, vertex: str, fragment: str, geometry: str = ""
) -> Program:
    def source(name: str) -> str:
        return (SHADERS / name).read_text(encoding="utf-8")

    return ctx.program(
        vertex_shader=source(vertex),
        fragment_shader=source(fragment),
        geometry_shader=source(geometry) if geometry else None,
    )


def upload(ctx: arcade.ArcadeContext, image: Image.Image, *, repeat: bool = False) -> Texture2D:
    wrap = ctx.REPEAT if repeat else ctx.CLAMP_TO_EDGE
    return ctx.texture(image.size, components=4, data=image.tobytes(), wrap_x=wrap, wrap_y=wrap)
