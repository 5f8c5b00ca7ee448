"""One GPU texture for the pictures and labels of every view, so that a layer is one draw call."""

import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from math import ceil, inf

import arcade
from PIL import Image

from tasksorter.engine import art, captions
from tasksorter.engine.art import Bitmap
from tasksorter.engine.geometry import Rect
from tasksorter.engine.packing import Packer
from tasksorter.systems.process import return_freed_memory

_SIDE_AT_DENSITY_1 = 5600  # holds Home, the views that it leads to, and a round
_LONGEST_SIDE = 8192
_DENSEST = 2.0  # as on a 4K screen; any more would not fit in the longest side
_STEP = 128
_CROWDED_SHARE = 0.7
_KEPT_SHARE = 0.3  # of the atlas, kept by a repack, which holds it all in memory meanwhile
_SLOW_LOADER = ThreadPoolExecutor(1, thread_name_prefix="art-ahead")

_Pixels = tuple[tuple[int, int], bytes]


class Region:
    """One image in the atlas. `box` is where it lies relative to its pivot."""

    def __init__(self) -> None:
        self.box = Rect(0, 0, 0, 0)
        self.uv = (0.0, 0.0, 0.0, 0.0)  # left, top, right, bottom
        self.area: tuple[int, int, int, int] | None = None  # in pixels, with a border of one
        self.visit = 0  # the number of the last visit that used it
        self.content: Hashable = None  # a key for what it shows
        self.source: Future[Bitmap] | Callable[[], Bitmap] | None = None  # until it is uploaded

    @property
    def pixels(self) -> int:
        return self.area[2] * self.area[3] if self.area else 0


