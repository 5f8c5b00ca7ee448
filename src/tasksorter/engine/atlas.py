"""The textures of the current view, all in one atlas so that a layer is one draw call."""

from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import count
from math import ceil

import arcade
from arcade.hitbox import algo_bounding_box
from arcade.texture_atlas import DefaultTextureAtlas
from pyglet.image.atlas import AllocatorException

from tasksorter.engine import art
from tasksorter.engine.art import Bitmap, BitmapCache
from tasksorter.engine.geometry import Rect

_SIDE_AT_DENSITY_1 = 4500  # the fullest screen, at the biggest text, takes two thirds of it
_LONGEST_SIDE = 8192
_DENSEST = 2.0  # as on a 4K screen; any more would not fit in the longest side
_STEP = 128
_CROWDED_SHARE = 0.75
_CACHED_SHARE = 0.6  # enough for a whole round, so that playing it again loads nothing
_LOADERS = ThreadPoolExecutor(4, thread_name_prefix="art")


@dataclass(frozen=True)
class Region:
    """A texture, and where it lies relative to its pivot."""

    texture: arcade.Texture
    box: Rect


class _GpuAtlas(DefaultTextureAtlas):
    def resize(self, size: tuple[int, int], force: bool = False) -> None:
        """When it is full, Arcade doubles both sides. An eighth more height is tried first."""
        taller = self.width, min(size[1], self.height + self.width // 8)
        try:
            super().resize(taller if size[1] > self.height else size, force)
        except AllocatorException:  # growing packs everything anew, and that may pack worse
            super().resize(size, force)
            self.rebuild()


class Atlas:
    """One large GPU texture that holds every picture and label of a view.

    The `Canvas` owns it and replaces it when the view changes; nothing is freed before then.
    It is sized from the window, so it seldom has to grow. A density is in pixels per unit.
    """

    def __init__(
        self, ctx: arcade.ArcadeContext, cache: BitmapCache, pixels_per_unit: float
    ) -> None:
        self.pixels_per_unit = pixels_per_unit
        # Small windows are drawn from a little more detail than they have pixels, to stay crisp.
        density = min(_DENSEST, pixels_per_unit)
        self.art_density = round(max(density, min(1.0, density * 1.17)), 2)
        self.text_density = round(max(density, min(1.4, density * 1.5)), 2)
        wanted = _SIDE_AT_DENSITY_1 * max(self.art_density, self.text_density / 1.3)
        side = min(ctx.info.MAX_TEXTURE_SIZE, _LONGEST_SIDE, _STEP * ceil(wanted / _STEP))
        self.gpu = _GpuAtlas((side, side), border=1, ctx=ctx)
        self._cache = cache
        cache.hold_at_least(int(side * side * _CACHED_SHARE))
        self._regions: dict[Hashable, Region] = {}
        self._waiting: list[arcade.Texture] = []
        self._names = count()
        self._pixels = 0

    @property
    def used(self) -> bool:
        return bool(self._regions)

    @property
    def crowded(self) -> bool:
        return self._pixels > _CROWDED_SHARE * self.gpu.width**2

    def shared(self, key: Hashable, make: Callable[[], Bitmap]) -> Region:
        if key not in self._regions:
            self._regions[key] = self._admit(self._cache.get(key, make))
        return self._regions[key]

    def fetch(self, requests: Iterable[art.Request]) -> None:
        """Loads drawings on several threads: Pillow releases the GIL as it scales them."""
        new = [request for request in dict.fromkeys(requests) if request not in self._regions]
        for request in [request for request in new if request in self._cache]:
            self.drawing(request)
        loads = {r: _LOADERS.submit(art.load, *r) for r in new if r not in self._regions}
        for request, load in loads.items():
            self.shared(request, load.result)

    def drawing(self, request: art.Request) -> Region:
        return self.shared(request, partial(art.load, *request))

    def slot(self, bitmap: Bitmap) -> Region:
        """A region that is not shared, so it can be changed with `repaint`."""
        region = self._regions[object()] = self._admit(bitmap)
        return region

    def repaint(self, region: Region, bitmap: Bitmap) -> None:
        region.texture.image.paste(bitmap.image)
        if self.gpu.has_texture(region.texture):
            self.gpu.update_texture_image(region.texture)

    def upload(self) -> None:
        """Tallest first, because the atlas packs in shelves."""
        for texture in sorted(self._waiting, key=lambda texture: -texture.height):
            self.gpu.add(texture)
        self._waiting.clear()

    def release(self) -> None:
        self.gpu.fbo.delete()
        self.gpu.texture.delete()
        self._regions.clear()

    def _admit(self, bitmap: Bitmap) -> Region:
        name = str(next(self._names))
        texture = arcade.Texture(bitmap.image, hit_box_algorithm=algo_bounding_box, hash=name)
        self._waiting.append(texture)
        self._pixels += texture.width * texture.height
        return Region(texture, bitmap.box)
