"""Mesa keeps 7 MB for compiling shaders, which it can make again in 7 ms."""

import sys

import arcade
from pyglet import gl


def release_shader_compiler(ctx: arcade.ArcadeContext) -> None:
    if sys.platform == "linux" and "GL_ARB_ES2_compatibility" in ctx.extensions:
        gl.glReleaseShaderCompiler()
