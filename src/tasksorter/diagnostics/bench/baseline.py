"""The same scene drawn the plain Arcade way: `draw_text`, a call per object, and an Emitter.

It takes each object from the game's own frame, and runs no rules, tweens or springs.
"""

from collections.abc import Callable, Iterator
from functools import partial

import arcade
from arcade.particles import EmitMaintainCount, Emitter, FadeParticle

from tasksorter.diagnostics.bench.scene import BUSY_PARTICLES, FRAME, SHOWER
from tasksorter.engine import art
from tasksorter.engine.canvas import Canvas
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import QUAD, Picture
from tasksorter.paths import FONTS

_POINTS_PER_PIXEL = 0.75
_WASH = (226, 61, 46, 60)


class PlainScene:
    def __init__(self, window: arcade.Window, canvas: Canvas) -> None:
        arcade.load_font(FONTS / "Bungee_400Regular.ttf")
        self._window, self._stage, self._atlas = window, canvas.stage, canvas.atlas
        self._screen = arcade.LBWH(0, 0, *canvas.pixels)
        self._background = _texture(f"{canvas.backdrop.name}-tile")
        self._draws = [
            draw for node in canvas.scene.root.walk(visible_only=True) for draw in self._copy(node)
        ]
        confetti = _texture(SHOWER.sprite)
        self._emitter = Emitter(
            center_xy=self._screen.center,
            emit_controller=EmitMaintainCount(BUSY_PARTICLES),
            particle_factory=lambda _: FadeParticle(
                confetti, arcade.math.rand_in_circle((0, 0), 6), SHOWER.life, scale=0.4
            ),
        )

    def frame(self) -> None:
        self._emitter.update(FRAME)
        self._window.default_camera.use()
        self._window.clear()
        arcade.draw_texture_rect(self._background, self._screen)
        arcade.draw_rect_filled(self._screen, _WASH)
        for draw in self._draws:
            draw()
        self._emitter.draw()

    def _copy(self, node: Node) -> Iterator[Callable[[], None]]:
        pose, zoom = node.pose, self._stage.pixels_per_unit
        if isinstance(node, Picture) and node.region and node.quads:
            texture = arcade.Texture(self._atlas.read(node.region))
            for x, y, _, angle, width, height, *rest in QUAD.iter_unpack(node.quads):
                area = arcade.XYWH(*self._pixel(x, y), abs(width) * zoom, abs(height) * zoom)
                colour = arcade.types.Color(*(min(255, int(part)) for part in rest[4:]))
                plain = partial(arcade.draw_texture_rect, texture, area)
                yield partial(plain, color=colour, alpha=colour.a, angle=angle)
        elif isinstance(node, Label | Figure) and node.text and pose.alpha > 0:
            style = node.block.style if isinstance(node, Label) else node.style
            yield partial(
                arcade.draw_text,
                node.text,
                *self._pixel(pose.x, pose.y),
                style.colour,
                round(style.size * node.total_size * zoom * _POINTS_PER_PIXEL),
                font_name="Bungee",
                anchor_y="center",
            )

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        across, up = self._stage.to_window(x, y)
        return across * self._screen.width, up * self._screen.height


def _texture(name: str) -> arcade.Texture:
    return arcade.Texture(art.load(name, 1).image)