class Atlas:
    """Keeps images from one view to the next, and drops the longest unused when it is full.

    Asking for a region is quick, and `upload` then fills it. A density is in pixels per unit.
    A visit lasts from one `Canvas.clear` to the next, and keeps every region that it uses.
    """

    def __init__(self, ctx: arcade.ArcadeContext, pixels_per_unit: float) -> None:
        # Small windows are drawn from a little more detail than they have pixels, to stay crisp.
        density = min(_DENSEST, pixels_per_unit)
        self.art_density = round(max(density, min(1.0, density * 1.17)), 2)
        self.text_density = round(max(density, min(1.4, density * 1.5)), 2)
        wanted = _SIDE_AT_DENSITY_1 * max(self.art_density, self.text_density / 1.3)
        side = min(ctx.info.MAX_TEXTURE_SIZE, _LONGEST_SIDE, _STEP * ceil(wanted / _STEP))
        self.regions: dict[Hashable, Region] = {}
        self.repacks = 0  # each one moves every region
        self._ctx = ctx
        self._visit = 1
        self._slots = Counter[Hashable]()  # how many of each shape this visit has taken
        self._due: dict[Region, None] = {}  # for `upload` to fill
        self._ahead: dict[Region, None] = {}  # for `upload_ahead` to fill
        self._loaders = art.LOADERS
        self._allocate(side, side)

    @property
    def crowded(self) -> bool:
        """Whether this visit alone has nearly filled it."""
        used = sum(r.pixels for r in self.regions.values() if r.visit == self._visit)
        return used > _CROWDED_SHARE * self.texture.width**2

    def begin_visit(self) -> None:
        """No region that was given out before is in use any more."""
        self._visit += 1
        self._slots.clear()
        self._due.clear()

    def shared(self, key: Hashable, make: Callable[[], Bitmap]) -> Region:
        """The region of everything that asks with this key. `make` is called once."""
        region = self._use(key)
        self.paint(region, key, make)
        return region

    def drawing(self, request: art.Request) -> Region:
        """Another thread decodes and scales it: Pillow releases the GIL for both."""
        key = request, captions.captions_of(request.name)
        region = self._use(key)
        # One that is needed now is taken out of the slow queue, unless its decoding has begun.
        overtakes = region in self._ahead and self._loaders is not _SLOW_LOADER
        cancelled = overtakes and isinstance(region.source, Future) and region.source.cancel()
        if region.content is None or cancelled:
            self._ahead.pop(region, None)
            region.content, region.source = key, self._loaders.submit(captions.lettered, *key)
        if region.source:
            self._due[region] = None
        return region

    def slot(self, shape: Hashable) -> Region:
        """A region that is not shared, to `paint`. Images of one `shape` must be of one size."""
        self._slots[shape] += 1
        return self._use((shape, self._slots[shape]))

    def paint(self, region: Region, content: Hashable, make: Callable[[], Bitmap]) -> None:
        """Has the next `upload` call `make`, unless the region already holds this content."""
        if region.content != content:
            region.content, region.source = content, make
        if region.source:
            self._due[region] = None

    def upload(self, seconds: float = inf) -> bool:
        """Fills the regions asked for, or as many as the time allows. True if none is left."""
        if self._due:
            deadline = time.perf_counter() + seconds
            for region in sorted(self._due, key=_is_decoding):
                if seconds < inf and (time.perf_counter() > deadline or _is_decoding(region)):
                    return False
                shares = iter((_KEPT_SHARE, 0))
                while not self._fill(region):
                    with art.MUCH_MEMORY:
                        return_freed_memory()
                        self._repack(next(shares, None))
                        return_freed_memory()
                del self._due[region]
        return True

    @contextmanager
    def looking_ahead(self) -> Iterator["Atlas"]:
        """Regions asked for in this block are for a later visit, and wait for `upload_ahead`."""
        now = self._due, self._visit, self._slots, self._loaders
        self._due, self._visit, self._slots = self._ahead, self._visit - 1, Counter()
        self._loaders = _SLOW_LOADER
        try:
            yield self
        finally:
            self._due, self._visit, self._slots, self._loaders = now

    def upload_ahead(self, seconds: float) -> bool:
        """Like `upload`, but it never waits, and drops what finds no room."""
        deadline = time.perf_counter() + seconds
        for region in [region for region in self._ahead if not _is_decoding(region)]:
            if time.perf_counter() > deadline:
                break
            del self._ahead[region]
            if region.visit < self._visit and not self._fill(region):
                del self.regions[region.content]
        return not self._ahead

    def read(self, region: Region) -> Image.Image:
        """Its pixels, with their border."""
        return Image.frombytes("RGBA", *self._read(region))

    def _read(self, region: Region) -> _Pixels:
        assert region.area
        return region.area[2:], self._pixels.read(viewport=region.area, components=4)

    def _use(self, key: Hashable) -> Region:
        region = self.regions.get(key) or self.regions.setdefault(key, Region())
        region.visit = max(region.visit, self._visit)
        return region

    def _fill(self, region: Region) -> bool:
        """False if there is no room."""
        if source := region.source:
            bitmap = source.result() if isinstance(source, Future) else source()
            region.box, region.source = bitmap.box, lambda: bitmap
            if not self._write(region, *_bordered(bitmap.image)):
                return False
            region.source = None
        return True

    def _write(self, region: Region, size: tuple[int, int], data: bytes) -> bool:
        if region.area is None:
            corner = self._packer.place(*size)
            if corner is None:
                return False
            region.area = x, y, width, height = *corner, *size
            across, down = self.texture.size
            right, bottom = x + width - 1, y + height - 1
            region.uv = (x + 1) / across, (y + 1) / down, right / across, bottom / down
        self.texture.write(data, viewport=region.area)
        return True

    def _repack(self, share: float | None) -> None:
        """Keeps this visit's regions, and the latest others up to a share. With None, it grows."""
        placed = sorted((r for r in self.regions.values() if r.area), key=lambda r: -r.visit)
        room, kept = (share or 0) * self.texture.width**2, {}
        for region in placed:
            room -= region.pixels
            if room > 0 or region.visit == self._visit:
                kept[region] = self._read(region)
        self.regions = {k: r for k, r in self.regions.items() if r in kept or r in self._due}
        self._ahead.clear()
        self.repacks += 1
        if share is None:
            self._grow()
        while not self._write_afresh(kept):
            self._grow()

    def _write_afresh(self, images: dict[Region, _Pixels]) -> bool:
        self._packer = Packer(*self.texture.size)
        for region in images:
            region.area = None
        tallest_first = sorted(images, key=lambda region: -images[region][0][1])
        return all(self._write(region, *images[region]) for region in tallest_first)

    def _grow(self) -> None:
        width, height = self.texture.size
        self.release()
        self._allocate(width, height + width // 8)

    def release(self) -> None:
        self._pixels.delete()
        self.texture.delete()

    def _allocate(self, width: int, height: int) -> None:
        self.texture = self._ctx.texture((width, height))
        self._pixels = self._ctx.framebuffer(color_attachments=[self.texture])
        self._packer = Packer(width, height)


_ATLAS: dict[tuple[arcade.ArcadeContext, float], Atlas] = {}


def atlas_for(ctx: arcade.ArcadeContext, pixels_per_unit: float) -> Atlas:
    """The same atlas for as long as the window keeps its size."""
    key = ctx, pixels_per_unit
    if key not in _ATLAS:
        for (owner, _), old in _ATLAS.items():
            if owner is ctx:
                old.release()
        _ATLAS.clear()
        _ATLAS[key] = Atlas(*key)
    return _ATLAS[key]


def _is_decoding(region: Region) -> bool:
    return isinstance(region.source, Future) and not region.source.done()


def _bordered(image: Image.Image) -> _Pixels:
    """With its edges repeated, so that filtering never reads a neighbour."""
    width, height = image.size
    result = image.crop((-1, -1, width + 1, height + 1))
    result.paste(result.crop((1, 0, 2, height + 2)), (0, 0))
    result.paste(result.crop((width, 0, width + 1, height + 2)), (width + 1, 0))
    result.paste(result.crop((0, 1, width + 2, 2)), (0, 0))
    result.paste(result.crop((0, height, width + 2, height + 1)), (0, height + 1))
    return result.size, result.tobytes()
