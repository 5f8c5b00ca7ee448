"""The same scene drawn in two ways with Arcade alone: object by object, and batched.

Both are copied from the game's own frames, so they run no rules, tweens, springs or card shaders.
"""

from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import arcade
from arcade.particles import EmitMaintainCount, Emitter, FadeParticle
from arcade.types import Color
from pyglet.graphics import Batch

from tasksorter.diagnostics.bench.scene import BUSY_PARTICLES, FRAME, SHOWER
from tasksorter.engine import art
from tasksorter.engine.atlas import Region
from tasksorter.engine.canvas import Canvas
from tasksorter.engine.geometry import Point
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import QUAD, Fill, Picture
from tasksorter.paths import FONTS

_POINTS_PER_PIXEL = 0.75
_WASH = Color(226, 61, 46, 60)
_FONT = "Bungee"


class _Sprite(NamedTuple):
    """The names are those of `arcade.Sprite`."""

    texture: arcade.Texture
    position: Point
    angle: float
    size: Point
    color: Color
    visible: bool = True


class _Words(NamedTuple):
    """The names are those of `arcade.Text`."""

    text: str
    position: Point
    color: tuple[int, int, int]
    font_size: int
    visible: bool = True


class Film:
    """A copy of the sprites and words in some of the game's frames. `shoot` adds a frame."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.frames: list[dict[Hashable, _Sprite | _Words]] = []
        self._textures: dict[Region, arcade.Texture] = {}

    def shoot(self) -> None:
        nodes = self.canvas.scene.root.walk(visible_only=True)
        self.frames.append(
            {(node, n): each for node in nodes for n, each in enumerate(self._copy(node))}
        )

    def _copy(self, node: Node) -> Iterator[_Sprite | _Words]:
        zoom = self.canvas.stage.pixels_per_unit
        if isinstance(node, Picture | Fill) and (region := node.region):
            if region not in self._textures:
                self._textures[region] = arcade.Texture(self.canvas.atlas.read(region))
            for x, y, _, angle, width, height, *rest in QUAD.iter_unpack(node.quads):
                size = abs(width) * zoom, abs(height) * zoom
                colour = Color(*(min(255, int(part)) for part in rest[4:]))
                yield _Sprite(self._textures[region], self._pixel(x, y), angle, size, colour)
        elif isinstance(node, Label | Figure) and node.text and node.pose.alpha > 0:
            style = node.block.style if isinstance(node, Label) else node.style
            points = round(style.size * node.total_size * zoom * _POINTS_PER_PIXEL)
            yield _Words(node.text, self._pixel(*node.pose[:2]), style.colour, points)

    def _pixel(self, x: float, y: float) -> Point:
        across, up = self.canvas.stage.to_window(x, y)
        return across * self.canvas.pixels[0], up * self.canvas.pixels[1]


class _Scene:
    def __init__(self, window: arcade.Window, film: Film) -> None:
        arcade.load_font(FONTS / "Bungee_400Regular.ttf")
        self._window, self._film, centre = window, film, window.rect.center
        background = arcade.Sprite(
            _texture(f"{film.canvas.backdrop.name}-tile"), 1, centre.x, centre.y
        )
        background.size = window.size
        self._under = [
            background,
            arcade.SpriteSolidColor(window.width, window.height, centre.x, centre.y, _WASH),
        ]
        confetti = _texture(SHOWER.sprite)
        self._emitter = Emitter(
            center_xy=centre,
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
    """The film's last frame, with a `draw_text` or a `draw_texture_rect` for each object."""

    def _draw_objects(self) -> None:
        for sprite in self._under:
            arcade.draw_sprite(sprite)
        for each in self._film.frames[-1].values():
            if isinstance(each, _Words):
                style = each.color, each.font_size
                arcade.draw_text(each.text, *each.position, *style, font_name=_FONT)
            else:
                area, tint = arcade.XYWH(*each.position, *each.size), each.color
                arcade.draw_texture_rect(
                    each.texture, area, color=tint, alpha=tint.a, angle=each.angle
                )


class BatchedScene(_Scene):
    """The film with one `SpriteList` and one batch of `Text`. A frame sets only what changes."""

    def __init__(self, window: arcade.Window, film: Film) -> None:
        super().__init__(window, film)
        self._sprites, self._batch = arcade.SpriteList[arcade.Sprite](), Batch()
        self._sprites.extend(self._under)
        every = {key: each for frame in reversed(film.frames) for key, each in frame.items()}
        self._objects = {key: self._make(each) for key, each in every.items()}
        states = [every]
        for frame in film.frames:
            hidden = {key: each._replace(visible=False) for key, each in states[-1].items()}
            states.append(hidden | frame)
        self._changes = iter([list(self._between(*pair)) for pair in pairwise(states)])

    def _make(self, each: _Sprite | _Words) -> arcade.Sprite | arcade.Text:
        if isinstance(each, _Words):
            style = each.color, each.font_size
            return arcade.Text(
                each.text, *each.position, *style, font_name=_FONT, batch=self._batch
            )
        sprite = arcade.Sprite(each.texture, 1, *each.position, each.angle)
        sprite.size, sprite.color = each.size, each.color
        self._sprites.append(sprite)
        return sprite

    def _between(
        self, before: dict[Hashable, Any], after: dict[Hashable, Any]
    ) -> Iterator[tuple[object, str, object]]:
        for key, each in after.items():
            for name, old, new in zip(each._fields, before[key], each, strict=True):
                if old != new:
                    yield self._objects[key], name, new

    def _draw_objects(self) -> None:
        for each, name, value in next(self._changes):
            setattr(each, name, value)
        self._sprites.draw()
        self._batch.draw()


def _texture(name: str) -> arcade.Texture:
    return arcade.Texture(art.load(name, 1).image)
