"""Rows, columns and grids. Widths are handed down, and heights are measured up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node

GAP = 20


@dataclass(frozen=True)
class Part:
    """A recipe for something on a screen, which can be measured at any width before it is drawn.

    It makes no nodes until `draw` is given an area and their parent. Parts nest, and never change.
    """

    height_at: Callable[[float], float]  # the height that it wants at a width
    draw: Callable[[Rect, Node], object]
    width: float | None = None  # None fills a column, and shares a row with the other such parts
    share: float = 1  # its weight in that sharing
    grows: bool = False  # in a column, whether it takes the height that is left over

    def sized(self, width: float | None = None, height: float | None = None) -> "Part":
        height_at = self.height_at if height is None else lambda _: height
        return replace(self, width=width or self.width, height_at=height_at)

    def weighted(self, share: float) -> "Part":
        return replace(self, share=share)

    def growing(self) -> "Part":
        return replace(self, grows=True)


Maybe: TypeAlias = Part | Literal[False] | None  # so that `wanted and part` can be listed


def space(height: float = 0, width: float | None = None) -> Part:
    return Part(lambda _: height, lambda *_: None, width)


def column(*maybe: Maybe, gap: float = GAP) -> Part:
    """Spare height goes to growing parts, or else above and below. With too little, all shrink."""
    parts = [part for part in maybe if part]
    gaps = gap * max(0, len(parts) - 1)

    def heights(width: float) -> list[float]:
        return [part.height_at(min(part.width or width, width)) for part in parts]

    def draw(area: Rect, parent: Node) -> None:
        wanted = heights(area.width)
        spare, growing = area.height - gaps - sum(wanted), sum(part.grows for part in parts)
        top = area.top + (spare / 2 if spare > 0 and not growing else 0)
        for part, height in zip(parts, wanted, strict=True):
            if spare < 0:
                height += spare * height / (sum(wanted) or 1)
            elif part.grows:
                height += spare / growing
            width = min(part.width or area.width, area.width)
            part.draw(Rect(area.x - width / 2, top, width, height), parent)
            top += height + gap

    return Part(lambda width: sum(heights(width)) + gaps, draw)


def row(*maybe: Maybe, gap: float = GAP, fold_below: float = 0) -> Part:
    """Each part gets the row's whole height. Narrower than `fold_below`, it is a column."""
    parts = [part for part in maybe if part]
    gaps = gap * max(0, len(parts) - 1)
    folded = column(*(replace(part, width=None) for part in parts), gap=gap)

    def widths(width: float) -> list[float]:
        free = width - gaps - sum(part.width or 0 for part in parts)
        shares = sum(part.share for part in parts if not part.width)
        return [part.width or free * part.share / shares for part in parts]

    def height_at(width: float) -> float:
        if width < fold_below:
            return folded.height_at(width)
        return max((p.height_at(w) for p, w in zip(parts, widths(width), strict=True)), default=0)

    def draw(area: Rect, parent: Node) -> None:
        if area.width < fold_below:
            folded.draw(area, parent)
            return
        given = widths(area.width)
        left = area.x - (sum(given) + gaps) / 2
        for part, width in zip(parts, given, strict=True):
            part.draw(Rect(left, area.top, width, area.height), parent)
            left += width + gap

    return Part(height_at, draw)


def grid(parts: Sequence[Part], *, narrowest: float, gap: float = GAP) -> Part:
    """Equal cells, in as many columns as fit with none under `narrowest`."""

    def shape(width: float) -> tuple[int, int]:
        columns = max(1, int((width + gap) // (narrowest + gap)))
        return columns, max(1, -(-len(parts) // columns))

    def height_at(width: float) -> float:
        columns, rows = shape(width)
        tallest = max((part.height_at((width + gap) / columns - gap) for part in parts), default=0)
        return rows * (tallest + gap) - gap

    def draw(area: Rect, parent: Node) -> None:
        for part, cell in zip(parts, area.grid(*shape(area.width), gap), strict=False):
            part.draw(cell, parent)

    return Part(height_at, draw)


def padded(part: Part, across: float = 0, down: float = 0) -> Part:
    """With this much room at each side, and this much above and below."""
    return replace(
        part,
        height_at=lambda width: part.height_at(width - 2 * across) + 2 * down,
        draw=lambda area, parent: part.draw(area.trimmed(across, down, across, down), parent),
        width=part.width and part.width + 2 * across,
    )


def steady(shown: Part, others: Sequence[Part]) -> Part:
    """As high as the highest of them all, so that a sheet keeps its size from page to page."""
    return replace(shown, height_at=lambda width: max(p.height_at(width) for p in (shown, *others)))
