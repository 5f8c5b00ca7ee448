"""The same scene drawn in two ways with Arcade alone: object by object, and batched.

Both copy the objects from one of the game's frames. Only their particles move, and they run no
rules, tweens or springs.
"""

from collections.abc import Iterator
from typing import NamedTuple

import arcade
from arcade.particles import EmitMaintainCount, Emitter, FadeParticle
from arcade.types import Color
from pyglet.graphics import Batch

from tasksorter.diagnostics.bench.scene import BUSY_PARTICLES, FRAME, SHOWER
from tasksorter.engine import art
from tasksorter.engine.canvas import Canvas
from tasksorter.engine.geometry import Colour
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.pictures import QUAD, Picture
from tasksorter.paths import FONTS

_POINTS_PER_PIXEL = 0.75
_WASH = Color(226, 61, 46, 60)
_FONT = "Bungee"


class _Words(NamedTuple):
    text: str
    x: float
    y: float
    colour: Colour
    size: int


class _Scene:
    def __init__(self, window: arcade.Window, canvas: Canvas) -> None:
        arcade.load_font(FONTS / "Bungee_400Regular.ttf")
        self._window = window
        self._objects = list(_objects(canvas))
        confetti = _texture(SHOWER.sprite)
        self._emitter = Emitter(
            center_xy=window.rect.center,
            emit_controller=EmitMaintainCount(BUSY_PARTICLES),
            particle_factory=lambda _: FadeParticle(
                confetti, arcade.math.rand_in_circle((0, 0), 6), SHOWER.life, scale=0.4
            ),
        )
        window.default_camera.use()

    def frame(self) -> None:
        self._emitter.update(FRAME)
        self._window.clear()
        self._draw_objects()
        self._emitter.draw()

    def _draw_objects(self) -> None:
        raise NotImplementedError


class PlainScene(_Scene):
    """A `draw_text` or a `draw_texture_rect` for each object."""

    def _draw_objects(self) -> None:
        for each in self._objects:
            if isinstance(each, _Words):
                arcade.draw_text(*each, font_name=_FONT, anchor_y="center")
            else:
                arcade.draw_sprite(each)


class BatchedScene(_Scene):
    """One `SpriteList` and one batch of `Text`, both made once."""

    def __init__(self, window: arcade.Window, canvas: Canvas) -> None:
        super().__init__(window, canvas)
        self._sprites, self._batch = arcade.SpriteList[arcade.Sprite](), Batch()
        self._sprites.extend(each for each in self._objects if isinstance(each, arcade.Sprite))
        self._texts = [
            arcade.Text(*each, font_name=_FONT, anchor_y="center", batch=self._batch)
            for each in self._objects
            if isinstance(each, _Words)
        ]

    def _draw_objects(self) -> None:
        self._sprites.draw()
        self._batch.draw()


def _objects(canvas: Canvas) -> Iterator[arcade.Sprite | _Words]:
    stage, (across, up) = canvas.stage, canvas.pixels
    zoom = stage.pixels_per_unit

    def pixel(x: float, y: float) -> tuple[float, float]:
        x, y = stage.to_window(x, y)
        return x * across, y * up

    background = arcade.Sprite(_texture(f"{canvas.backdrop.name}-tile"), 1, across / 2, up / 2)
    background.size = across, up
    yield background
    yield arcade.SpriteSolidColor(across, up, across / 2, up / 2, _WASH)
    for node in canvas.scene.root.walk(visible_only=True):
        if isinstance(node, Picture) and node.region and node.quads:
            texture = arcade.Texture(canvas.atlas.read(node.region))
            for x, y, _, angle, width, height, *rest in QUAD.iter_unpack(node.quads):
                sprite = arcade.Sprite(texture, 1, *pixel(x, y), angle)
                sprite.size = abs(width) * zoom, abs(height) * zoom
                sprite.color = Color(*(min(255, int(part)) for part in rest[4:]))
                yield sprite
        elif isinstance(node, Label | Figure) and node.text and node.pose.alpha > 0:
            style = node.block.style if isinstance(node, Label) else node.style
            points = round(style.size * node.total_size * zoom * _POINTS_PER_PIXEL)
            yield _Words(node.text, *pixel(*node.pose[:2]), style.colour, points)


def _texture(name: str) -> arcade.Texture:
    return arcade.Texture(art.load(name, 1).image)
